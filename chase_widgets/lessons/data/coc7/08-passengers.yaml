title: Passengers
summary: Nobody in the car is a spectator; and what happens when you get out.
scenario:
  quarry:
    Jonah: {mov: 8, dex: 55, con: 60, hp: 12, skills: {Drive Auto: 60}, vehicle: standard car, speed: success}
    Vera: {mov: 8, dex: 65, hp: 11, rides_with: Jonah, skills: {Navigate: 55}}
  pursuers:
    Cultist: {dex: 40, vehicle: standard car, speed: success}
  route:
    - docks
    - gasworks
    - viaduct
    - {hazard: hairpin, skill: Drive Auto}
    - hill
    - ridge
    - orchard
    - mill
    - ford
    - farm
    - woods
steps:
  - say: Jonah drives, and Vera rides beside him. A passenger makes no speed roll.
    ask: What does Vera get each round?
    answer: One deed, at her own DEX
    mistakes:
      The same movement actions as Jonah: The car does her moving for her, so she has no movement actions.
      Nothing until the car stops: That would be a dull evening for her player. She has a turn like anyone.
    hints: Her hands are free.
    then: start
    check: {Vera.actions: 0, turn: Vera}
    because: She can shoot, throw things, give first aid or read the map, and with DEX 65 she goes first.
    rule: V3

  - say: Jonah means to take the hairpin flat out.
    ask: How can Vera make that safer?
    move: navigate --roll 30
    mistakes:
      obstruct: That hinders the car behind, and does nothing about the bend ahead.
      end-turn: She has one deed a round, and it cannot be saved.
    hints: She has a map on her knees.
    because: A success at Navigate or Spot Hidden takes a penalty die off the next acceleration.
    rule: V4

  - say: Jonah accelerates 5 locations, which would usually put two penalty dice on the hairpin.
    ask: How many does he take?
    answer: 1
    fact: roll.penalty_dice
    mistakes:
      2: You have left out Vera, who is calling the bends.
      0: A navigator takes off one die, and not both.
    hints: Start from two.
    then: accelerate 5 --roll 44
    because: 2 − 1 = 1. A second navigator would add nothing, so give other passengers other jobs.
    rule: V4

  - play: move
    say: There is a crate of bottles on the back seat.
    ask: How can Vera slow the Cultist down?
    move: obstruct
    mistakes:
      navigate: That helps Jonah, but leaves the road behind them clear.
      end-turn: Then the road behind them stays clear, and her deed is wasted.
    hints: What is thrown out lands behind the car.
    because: Whatever she throws becomes a hazard for those who follow.
    rule: H6

  - say: The road is running out, so Jonah stops and gets out to run. His own MOV is 8, and the car's is 14.
    ask: How is his speed settled now?
    answer: By a new speed roll, on CON
    mistakes:
      He keeps the result of his first roll: That roll was about the car. Now it is about his legs.
      By a new speed roll, on Drive Auto: He has left the wheel, and runners roll CON.
    hints: A speed roll belongs to one way of travelling.
    then: alight --roll 35
    check: {roll.roll.skill: 60, Jonah.mov: 8, Cultist.actions: 7}
    because: >-
      A new way of travelling takes a new roll, and actions are counted again. The Cultist's car now
      has 1 + 14 − 8 = 7, so Jonah had better find somewhere that a car cannot go.
    rule: E7
