# Two investigators run for the last boat through a harbour fog, with a stolen logbook and the
# wet crew of its ship behind them. On foot, with a fork, short sight and a hidden hazard.
rules: coc7
title: The Night Ferry
objectives: {quarry: get the logbook aboard the ferry, pursuers: take back the logbook}
outrun: false
start: rope walk
gap: 3
visibility: 3
quarry:
  Odile: {str: 45, con: 60, siz: 50, dex: 70, mov: 8, skills: {Climb: 45, Jump: 50, Dodge: 45}}
  Dr. Pym: {str: 55, con: 65, siz: 65, dex: 55, mov: 8, skills: {Climb: 35, Jump: 35, Dodge: 35}}
pursuers:
  Bosun: {str: 80, con: 70, siz: 75, dex: 45, mov: 8, skills: {Brawl: 55, Climb: 60, Jump: 30}}
  Deckhand: {str: 60, con: 50, siz: 55, dex: 60, mov: 8, skills: {Brawl: 40, Climb: 55, Jump: 40}}
route:
  - drowned ship
  - customs shed
  - coal wharf
  - rope walk
  - chandlery
  - fish market
  - {hazard: herring scales, skill: DEX, damage: 1D3}
  - ice house
  - {hazard: rotten planks, skill: Jump, damage: 1D3, hidden: true}
  - long pier
  - gangway
  - {location: ferry, safe: true}
branches:
  - [fish market, {barrier: net racks, skill: Climb}, sail loft, long pier]
