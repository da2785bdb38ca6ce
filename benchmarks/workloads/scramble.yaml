# Speeds are rolled, DEX is tied, and contact is capture.
rules: coc7
catch: contact
quarry:
  Vera: {mov: 8, dex: 60, con: 65, str: 60, hp: 11, build: 0, skills: {Climb: 50, Dodge: 50}}
  Jonah: {mov: 8, dex: 60, con: 45, str: 45, hp: 10, build: 0, skills: {Climb: 50, Dodge: 35}}
pursuers:
  Cultist: {mov: 8, dex: 50, con: 50, str: 50, hp: 12, build: 0, skills: {Climb: 55, Brawl: 40}}
  Porter: {mov: 7, dex: 50, con: 50, str: 65, hp: 13, build: 0, skills: {Climb: 60, Brawl: 45}}
route:
  - p0
  - p1
  - p2
  - p3
  - p4
  - p5
  - {hazard: hazard 6, skill: STR, damage: 1D6}
  - p6
  - p7
  - {barrier: gate, skill: Climb}
  - p8
  - p9
  - p10
  - {hazard: hazard 11, skill: DEX, damage: 1D3}
  - p11
  - p12
  - {barrier: door, skill: STR, opens: true}
  - p13
  - p14
  - {hazard: hazard 15, skill: Climb, damage: 1D6}
  - p15
  - p16
  - {location: p17, safe: true}
