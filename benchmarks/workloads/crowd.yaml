# Twenty people on a hundred locations.
rules: coc7
outrun: false
quarry:
  Runner 1: {mov: 8, dex: 90, con: 45, str: 55, hp: 13, build: 0, speed: success, skills: {Climb: 75, Dodge: 35}}
  Runner 2: {mov: 8, dex: 86, con: 65, str: 60, hp: 12, build: 0, speed: success, skills: {Climb: 70, Dodge: 30}}
  Runner 3: {mov: 9, dex: 82, con: 45, str: 70, hp: 13, build: 0, speed: success, skills: {Climb: 40, Dodge: 45}}
  Runner 4: {mov: 8, dex: 78, con: 50, str: 60, hp: 14, build: 0, speed: success, skills: {Climb: 55, Dodge: 30}}
  Runner 5: {mov: 9, dex: 74, con: 55, str: 60, hp: 14, build: 0, speed: success, skills: {Climb: 65, Dodge: 50}}
  Runner 6: {mov: 8, dex: 70, con: 45, str: 60, hp: 14, build: 0, speed: success, skills: {Climb: 65, Dodge: 40}}
  Runner 7: {mov: 8, dex: 66, con: 65, str: 55, hp: 11, build: 0, speed: success, skills: {Climb: 65, Dodge: 50}}
  Runner 8: {mov: 8, dex: 62, con: 45, str: 55, hp: 12, build: 0, speed: success, skills: {Climb: 60, Dodge: 50}}
  Runner 9: {mov: 9, dex: 58, con: 45, str: 70, hp: 12, build: 0, speed: success, skills: {Climb: 60, Dodge: 35}}
  Runner 10: {mov: 8, dex: 54, con: 70, str: 45, hp: 12, build: 0, speed: success, skills: {Climb: 75, Dodge: 35}}
pursuers:
  Hunter 1: {mov: 7, dex: 67, con: 50, str: 70, hp: 14, build: 0, speed: success, skills: {Climb: 70, Brawl: 35}}
  Hunter 2: {mov: 8, dex: 63, con: 70, str: 60, hp: 12, build: 0, speed: success, skills: {Climb: 60, Brawl: 50}}
  Hunter 3: {mov: 7, dex: 59, con: 55, str: 50, hp: 10, build: 0, speed: success, skills: {Climb: 40, Brawl: 50}}
  Hunter 4: {mov: 7, dex: 55, con: 45, str: 50, hp: 14, build: 0, speed: success, skills: {Climb: 50, Brawl: 50}}
  Hunter 5: {mov: 7, dex: 51, con: 60, str: 55, hp: 12, build: 0, speed: success, skills: {Climb: 50, Brawl: 35}}
  Hunter 6: {mov: 7, dex: 47, con: 60, str: 60, hp: 13, build: 0, speed: success, skills: {Climb: 50, Brawl: 55}}
  Hunter 7: {mov: 8, dex: 43, con: 55, str: 60, hp: 12, build: 0, speed: success, skills: {Climb: 75, Brawl: 45}}
  Hunter 8: {mov: 7, dex: 39, con: 65, str: 50, hp: 11, build: 0, speed: success, skills: {Climb: 45, Brawl: 50}}
  Hunter 9: {mov: 8, dex: 35, con: 45, str: 60, hp: 13, build: 0, speed: success, skills: {Climb: 65, Brawl: 40}}
  Hunter 10: {mov: 7, dex: 31, con: 55, str: 70, hp: 14, build: 0, speed: success, skills: {Climb: 65, Brawl: 35}}
route:
  - p0
  - p1
  - p2
  - p3
  - p4
  - p5
  - p6
  - {barrier: door 7, skill: STR, opens: true}
  - p7
  - p8
  - p9
  - p10
  - p11
  - {hazard: hazard 12, skill: STR, damage: 1D3}
  - p12
  - p13
  - p14
  - p15
  - p16
  - {hazard: hazard 17, skill: Climb, damage: 1D3}
  - p17
  - p18
  - p19
  - p20
  - p21
  - {hazard: hazard 22, skill: STR, damage: 1D3}
  - p22
  - p23
  - p24
  - p25
  - p26
  - {hazard: hazard 27, skill: Climb, damage: 1D3}
  - p27
  - p28
  - p29
  - p30
  - p31
  - {barrier: door 32, skill: STR, opens: true}
  - p32
  - p33
  - p34
  - p35
  - p36
  - {hazard: hazard 37, skill: STR, damage: 1D3}
  - p37
  - p38
  - p39
  - p40
  - p41
  - {hazard: hazard 42, skill: Climb, damage: 1D3}
  - p42
  - p43
  - p44
  - p45
  - p46
  - {hazard: hazard 47, skill: STR, damage: 1D3}
  - p47
  - p48
  - p49
  - p50
  - p51
  - {hazard: hazard 52, skill: Climb, damage: 1D3}
  - p52
  - p53
  - p54
  - p55
  - p56
  - {barrier: door 57, skill: STR, opens: true}
  - p57
  - p58
  - p59
  - p60
  - p61
  - {hazard: hazard 62, skill: Climb, damage: 1D3}
  - p62
  - p63
  - p64
  - p65
  - p66
  - {hazard: hazard 67, skill: Climb, damage: 1D3}
  - p67
  - p68
  - p69
  - p70
  - p71
  - {hazard: hazard 72, skill: STR, damage: 1D3}
  - p72
  - p73
  - p74
  - p75
  - p76
  - {hazard: hazard 77, skill: Climb, damage: 1D3}
  - p77
  - p78
  - p79
  - p80
  - p81
  - {barrier: door 82, skill: STR, opens: true}
  - p82
  - p83
  - p84
  - p85
  - p86
  - {hazard: hazard 87, skill: STR, damage: 1D3}
  - p87
  - p88
  - p89
  - p90
  - p91
  - {hazard: hazard 92, skill: STR, damage: 1D3}
  - p92
  - p93
  - p94
  - p95
  - p96
  - {hazard: hazard 97, skill: Climb, damage: 1D3}
  - p97
  - p98
  - {location: p99, safe: true}
