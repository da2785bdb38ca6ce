# The party, with firearms: whoever has moved may still fire.
rules: coc7
catch: grab
outrun: false
quarry:
  Vera: {mov: 8, dex: 70, con: 60, str: 55, hp: 11, build: 0, speed: success, skills: {Climb: 60, Dodge: 45},
    weapons: {rifle: {skill: Rifle/Shotgun, damage: 2D6+4, impales: true}}}
  Jonah: {mov: 8, dex: 60, con: 55, str: 65, hp: 10, build: 0, speed: success, skills: {Climb: 65, Dodge: 35}}
pursuers:
  Cultist: {mov: 8, dex: 55, con: 50, str: 50, hp: 12, build: 0, speed: success, skills: {Climb: 40, Brawl: 45},
    weapons: {revolver: {skill: Handgun, damage: 1D10, impales: true, shots: 3}}}
  Porter: {mov: 7, dex: 50, con: 60, str: 70, hp: 13, build: 0, speed: success, skills: {Climb: 50, Brawl: 55}}
route:
  - p0
  - p1
  - p2
  - p3
  - {hazard: wet tiles, skill: DEX, damage: 1D6}
  - p4
  - p5
  - {hazard: low fence, skill: Climb, damage: 1D3}
  - p6
  - {barrier: stuck door, skill: STR, opens: true}
  - p7
  - p8
  - {hazard: loose stairs, skill: DEX, damage: 1D6}
  - p9
  - p10
  - {hazard: crates, skill: Climb, damage: 1D3}
  - p11
  - {barrier: yard wall, skill: Climb}
  - p12
  - p13
  - {hazard: ice, skill: DEX, damage: 1D6}
  - p14
  - {location: p15, safe: true}
