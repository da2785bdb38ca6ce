title: Terrain and endurance
summary: The ground sets the finishing line, and a long run wears everyone down.
scenario:
  rules: lead
  lead: 3
  terrain: open plains
  ahead: [dense forest, market]
  quarry:
    Ash: &ash {forma: 2, anima: 1, umbra: 2, skills: {Athletics: 2, Stealth: 2}}
  pursuers:
    Warden: &warden {forma: 2, anima: 2, umbra: 0, skills: {Athletics: 1}}
steps:
  - play: start
    say: >-
      Each terrain has its own escape threshold: 6 on open plains, 4 in dense forest, 3 in a market.
      Ash is out on the plains, and may sprint toward other ground.
    ask: Which move brings the threshold lowest?
    move: terrain market --roll 6,7
    mistakes:
      terrain dense forest: Better than the plains, and good for hiding, but it takes Lead 4.
      cover: There is nowhere to hide on open plains. Only speed counts there.
      sprint: Out here she needs Lead 6.
    hints: It is easiest to vanish among people.
    because: Heading for new terrain is a Sprint. The new ground counts from the end of the round.
    rule: L18

  - say: The Warden's Sprint changes nothing, and they plunge into the market. Ash has Lead 3, and so has the threshold.
    ask: Has she escaped?
    answer: No, her Lead drops to 2
    mistakes:
      Yes, at once: By our ruling, nobody escapes just because the ground has changed. It takes a roll.
      No, her Lead starts again from 1: She keeps as much Lead as she can without escaping.
    hints: She stops one short.
    then: sprint --roll 7,6
    check: {Ash.lead: 2, Ash.threshold: 3, outcome: null}
    because: She is now a single step from escape, where on the plains she needed three.
    rule: L18

  - scenario: {rules: lead, lead: 2, terrain: dense forest, quarry: {Ash: *ash}, pursuers: {Warden: *warden}}
    play: start
    say: Dense forest gives +2 to hide and −1 to Sprint, for both sides. Ash has Anima 1 and Stealth 2.
    ask: What does she add to her roll to find cover?
    answer: 5
    fact: roll.roll.bonus
    mistakes:
      3: That is Anima + Stealth. The trees help too.
      4: The −1 is for Sprints only.
    hints: Anima, Stealth, and the forest.
    then: cover --roll 7,6
    check: {outcome: escaped}
    because: >-
      1 + 2 + 2 = 5, and in the forest the 2 Lead that it gains is enough to escape. Other ground
      bites: tunnels need a light, and climbing or swimming in armor risks a Wound each round.
    rule: L16

  - scenario: {rules: lead, lead: 2, quarry: {Ash: *ash}, pursuers: {Warden: *warden}}
    play: [start, &even "sprint --roll 7,7", *even, *even, *even, *even, *even, *even, *even, *even, *even, *even]
    say: >-
      Five rounds have gone by, neck and neck. From now on, everyone ends each round with 2D6 + Forma
      at TN 10, or gains 1 Exhaustion. Ash has Forma 2 and Athletics 2, and rolls 7.
    ask: What is her Exhaustion after this round?
    answer: 1
    fact: Ash.exhaustion
    mistakes:
      0: Athletics does not help here. 7 + 2 = 9, which falls short.
    hints: The check is Forma alone.
    then: sprint --roll 7,7,7,9
    because: The first five rounds are free. After that, the tougher runner can simply outlast the other.
    rule: L19

  - play: set Ash exhaustion 3
    say: Some rounds later, Ash has Exhaustion 3, which is where it starts to tell. She used to add 4 to a Sprint.
    ask: What does she add now?
    answer: 2
    fact: roll.roll.bonus
    mistakes:
      1: It is not −1 for each point. From Exhaustion 3, it is a flat −2.
      4: She could shrug off Exhaustion 1 and 2, but not 3.
    hints: The penalty is −2.
    then: sprint --roll 7,6
    because: 4 − 2 = 2. At Exhaustion 5 she would collapse, and lose.
    rule: L19
