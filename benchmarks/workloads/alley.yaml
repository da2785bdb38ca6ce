# Another one against one, with larger hazards and two doors.
rules: coc7
quarry:
  Vera: {mov: 8, dex: 55, con: 55, str: 65, hp: 13, build: 0, skills: {Climb: 75, Dodge: 40}}
pursuers:
  Cultist: {mov: 9, dex: 60, con: 50, str: 50, hp: 9, build: 0, skills: {Climb: 50, Brawl: 55}}
route:
  - p0
  - p1
  - p2
  - p3
  - {hazard: hazard 4, skill: Climb, damage: 1D10}
  - p4
  - p5
  - {barrier: gate, skill: Climb}
  - p6
  - p7
  - {hazard: hazard 8, skill: Climb, damage: 1D3}
  - p8
  - p9
  - {barrier: door, skill: STR, opens: true}
  - p10
  - p11
  - {hazard: hazard 12, skill: STR, damage: 1D6}
  - p12
  - {location: p13, safe: true}
