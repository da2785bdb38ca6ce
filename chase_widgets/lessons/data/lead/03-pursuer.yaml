title: The pursuer's tricks
summary: Tracking, shortcuts, shots, bystanders and the tackle.
scenario:
  rules: lead
  lead: 1
  quarry:
    Ash: {forma: 2, anima: 1, umbra: 2, max_wounds: 4, skills: {Athletics: 2, Stealth: 2}}
  pursuers:
    Warden:
      {forma: 2, anima: 2, umbra: 1, damage: 2,
       skills: {Athletics: 1, Survival: 2, Navigation: 2, Ranged: 2, Persuasion: 1}}
steps:
  - play: [start, "cover --roll 9,5"]
    say: Now you are the Warden. Ash has ducked out of sight, and her Lead is 3.
    ask: What must you do first?
    move: track --roll 8
    mistakes:
      sprint: Which way? You cannot close on someone you have lost.
      shoot: You have nothing to aim at.
    hints: Find her before you chase her.
    check: {Ash.in_sight: true, Ash.lead: 3}
    because: Tracking gains no ground, but the pursuit is on again. A failure would have given her 1 Lead.
    rule: L11

  - play: "sprint --roll 6,7"
    say: >-
      You have a crossbow that deals 2 Wounds, and every 2 Wounds take 1 Lead. From Lead 3 a shot is at
      Disadvantage: roll three dice and keep the worst two. You hit all the same.
    ask: The Lead was 3. What is it now?
    answer: 2
    fact: Ash.lead
    mistakes:
      1: It is 1 Lead for every 2 Wounds, and not 1 for each.
      3: A hit slows her as well as hurting her.
    hints: How many pairs of Wounds did you deal?
    then: shoot --roll 7
    check: {Ash.wounds: 2}
    because: At Lead 1 or 2 you would have shot with no Disadvantage.
    rule: L13

  - play: "sprint --roll 6,7"
    say: A shortcut gives a Sprint at +2, but a wrong turning gives her 2 Lead. You would rather risk nothing.
    ask: What else could earn you a +2, here in the streets?
    move: call --roll 8
    mistakes:
      shortcut: That is the gamble. From Lead 2, failing it would leave her one step from escape.
      sprint: That has no bonus, and she might win it.
    hints: The street is full of people.
    because: Bystanders give +2 on your next check, and a failed call costs only the turn.
    rule: L15

  - play: "sprint --roll 5,8"
    say: >-
      The bystanders have slowed her, and she is at Lead 1, close enough to tackle. That is Forma +
      Athletics against hers. You dive, and lose.
    ask: What is the Lead now?
    answer: 2
    fact: Ash.lead
    mistakes:
      1: A missed tackle has a price. You both go down, and she is up first.
      0: That would be a successful one.
    hints: Who gets up first?
    then: tackle --roll 4,9
    because: A tackle grapples her, or gives her 1 Lead.
    rule: L14

  - play: "sprint --roll 6,7"
    say: Time for that shortcut, at TN 12. You total 9, and find yourself in a blind alley.
    ask: The Lead was 2. What is it now?
    answer: 4
    fact: Ash.lead
    mistakes:
      3: A failed shortcut is worse than a failed tackle. It gives her 2.
      2: While you were lost, she kept running.
    hints: It stakes 2 Lead.
    then: shortcut --roll 5
    because: Never take a shortcut when she is within 2 of the threshold, unless you can bear to lose her.
    rule: L12
