title: Hazards and caution
summary: What a failed roll costs, how it is owed, and how to buy better odds.
scenario: &kitchen
  players: pursuers
  quarry:
    Thief: {mov: 6, dex: 50, speed: success}
  pursuers:
    Vera: {mov: 8, dex: 65, hp: 11, skills: {Jump: 40}, speed: success}
  route:
    - kitchen
    - {hazard: wet tiles, skill: DEX, damage: 1D3}
    - back stairs
    - {hazard: stacked crates, skill: Jump}
    - yard
    - alley
    - {location: tram, safe: true}
steps:
  - play: start
    say: >-
      This time Vera is the pursuer, with 3 actions. A hazard lies between two locations. Crossing
      it takes the usual action, and a roll. She runs at the wet tiles with DEX 65, and rolls 81. A failure.
    ask: Where is she now?
    answer: back stairs
    fact: Vera.location
    mistakes:
      kitchen: It feels right, but a hazard never stops you. It only makes you pay.
    hints: A hazard is a risk, and not a wall.
    then: move --roll 81,2,1
    check: {Vera.hp: 9, Vera.actions_left: 1}
    because: >-
      Pass or fail, you cross. Failing costs the hazard's damage and 1D3 more actions. She spent 1
      to cross and lost 1, so she has 1 left.
    rule: H1

  - say: >-
      She spends her last action on the crates, fails again, and the 1D3 shows 2 lost actions. What
      you cannot pay now, you owe.
    ask: She gets 3 actions a round. How many can she use next round?
    answer: 1
    fact: Vera.actions_left
    mistakes:
      3: The debt is not forgiven when the round ends. It comes out of her next turn.
      2: Crossing took her last action, and the 2 lost ones come on top of that.
      0: She does not miss the whole turn. She pays what she owes, and uses the rest.
    hints: [She has nothing left to pay with this round., Take the 2 that she owes from her 3.]
    then: ["move --roll 70,2", move]
    because: 3 − 2 = 1. Lost time, more than damage, is what makes a hazard hurt.
    rule: H2

  - scenario: *kitchen
    play: start
    say: >-
      Rewind. Caution buys a bonus die for each extra action spent before the roll, up to two. Vera
      has 3 actions, and wants to keep one for the crates.
    ask: Which way across the wet tiles is safest, and still leaves her an action?
    move: move --caution 1 --roll 34
    conceal: cost
    mistakes:
      move:
        say: That is the quickest, but she has an action to spare, and it could buy a bonus die.
        sum: 1 to cross = 1 action, two left
      move --caution 2:
        say: Two bonus dice are safest, but they take her whole turn.
        sum: 2 for caution + 1 to cross = 3 actions, none left
    hints: [Crossing costs 1 action in any case., She can spend 2 in all.]
    check: {Vera.actions_left: 1, Vera.location: back stairs}
    because: 1 for caution + 1 to cross = 2 actions, and her chance rises from 65% to 88%.
    rule: H3

  - scenario: *kitchen
    play: start
    say: >-
      Here is that roll in slow motion. A bonus die is a second tens die, read with the same units
      die, and you keep the better result. Her tens dice show 80 and 30, and her units die shows 4.
    ask: What has she rolled?
    answer: 34
    mistakes:
      84: That is the worse of the two, which is what a penalty die would give her.
      30: Add the units die to it.
    hints: [The two readings are 84 and 34., Low is good.]
    then: move --caution 1 --roll 34
    check: {roll.extra: 1, Vera.hp: 11}
    because: 84 would have failed, and 34 passes. A penalty die works the same way, but keeps the worse.
    rule: D2
