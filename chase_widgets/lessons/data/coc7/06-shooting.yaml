title: Shooting
summary: Stand and aim, or fire on the run; and how to burst a tire.
scenario:
  quarry:
    Vera:
      {mov: 8, dex: 65, hp: 11, speed: success, skills: {Handgun: 60},
       weapons: &gun {revolver: {skill: Handgun, damage: 1D10, impales: true}}}
  pursuers:
    Cultist: {mov: 8, dex: 50, hp: 12, speed: success}
  route: [quay, warehouse, slipway, pier, boathouse, {location: launch, safe: true}]
steps:
  - play: start
    say: >-
      Guns reach across locations. You can stop and shoot, for 1 action and no movement that turn.
      Or you can fire as you run, for no action but with a penalty die. Vera has 1 action.
    ask: She wants a shot without losing any ground. What does she do first?
    move: move
    mistakes:
      shoot Cultist: That is the steady shot. It takes her action, and he would gain a location.
    hints: A shot on the run is free, once she is running.
    check: {turn: Vera, Vera.actions_left: 0}
    because: Her action is gone, but her turn is not over. She still has the free shot.
    rule: C4

  - say: She fires once over her shoulder.
    ask: How many penalty dice does she take?
    answer: 1
    fact: roll.penalty_dice
    mistakes:
      0: The shot costs no action, and the penalty die is what she pays instead.
      2: The distance adds nothing here. Only her running does.
    hints: She is on the move, and that is all.
    then: shoot Cultist --roll 72
    because: A miss, but it cost her no ground. Nobody gets to dodge a bullet.
    rule: C4

  - play: move
    say: >-
      Now she plants her feet and fires three shots, as a handgun can. Whenever you fire more than
      once, each shot takes a penalty die.
    ask: How many penalty dice are on her third shot?
    answer: 1
    fact: roll3.penalty_dice
    mistakes:
      0: Standing still saves the die for moving, but not the die for rapid fire.
      2: They do not build up from shot to shot, and she is not moving.
      3: It is one die on each shot, and not one for each shot.
    hints: Every shot of the three is treated alike.
    then: shoot Cultist --shots 3 --roll 80,66,31,4
    check: {Cultist.hp: 8}
    because: One hit. All three shots cost just 1 action, but she cannot move in this turn.
    rule: C3

  - scenario:
      quarry:
        Jonah: {dex: 50, vehicle: standard car, speed: success}
        Vera: {dex: 65, hp: 11, rides_with: Jonah, skills: {Handgun: 60}, weapons: *gun}
      pursuers:
        Cultist: {dex: 40, vehicle: standard car, speed: success}
      route: docks -> gasworks -> viaduct -> toll road -> orchard -> county line
    play: start
    say: Later, Vera leans out of Jonah's speeding car. A tire is a small target, worth a penalty die.
    ask: She fires once at a tire. How many penalty dice in all?
    answer: 2
    fact: roll.penalty_dice
    mistakes:
      1: That is the tire. She is also firing from a moving car.
      3: A single shot has no die for rapid fire.
    hints: Count one for the tire, and ask whether she is moving.
    then: shoot Cultist --tire --roll 88
    because: One die for moving, and one for the tire.
    rule: C5

  - play: [move, move]
    say: >-
      Her next shot hits, for 5 damage. A tire has 3 armor, and bursts once 2 points get through,
      which costs the car 1 Build, its measure of sturdiness. His car has Build 5.
    ask: What is its Build now?
    answer: 4
    fact: Cultist.vehicle.build
    mistakes:
      5: 5 − 3 = 2 points get through, and that is just enough.
      3: The 2 points burst the tire. The burst tire then costs the car only 1 Build.
    hints: [Take the armor off first., Is what is left enough to burst it?]
    then: shoot Cultist --tire --roll 35,5
    because: The tire bursts. Only a weapon that impales, such as a bullet or a blade, can do that.
    rule: C5
