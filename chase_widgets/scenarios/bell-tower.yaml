# The alarm is ringing, the reliquary is in the bag, and the only way down is across the tiles.
# One thief and one warden on the rooftops, with a spice market below for whoever dares the drop.
rules: lead
title: The Bell Tower Job
objectives: {quarry: be gone before the bell stops, pursuers: take the thief alive}
terrain: rooftops
ahead: [market]
lead: 2
quarry:
  Wren: {forma: 2, anima: 1, umbra: 2, skills: {Athletics: 1, Stealth: 1, Deception: 1}}
pursuers:
  Warden Oss: {forma: 2, anima: 2, umbra: 0, initiative: 3, skills: {Athletics: 2, Notice: 2}}
