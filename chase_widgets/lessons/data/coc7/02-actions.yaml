title: Places and movement actions
summary: Who starts where, who goes first, and how far each can run.
scenario:
  quarry:
    Vera: {mov: 8, dex: 65, hp: 11, speed: success}
  pursuers:
    Cultist: {mov: 8, dex: 70, hp: 12, speed: success}
  route: &hotel [foyer, corridor, kitchen, back stairs, alley, {location: parked sedan, safe: true}]
steps:
  - say: >-
      A chase runs along a row of locations: places where something can happen, of any size. Skip
      the long run-up, and start with the pursuer two locations behind.
    ask: The Cultist starts in the foyer. Where is Vera?
    answer: kitchen
    fact: Vera.location
    mistakes:
      corridor: That is one location ahead. Keep it for an especially tense start.
      back stairs: That leaves two empty locations between them. Count two steps from the foyer.
    hints: One step from the foyer is the corridor.
    then: start
    because: Two locations is close enough for the very first turn to matter.
    rule: E3

  - scenario:
      quarry:
        Vera: {mov: 7, dex: 65, hp: 11, speed: success}
      pursuers:
        Cultist: {mov: 8, dex: 50, hp: 12, speed: success}
      route: *hotel
    say: Turns go by DEX, which is agility. Say Vera has MOV 7 and DEX 65, and the Cultist MOV 8 and DEX 50.
    ask: Who acts first?
    answer: Vera
    fact: turn
    mistakes:
      Cultist: He is faster, but MOV says only how much he does. DEX says when.
    hints: The higher DEX goes first.
    then: start
    because: Highest DEX first, whichever side they are on.
    rule: E5

  - scenario:
      quarry:
        Vera: {mov: 7, dex: 65, hp: 11, speed: success}
      pursuers:
        Cultist: {mov: 9, dex: 50, hp: 12, speed: success}
      route: *hotel
    say: >-
      Speed becomes movement actions. The slowest person in the chase gets 1 a round, and everyone
      else gets 1 more for each point of MOV above that. Say Vera has MOV 7 and the Cultist MOV 9.
    ask: How many movement actions does the Cultist get?
    answer: 3
    fact: Cultist.actions
    mistakes:
      2: That is the difference between them. He also gets the 1 that everyone has.
      9: That is his MOV. Only its lead over the slowest person counts.
      1: That is what Vera gets, as the slowest.
    hints: [Vera is the slowest. How much faster is he?, "Start from 1, and add 9 − 7."]
    then: start
    check: {Vera.actions: 1}
    because: 1 + 9 − 7 = 3 actions, every round. Vera has just 1.
    rule: E4

  - say: >-
      One movement action takes you one location along a clear route. A quarry who reaches a safe
      place has escaped, and Vera's is the sedan.
    ask: What does she do with her one action?
    move: move
    mistakes:
      end-turn: She may stand still, but an action cannot be saved for later. It would just be lost.
      move --to corridor: She may turn back, but that is straight toward him.
    hints: The sedan is to the right.
    check: {Vera.location: back stairs, turn: Cultist}
    because: Her action is spent, so the turn passes. Now say the gap aloud, as the line over the map does.
    rule: M1

  - say: The Cultist is in the foyer with 3 actions, and spends them all on running.
    ask: Where does he end his turn?
    answer: back stairs
    fact: Cultist.location
    mistakes:
      kitchen: That takes only two of his actions. The foyer, where he starts, is not counted.
      alley: That would take four actions.
    hints: Corridor, kitchen, and one more.
    then: [move, move, move]
    check: {Vera.fate: null}
    because: >-
      He is level with her, though with no action left to grab her. On a bare route speed always
      wins, which is why the next lesson puts things in the way.
    rule: M1
