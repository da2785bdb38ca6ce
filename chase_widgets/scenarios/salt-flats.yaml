# A courier carries the order that will start a war, and two outriders have until dusk to stop
# her. The players give chase on horseback, over open ground where horses and riders both tire.
rules: lead
title: Across the Salt
objectives: {quarry: deliver the order, pursuers: stop the courier}
players: pursuers
terrain: open plains
lead: 3
quarry:
  The Courier:
    forma: 3
    anima: 2
    umbra: 1
    defense: 11
    mount: {name: grey mare, pace: 2}
    skills: {Athletics: 2, Animal Handling: 3}
pursuers:
  Tamsin:
    forma: 2
    anima: 1
    umbra: 1
    mount: {name: roan, pace: 2}
    skills: {Athletics: 2, Animal Handling: 2}
  Ibrek:
    forma: 1
    anima: 2
    umbra: 1
    damage: 1D3
    mount: {name: steppe pony, pace: 2}
    skills: {Ranged: 2, Navigation: 2, Animal Handling: 2}
