title: Fighting and maneuvers
summary: How a quarry is caught, and how she gets loose.
scenario:
  quarry:
    Vera: {mov: 7, dex: 65, hp: 11, build: 0, skills: {Dodge: 45, Brawl: 45}, speed: success}
  pursuers:
    Cultist: {mov: 9, dex: 70, hp: 12, build: 1, skills: {Brawl: 50, Dodge: 35}, speed: success}
  route: [foyer, corridor, kitchen, back stairs, alley, {location: parked sedan, safe: true}]
steps:
  - play: [start, move]
    say: The Cultist has run one location, and is about to run another, into the kitchen with Vera.
    ask: Is she caught when he gets there?
    answer: No, he still has to get hold of her
    mistakes:
      Yes, the chase is over: Being in one room is not being in his grip. She could still run on.
      Only if she has no actions left: Her actions do not come into it. It is up to him to do something.
    hints: A location may be a whole kitchen.
    then: move
    check: {Cultist.location: kitchen, Vera.fate: null}
    because: Sharing a location lets him attack. We rule that a catch takes a successful grab.
    rule: C7

  - say: >-
      An attack costs 1 movement action, once a turn. A maneuver is an attack that does something in
      place of damage, such as a grab or a trip. He has 1 action left, and wants her alive.
    ask: Which move could end the chase?
    move: maneuver Vera --goal grab
    mistakes:
      attack Vera: A punch would hurt her, but she could still run.
      maneuver Vera --goal trip: A trip would cost her time, but she would still be free.
    hints: He needs to hold on to her.
    because: He lunges. Nothing is rolled until Vera has said how she answers.
    rule: C6

  - say: >-
      A target may always dodge or fight back, for no action. Both roll, and the better level of
      success wins: Extreme beats Hard, and Hard beats ordinary. On a tie a dodge works, but fighting back does not.
    ask: Both are about to roll an ordinary success. Which reply keeps her free?
    move: dodge --roll 40,30
    conceal: chance
    mistakes:
      fight-back: Fighting back can hurt him, but she would have to beat his level. The tie would be his.
    hints: Their levels will be equal. Who wins a tie?
    check: {Vera.fate: null, turn: Vera}
    because: She twists away. The numbers rolled do not matter, only their levels.
    rule: C2

  - say: >-
      Running would gain her one location, and he has 3 actions, so she tries a trip. A maneuver
      takes a penalty die for each point of Build, or bulk, that the target has over you.
    ask: She has Build 0, and he has Build 1. How many penalty dice does she take?
    answer: 1
    fact: roll.penalty_dice
    mistakes:
      0: He is the bigger by a point, and each point counts.
      2: It is a die for each point of difference, and nothing for the maneuver itself.
    hints: Take her Build from his.
    then: ["maneuver Cultist --goal trip", "dodge --roll 20,80,2"]
    check: {Cultist.actions_left: 1}
    because: >-
      It works anyway. A trip is like a failed hazard: he loses 1D3 actions, here 2 of his 3. Against
      someone bigger by 3 points, she could not even have tried.
    rule: C6

  - scenario:
      quarry:
        Vera: {mov: 8, dex: 65, hp: 11, speed: success, at: crypt}
      pursuers:
        Ghoul: {mov: 8, dex: 70, attacks: 3, speed: success, at: crypt}
      route: [crypt, steps, graveyard, {location: chapel, safe: true}]
    play: start
    say: A worse night. This Ghoul attacks three times a round in a fight, and has 1 movement action.
    ask: How many attacks does that action buy?
    answer: All three
    mistakes:
      Just one: The action starts the attack, and then it has as many as in any round of combat.
    hints: A round of a chase is as long as a round of combat.
    then: [attack Vera, "dodge --roll 80,20", attack Vera, "dodge --roll 75,60", attack Vera, "dodge --roll 90,10"]
    check: {turn: Vera, Ghoul.debt: 0}
    because: >-
      One action pays for them all, and Vera may dodge each. If both sides now just stand and swing,
      the chase is over: run it as a fight. And that is all you need to run a chase on foot.
    rule: C1
