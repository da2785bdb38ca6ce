# Something long and dry has unfolded from the map cases, and the library is locked for the
# night. One reader and one monster, whose touch is enough. The shortest way to learn the rules.
rules: coc7
title: The Closed Stacks
objectives: {quarry: reach the lamplight of the street, pursuers: add a reader to the collection}
outrun: false
catch: contact
quarry:
  Miss Thorne:
    {str: 50, con: 60, siz: 45, dex: 70, mov: 8, skills: {Jump: 55, Locksmith: 50, Dodge: 45}}
pursuers:
  The Collator: {str: 90, con: 55, siz: 85, dex: 40, mov: 8, skills: {Brawl: 60, Jump: 40}}
route:
  - map room
  - folio aisle
  - bindery
  - iron gallery
  - {hazard: spiral stair, skill: DEX, damage: 1D3}
  - reading room
  - {barrier: brass grille, skill: [Locksmith, Hard STR], hp: 8}
  - porter's lodge
  - {location: College Street, safe: true}
