# Many hit points, and large dice.
rules: coc7
outrun: false
quarry:
  Vera: {mov: 8, dex: 70, con: 70, str: 70, hp: 100, build: 0, speed: success, skills: {Climb: 60, Dodge: 40}}
  Jonah: {mov: 8, dex: 60, con: 50, str: 70, hp: 80, build: 0, speed: success, skills: {Climb: 40, Dodge: 45}}
pursuers:
  Ogre: {mov: 8, dex: 55, con: 45, str: 55, hp: 120, build: 0, speed: success, skills: {Climb: 40, Brawl: 40}}
  Troll: {mov: 7, dex: 50, con: 60, str: 65, hp: 90, build: 0, speed: success, skills: {Climb: 75, Brawl: 40}}
route:
  - p0
  - p1
  - p2
  - p3
  - {hazard: hazard 4, skill: DEX, damage: 5D10}
  - p4
  - p5
  - {hazard: hazard 6, skill: DEX, damage: 2D10}
  - p6
  - p7
  - p8
  - {hazard: hazard 9, skill: STR, damage: 2D10}
  - p9
  - p10
  - {hazard: hazard 11, skill: Climb, damage: 4D10}
  - p11
  - p12
  - p13
  - {hazard: hazard 14, skill: DEX, damage: 4D10}
  - p14
  - {hazard: hazard 15, skill: DEX, damage: 2D10}
  - p15
  - {location: p16, safe: true}
