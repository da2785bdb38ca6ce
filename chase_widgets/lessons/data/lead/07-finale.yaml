title: A whole pursuit
summary: Real dice and a real opponent, and then a review of your choices.
scenario:
  rules: lead
  lead: 2
  ahead: [rooftops, market]
  quarry:
    Ash: {forma: 2, anima: 1, umbra: 2, skills: {Athletics: 2, Stealth: 2, Deception: 1}}
  pursuers:
    Warden:
      {forma: 3, anima: 2, umbra: 0, damage: 1,
       skills: {Athletics: 3, Notice: 2, Survival: 1, Navigation: 1}}
steps:
  - play: start
    say: >-
      You play Ash, and the Warden plays himself, as sensibly as he can. Nothing is scripted now, and
      the dice fall as they will.
    ask: Can you shake him off?
    side: quarry
    hints:
      - He is the better runner, so plain Sprints favour him.
      - Weigh each chance against what a failure costs, and see what other ground would do to the threshold.
    because: >-
      A good choice can still lose to the dice, so the review keeps the two apart. A choice counts
      for 0 when it is what a sensible player would have done.
