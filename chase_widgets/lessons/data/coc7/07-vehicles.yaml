title: Vehicles
summary: Flooring it, crashing, smashing a roadblock and ramming.
scenario:
  quarry:
    Jonah: {dex: 60, con: 40, hp: 12, skills: {Drive Auto: 60}, vehicle: standard car}
  pursuers:
    Cultist: {dex: 50, con: 70, hp: 12, skills: {Drive Auto: 50}, vehicle: standard car}
  route:
    - docks
    - gasworks
    - viaduct
    - {hazard: roadworks, skill: Drive Auto}
    - high street
    - depot
    - toll road
    - {barrier: roadblock, hp: 25}
    - orchard
    - {location: county line, safe: true}
steps:
  - say: >-
      Cars use the same locations and actions as runners, with the car's MOV, here 14. The speed roll
      is Drive Auto. Jonah has CON 40 and Drive Auto 60, and rolls 55.
    ask: What is his MOV for this chase?
    answer: 14
    fact: Jonah.mov
    mistakes:
      13: 55 would fail his CON, but a driver rolls Drive Auto.
      15: That takes an Extreme success, 12 or less.
    hints: Which of his two numbers does a driver roll against?
    then: start --roll 55,30
    because: A success, so the MOV stays. From here on he meets hazards with Drive Auto too.
    rule: E1

  - say: >-
      A driver can accelerate, and cover several locations for 1 action. Going 2 or 3 puts a penalty
      die on every hazard on the way. Going 4 or 5 puts two.
    ask: How does Jonah get furthest while risking only one penalty die?
    move: accelerate 3 --roll 38
    mistakes:
      move: That has no penalty at all, but it is only one location.
      accelerate 2: That is one penalty die, but the same die would take him further.
      accelerate 4: From 4 locations on, the roadworks take two penalty dice.
    hints: Take the top of the cheaper band.
    check: {Jonah.location: toll road, roll.penalty_dice: 1}
    because: You name the distance first, and then you must drive all of it.
    rule: V1

  - say: >-
      The Cultist floors it, and declares 5 locations from the docks. He meets the roadworks with two
      penalty dice, and fails.
    ask: Where does his car stop?
    answer: high street
    fact: Cultist.location
    mistakes:
      viaduct: It is still a hazard, so he gets across it.
      toll road: That is where he meant to be. A failed hazard cuts the move short.
    hints: He crosses the hazard, and gets no further.
    then: accelerate 5 --roll 77,2,2,1
    check: {Cultist.vehicle.build: 4}
    because: He stops just past it. The crash dents the car, shakes him, and costs 1D3 actions as usual.
    rule: V1

  - say: >-
      Jonah drives at the roadblock, which has 25 hit points. A car deals 1D10 for each point of Build,
      and his Build 5 rolls 31. He is through, and the car takes half of the 25, or 12 damage.
    ask: Each full 10 damage costs a car 1 Build. What is his Build now?
    answer: 4
    fact: Jonah.vehicle.build
    mistakes:
      5: He does not get through for free. 12 damage holds one full 10.
      3: Only full tens count, and the 2 left over are forgotten.
    hints: How many full tens are there in 12?
    then: break --roll 31
    because: Had he rolled under 25, the roadblock would have held and his car would be a wreck.
    rule: B3

  - scenario:
      quarry:
        Jonah: {dex: 60, skills: {Drive Auto: 60}, vehicle: standard car, speed: success, at: viaduct}
      pursuers:
        Cultist: {dex: 70, skills: {Drive Auto: 50}, vehicle: standard car, speed: success, at: viaduct}
      route: gasworks -> viaduct -> high street -> depot
    play: start
    say: >-
      Side by side, cars fight with Drive Auto. The Cultist rams Jonah for 5D10 and rolls 27, which
      takes 2 Build. But half of a ram's damage comes back on the rammer.
    ask: The Cultist's own car had Build 5. What has it now?
    answer: 4
    fact: Cultist.vehicle.build
    mistakes:
      5: Half of 27 is 13, and that is a full 10.
      3: That is Jonah's car, which took all 27. The rammer takes half.
    hints: [Halve the 27 first., Then count the full tens.]
    then: [ram Jonah, "dodge --roll 40,85,27"]
    check: {Jonah.vehicle.build: 3}
    because: Ramming hurts both. At half its Build a car takes a penalty die, and at 0 it is a wreck.
    rule: V5
