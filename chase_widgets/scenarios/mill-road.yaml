# A pickup full of stolen dynamite, a deputy who belongs to the lodge, and nine miles to the
# county line. Cars, busy passengers, and a choice between the ford and the toll gate.
rules: coc7
title: Mill Road
objectives: {quarry: cross the county line, pursuers: run the pickup off the road}
outrun: false
visibility: 4
quarry:
  Hattie: {str: 55, con: 60, siz: 55, dex: 60, vehicle: pickup, skills: {Drive Auto: 60}}
  Silas:
    {str: 60, con: 55, siz: 65, dex: 50, rides_with: Hattie, skills: {Navigate: 55, Throw: 50}}
pursuers:
  Deputy Crane:
    {str: 65, con: 60, siz: 70, dex: 55, vehicle: standard car, skills: {Drive Auto: 60, Brawl: 50}}
  Brother Ames:
    str: 50
    con: 50
    siz: 60
    dex: 65
    rides_with: Deputy Crane
    skills: {Handgun: 50}
    weapons: {revolver: {skill: Handgun, damage: 1D10, impales: true}}
route:
  - quarry gate
  - gravel pit
  - chapel
  - {hazard: hay wagon, skill: Drive Auto}
  - crossroads
  - orchard
  - {hazard: hairpin, skill: Drive Auto}
  - old mill
  - {hazard: ford, skill: Drive Auto}
  - far bank
  - pine woods
  - {hazard: stray cattle, skill: Drive Auto, hidden: true}
  - ridge
  - {location: county line, safe: true}
branches:
  - [old mill, toll house, {barrier: toll gate, hp: 10}, far bank]
