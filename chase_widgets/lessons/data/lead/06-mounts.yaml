title: Mounts
summary: What speed is worth, and what a rider can do.
scenario:
  rules: lead
  lead: 3
  quarry:
    Ash:
      {forma: 2, anima: 1, umbra: 2, mount: {name: mare, pace: 3},
       skills: {Athletics: 2, Animal Handling: 1}}
  pursuers:
    Warden:
      {forma: 2, anima: 2, umbra: 0, damage: 2, mount: {name: cob, pace: 2},
       skills: {Athletics: 1, Melee: 2, Animal Handling: 1}}
steps:
  - play: start
    say: >-
      The faster side adds to its Sprints: +1 for any edge, +2 at one and a half times the speed, +3 at
      twice. Ash's mare has pace 3, and the Warden's cob has pace 2. On foot she would add 4.
    ask: What does she add in all?
    answer: 6
    fact: roll.roll.bonus
    mistakes:
      5: It is the ratio that counts, and not the difference. 3 is one and a half times 2.
      7: +3 takes twice his speed.
      2: That is the mare's share. Ash's own 4 still counts.
    hints: [How many times 2 is 3?, That is worth +2.]
    then: sprint --roll 4,8
    because: 4 + 2 = 6. A rider against someone on foot usually gets the full +3.
    rule: L25

  - say: You are the Warden, on the slower horse, and you need more from it just now.
    ask: Which move adds +2 to your Sprint with no check first?
    move: spur --roll 11,4
    mistakes:
      shortcut: That gives +2 as well, but only after a Navigation check that may go badly wrong.
      attack: She is too far off. A rider can strike only at Lead 2 or less.
    hints: Your horse will pay for it.
    check: {Warden.mount.exhaustion: 1, Ash.lead: 2}
    because: Each spurring gives the mount 1 Exhaustion. It slows at 3, and drops at 5.
    rule: L26

  - play: obstacle --roll 8
    say: >-
      Ash tips a cart into the road. A rider jumps it with Forma + Animal Handling at TN 10. You total
      7, and the cob refuses.
    ask: The Lead was 2. What is it now?
    answer: 3
    fact: Ash.lead
    mistakes:
      2: While the cob shies, she rides on.
      4: A refusal costs only 1.
    hints: It is the same price as for any obstacle.
    then: vault --roll 4
    check: {turn: Warden}
    because: You lose 1 Lead, but you still have your turn.
    rule: L26

  - play: place Ash 1
    say: Much later you are at her stirrup, at Lead 1. Her mare will soon pull away again.
    ask: How can you take her speed away for good?
    move: unseat --roll 10,4
    mistakes:
      attack: That would wound her and close the gap, but it leaves her in the saddle.
      spur: That helps for one roll, and the mare is still the faster.
    hints: Part her from the mare.
    check: {Ash.mount: null, Ash.wounds: 1, Ash.lead: 0}
    because: She falls, takes a Wound and loses 1 Lead, which here is all she had.
    rule: L26
