title: A whole chase
summary: Real dice and a real opponent, and then a review of your choices.
scenario:
  quarry:
    Vera:
      {mov: 8, str: 60, dex: 65, con: 55, hp: 11, speed: success,
       skills: {Climb: 55, Dodge: 45, Brawl: 45, Stealth: 45, Locksmith: 20}}
    Jonah:
      {mov: 7, str: 70, dex: 55, con: 60, hp: 12, speed: success,
       skills: {Climb: 30, Dodge: 50, Brawl: 60, Stealth: 30, Locksmith: 60}}
  pursuers:
    Cultist: {mov: 8, dex: 50, con: 60, hp: 12, speed: success, skills: {Brawl: 50, Climb: 40}}
  route:
    - foyer
    - corridor
    - pantry
    - kitchen
    - {hazard: wet tiles, skill: DEX, damage: 1D3}
    - back stairs
    - {barrier: locked door, skill: [Locksmith, Hard STR], opens: true, hp: 6}
    - alley
    - {location: sedan, safe: true}
  branches:
    - [kitchen, {barrier: window, skill: Climb}, fire escape, alley]
steps:
  - play: start
    say: >-
      You play Vera and Jonah, and the Cultist plays himself, as sensibly as he can. Nothing is
      scripted now, and the dice fall as they will.
    ask: Can you get them both to the sedan?
    side: quarry
    hints:
      - Vera is the climber and Jonah the locksmith, and they need not go the same way.
      - Jonah is the slow one. A trip, or something thrown in the Cultist's way, buys him time.
    because: >-
      A good choice can still lose to the dice, so the review keeps the two apart. A choice counts
      for 0 when it is what a sensible player would have done.
