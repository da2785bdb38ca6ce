# A thief in a paper mask has the only key to the crypt, and the whole town is in the street
# wearing the same mask. The players give chase, through a carnival where anyone can vanish.
rules: coc7
title: Shrove Tuesday
objectives: {quarry: lose them in the cathedral crowd, pursuers: get the key back before midnight}
players: pursuers
outrun: false
start: arcade
visibility: 4
quarry:
  Paper Mask:
    {str: 45, con: 55, siz: 45, dex: 60, mov: 8, skills: {Climb: 50, Dodge: 35, Stealth: 50}}
pursuers:
  Inspector Roux:
    {str: 65, con: 60, siz: 65, dex: 55, mov: 8, skills: {Brawl: 60, Climb: 35, Spot Hidden: 60}}
  Sister Agathe:
    {str: 50, con: 70, siz: 50, dex: 70, mov: 8, skills: {Brawl: 45, Climb: 50, Spot Hidden: 45}}
route:
  - hotel steps
  - flower market
  - arcade
  - {hazard: stilt walkers, skill: DEX}
  - fountain square
  - {barrier: dragon float, skill: [Climb, Hard STR]}
  - lantern alley
  - {hazard: firecrackers, skill: POW, hidden: true}
  - puppet booth
  - bridge of saints
  - {location: cathedral crowd, safe: true}
