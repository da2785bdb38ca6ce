title: Barriers
summary: Doors and fences, which stop you until you get past or break through.
scenario:
  quarry:
    Vera: {mov: 8, str: 60, dex: 65, hp: 11, skills: {Locksmith: 20, Climb: 60}, speed: success}
  pursuers:
    Cultist: {mov: 8, dex: 50, hp: 12, speed: success}
  route:
    - foyer
    - corridor
    - kitchen
    - {barrier: locked door, skill: [Locksmith, Hard STR], opens: true}
    - yard
    - {barrier: fence, skill: Climb, hp: 5}
    - alley
    - street
    - square
    - {location: sedan, safe: true}
steps:
  - play: start
    say: >-
      A barrier blocks the way until someone gets the better of it. Vera spends her action on the
      lock, with Locksmith 20, and rolls 55. A failure.
    ask: Where is she now?
    answer: kitchen
    fact: Vera.location
    mistakes:
      yard: That is how a hazard works. A barrier lets you through only on a success.
    hints: The door is still locked.
    then: move --skill Locksmith --roll 55
    because: >-
      That is the whole difference between a barrier and a hazard. She stays put, and he gains. A
      failed roll is never pushed in a chase, but she can try again with her next action.
    rule: B1

  - play: move
    say: >-
      A good barrier has more than one answer, and this door can also be forced with a Hard STR roll.
      Hard means half the usual number. Vera has STR 60.
    ask: What is the highest roll that opens it?
    answer: 30
    fact: roll.target
    mistakes:
      60: That would do for a Regular roll. This one is Hard.
      12: That is a fifth, for an Extreme roll. Hard is half.
    hints: Halve her STR.
    then: move --skill STR --roll 22
    check: {Vera.location: yard}
    because: She rolls 22 and bursts through. A success takes you across, for that same action.
    rule: D1

  - play: [move, "move --roll 41", move]
    say: Vera has climbed the fence. The Cultist has just run through the door that she forced open.
    ask: What does the fence mean for him?
    answer: He has to get past it himself
    mistakes:
      It is beaten, so he runs on: Forcing the door opened it for everyone. Climbing a fence leaves it standing.
      It is now only a hazard: Nothing has happened to the fence. It is as much a barrier as ever.
    hints: Picture the fence after she has climbed it.
    check: {Cultist.location: yard, fence.hp: 5}
    because: Some ways past a barrier open it for all, and some help only you. Choose with that in mind.
    rule: B1

  - play: move
    say: >-
      He is no climber, so he kicks it. Breaking a barrier takes an action a blow and needs no attack
      roll, only damage. The fence has 5 hit points, and he rolls 3.
    ask: How many hit points has the fence now?
    answer: 2
    fact: fence.hp
    mistakes:
      5: A blow need not break it in one go. The damage stays, for whoever comes next.
      3: That is the damage. Take it from the 5.
    hints: The fence keeps every dent.
    then: break --roll 3
    because: 5 − 3 = 2. It still stands, and Vera is getting away.
    rule: B2

  - play: move
    say: Next round he kicks again, with his one action, and rolls 2. The fence falls.
    ask: Where does he end his turn?
    answer: yard
    fact: Cultist.location
    mistakes:
      alley: The blow took his action. On foot, going through the gap takes another.
    hints: What did he spend his action on?
    then: break --roll 2
    because: Breaking through is sure but slow. That fence has cost him two whole turns.
    rule: B2
