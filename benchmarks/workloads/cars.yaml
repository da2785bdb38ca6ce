# A car chase on a forked route, with passengers.
rules: coc7
catch: contact
outrun: false
quarry:
  Jonah: {dex: 60, con: 55, hp: 11, vehicle: standard car, skills: {Drive Auto: 65}}
  Vera: {dex: 70, con: 60, hp: 10, rides_with: Jonah}
pursuers:
  Driver: {dex: 50, con: 50, hp: 12, vehicle: pickup, skills: {Drive Auto: 50}}
  Gunman:
    {dex: 55, hp: 12, rides_with: Driver, weapons: {revolver: {skill: Handgun, damage: 1D10}}}
route:
  - garage
  - high street
  - crossroads
  - {hazard: tram, skill: Drive Auto}
  - market
  - square
  - {hazard: fruit stall, skill: Drive Auto}
  - church
  - embankment
  - {hazard: hairpin, skill: Drive Auto, difficulty: hard}
  - bridge
  - {barrier: toll gate, hp: 10}
  - toll house
  - lane
  - {hazard: ford, skill: Drive Auto}
  - farm
  - {location: airfield, safe: true}
branches:
  - [crossroads, back street, {hazard: roadworks, skill: Drive Auto}, depot, church]
  - [square, {hazard: steps, skill: DEX, foot_only: true}, bridge]
