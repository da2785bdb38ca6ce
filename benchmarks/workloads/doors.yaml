# Twelve doors, which stay open once forced.
rules: coc7
outrun: false
gap: 2
quarry:
  Vera: {mov: 9, dex: 70, con: 60, str: 50, hp: 11, build: 0, speed: success, skills: {Climb: 40, Dodge: 40}}
  Jonah: {mov: 9, dex: 65, con: 45, str: 55, hp: 10, build: 0, speed: success, skills: {Climb: 50, Dodge: 40}}
  Lena: {mov: 8, dex: 45, con: 65, str: 45, hp: 12, build: 0, speed: success, skills: {Climb: 60, Dodge: 50}}
pursuers:
  Cultist: {mov: 8, dex: 55, con: 55, str: 55, hp: 12, build: 0, speed: success, skills: {Climb: 65, Brawl: 35}}
  Porter: {mov: 7, dex: 50, con: 70, str: 55, hp: 13, build: 0, speed: success, skills: {Climb: 60, Brawl: 50}}
route:
  - p0
  - p1
  - p2
  - p3
  - p4
  - {barrier: door 5, skill: STR, opens: true}
  - p5
  - p6
  - {barrier: door 7, skill: STR, opens: true}
  - p7
  - p8
  - {barrier: door 9, skill: STR, opens: true}
  - p9
  - p10
  - {barrier: door 11, skill: STR, opens: true}
  - p11
  - p12
  - {barrier: door 13, skill: STR, opens: true}
  - p13
  - p14
  - {barrier: door 15, skill: STR, opens: true}
  - p15
  - p16
  - {barrier: door 17, skill: STR, opens: true}
  - p17
  - p18
  - {barrier: door 19, skill: STR, opens: true}
  - p19
  - p20
  - {barrier: door 21, skill: STR, opens: true}
  - p21
  - p22
  - {barrier: door 23, skill: STR, opens: true}
  - p23
  - p24
  - {barrier: door 25, skill: STR, opens: true}
  - p25
  - p26
  - {barrier: door 27, skill: STR, opens: true}
  - p27
  - {location: p28, safe: true}
