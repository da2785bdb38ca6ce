title: Groups
summary: Slow friends, splitting up, helpers, flankers and the rearguard.
scenario: &pair
  rules: lead
  lead: 2
  together: true
  quarry:
    Ash: &ash {forma: 2, anima: 1, umbra: 2, skills: {Athletics: 2}}
    Bram: {forma: 1, anima: 2, umbra: 1}
  pursuers:
    Warden: &warden {forma: 2, anima: 2, umbra: 0, skills: {Athletics: 1}}
steps:
  - play: start
    say: >-
      Several quarries can have a Lead each, or stay together and share one. Ash and Bram stay
      together. She adds 4 to a Sprint, and he adds 1.
    ask: What does the pair add?
    answer: 1
    fact: roll.roll.bonus
    mistakes:
      4: Ash could go faster, but then she would be leaving Bram behind.
      5: Running together does not add up. Someone sets the pace.
    hints: Who is waiting for whom?
    then: sprint --roll 8,6
    because: A group goes at the pace of its slowest member.
    rule: L21

  - play: "sprint --roll 6,8"
    say: They split up. There is only one Warden, and he goes after Ash.
    ask: What becomes of Bram?
    answer: He escapes
    mistakes:
      He must still reach Lead 5: A Lead is a distance from someone, and nobody is behind him.
      He gains 2 Lead: That is what a rearguard buys. Bram does better than that.
    hints: Who is chasing him?
    then: [split, follow Ash]
    check: {Bram.fate: escaped, Ash.fate: null}
    because: Splitting makes the pursuers choose, or divide. Whoever is not followed gets away.
    rule: L21

  - scenario: *pair
    play: start
    say: Rewind to Lead 2. This time Bram turns round as a rearguard, and draws his sword.
    ask: What is Ash's Lead now?
    answer: 4
    fact: Ash.lead
    mistakes:
      3: A friend's sacrifice is worth more than 1.
      5: It helps a lot, but she is not away yet.
    hints: It is worth as much as a good leap.
    then: rearguard
    check: {Bram.fate: caught}
    because: The others gain 2 Lead, with no roll. Bram is out of the pursuit, and in a fight.
    rule: L24

  - scenario: &hunted
      rules: lead
      lead: 2
      quarry: {Ash: *ash}
      pursuers:
        Warden: *warden
        Scout: {forma: 1, anima: 2, umbra: 1, skills: {Navigation: 2}}
    play: [start, &even "sprint --roll 6,7"]
    say: Now two are after Ash. The Warden is the main pursuer, and you are the Scout, who declares first.
    ask: How do you improve the Warden's next roll?
    move: assist
    mistakes:
      sprint: Only the main pursuer sprints. More pursuers do not mean more rolls.
      flank: That may get you ahead of her, but it adds nothing to his roll.
    hints: Lend a hand.
    because: He rolls an extra die, and keeps the best two.
    rule: L22

  - play: ["sprint --roll 7,6", *even, "flank --roll 9", "sprint --roll 7,6"]
    say: >-
      A round later the Scout has flanked her, and stands in her way. That lowers the threshold from 5
      to 4, but nobody escapes while they are blocked.
    ask: What must Ash do before she can get away?
    move: get-past --roll 9,5
    mistakes:
      sprint: However well she runs, her Lead stops one short while he bars the way.
      blend: He is standing right in front of her.
    hints: Deal with the Scout.
    check: {Ash.blocker: null, Ash.threshold: 4}
    because: >-
      Getting past takes her turn, and a failure would have cost 1 Lead. That lower threshold helps
      her, and may be a misprint in the game; the rule says how to turn it round.
    rule: L23
