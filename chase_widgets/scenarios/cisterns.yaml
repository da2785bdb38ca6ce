# Three prisoners, one candle, and a gaoler's hound that needs no light. They share one Lead
# through the old waterworks, so the slowest sets the pace, unless someone stays behind.
rules: lead
title: Out by the Cisterns
objectives: {quarry: reach the river together, pursuers: bring them back to the cells}
terrain: underground
ahead: [water]
together: true
lead: 2
quarry:
  Maren: {forma: 2, anima: 2, umbra: 1, skills: {Athletics: 2, Stealth: 1}}
  Old Teague: {forma: 1, anima: 2, umbra: 2, skills: {Athletics: 2, Stealth: 1}}
  Pike: {forma: 3, anima: 0, umbra: 1, skills: {Athletics: 1, Ambush: 2}}
pursuers:
  The Hound:
    {forma: 2, anima: 2, umbra: 0, initiative: 2, skills: {Athletics: 1, Notice: 2, Survival: 3}}
  Gaoler: {forma: 1, anima: 1, umbra: 1, armored: true, skills: {Navigation: 2}}
