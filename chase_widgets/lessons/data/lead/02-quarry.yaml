title: The quarry's tricks
summary: Cover, obstacles, leaps, crowds and ambushes.
scenario: &streets
  rules: lead
  lead: 2
  quarry:
    Ash: &ash {forma: 2, anima: 1, umbra: 2, skills: {Athletics: 2, Stealth: 2, Deception: 2, Ambush: 1}}
  pursuers:
    Warden: &warden {forma: 2, anima: 2, umbra: 0, skills: {Athletics: 1, Notice: 1}}
steps:
  - play: start
    say: >-
      A trick takes the place of your Sprint, and each has its own prize and price. Ash is at Lead 2,
      and wants to gain ground and get out of the Warden's sight.
    ask: Which trick does both?
    move: cover --roll 9,5
    mistakes:
      sprint: A Sprint may gain ground, but he keeps her in view.
      obstacle: An obstacle may hold him up, but he still sees where she goes.
    hints: She needs something to duck behind.
    check: {Ash.lead: 4, Ash.in_sight: false}
    because: >-
      Her Anima + Stealth beats his Anima + Notice. That is worth 2 Lead, and he must track her
      down. Had it failed, she would have lost 1.
    rule: L6

  - scenario: *streets
    play: start
    say: >-
      Rewind to Lead 2. Ash pulls down a stack of barrels: a check of 2D6 + Forma + Athletics that
      must reach a target number, or TN, of 10. She makes it. The Warden tries the same, and totals 8.
    ask: What is the Lead now?
    answer: 3
    fact: Ash.lead
    mistakes:
      2: He fell short of TN 10, so the barrels hold him up.
      4: An obstacle is worth 1 Lead. It is the safe trick, with the small prize.
    hints: Did he reach the TN?
    then: obstacle --roll 8,5
    because: A pursuer who fails loses 1. If Ash fails, she has lost only her turn.
    rule: L7

  - scenario: {rules: lead, lead: 2, terrain: rooftops, quarry: {Ash: *ash}, pursuers: {Warden: *warden}}
    play: start
    say: >-
      Up on the roofs, a dangerous leap at TN 12 would gain her 2 Lead. Ash jumps from Lead 2, and
      totals 11.
    ask: What does missing it cost her?
    answer: A Wound, and no Lead
    mistakes:
      A Wound, and 1 Lead: The fall hurts, but the Lead stays where it was.
      Nothing but her turn: That is the obstacle. A leap is called dangerous for a reason.
    hints: The price is paid in blood.
    then: leap --roll 7
    check: {Ash.wounds: 1, Ash.lead: 2}
    because: She can try again, but at 3 Wounds she is down, and caught.
    rule: L8

  - scenario: {rules: lead, lead: 1, quarry: {Ash: *ash}, pursuers: {Warden: *warden}}
    play: start
    say: In a busy street, Ash is down to Lead 1, and a long way from 5.
    ask: Which trick could get her away this very turn?
    move: blend --roll 9
    mistakes:
      cover: At best that brings her to Lead 3, and a failure would be Lead 0.
      leap: There is no gap to leap here, and 2 Lead would not be enough.
    hints: There are people all around her.
    check: {outcome: escaped}
    because: Blending in ends the pursuit at any Lead, but only among people. A failure gives him an extra die.
    rule: L9

  - scenario: *streets
    play: start
    say: >-
      At Lead 1 or 2 she can also turn and ambush him. If she surprises him and wins the fight, he is
      the one who runs. She tries it from Lead 2, and he sees it coming.
    ask: What is the Lead now?
    answer: 0
    fact: Ash.lead
    mistakes:
      1: That is the price of failing to find cover. For an ambush she stood and waited for him.
      2: She stopped running, and he did not.
    hints: She let him catch up on purpose.
    then: ambush --roll 4,9
    because: An ambush stakes everything. Keep it for when running will not do.
    rule: L10
