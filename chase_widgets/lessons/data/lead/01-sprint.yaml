title: Lead and the Sprint
summary: One number is the whole chase, and one roll moves it.
scenario:
  rules: lead
  lead: 2
  quarry:
    Ash: {forma: 2, anima: 1, umbra: 2, skills: {Athletics: 2}}
  pursuers:
    Warden: {forma: 2, anima: 2, umbra: 0, skills: {Athletics: 1}}
steps:
  - say: >-
      Ash is the quarry, and the Warden is her pursuer. There is no map, only the Lead: at 0 she is
      caught, and in these streets she escapes at 5. With a head start, she begins at 2.
    ask: How much more Lead does she need?
    answer: 3
    mistakes:
      5: That is the threshold itself, and she already has 2.
      4: Reaching 5 is enough. She does not have to pass it.
    hints: Count from 2 up to 5.
    then: start
    check: {Ash.lead: 2, Ash.threshold: 5}
    because: 5 − 2 = 3. Someone who breaks away from a fight starts at 1, and someone seen from afar at 3 or 4.
    rule: L1

  - say: >-
      Each side takes one action a round, and the plain one is a Sprint. Both roll 2D6 and add Forma
      and Athletics from their sheets. Each full 4 points between the totals move the Lead 1 the winner's way.
    ask: Ash totals 14 and the Warden 8. The Lead was 2. What is it now?
    answer: 3
    fact: Ash.lead
    mistakes:
      4: She wins by 6, which holds only one full 4. The rest is dropped.
      8: The Lead moves 1 for each 4 points, and not 1 for each point.
      1: Ash won, so the Lead grows.
    hints: [By how much does she win?, How many full fours are there in 6?]
    then: sprint --roll 10,5
    because: 14 − 8 = 6, which is one full 4. The game names no dice, so the 2D6 is our choice.
    rule: L4

  - say: Now the Warden takes his turn, and sprints too. He totals 12, and Ash totals 9.
    ask: The Lead was 3. What is it now?
    answer: 3
    fact: Ash.lead
    mistakes:
      2: He wins, but only by 3. It takes a full 4 to move the Lead.
      0: He wins by 3 points, but points are not steps of Lead.
    hints: Is his margin a full 4?
    then: sprint --roll 9,5
    because: A narrow win changes nothing. Many Sprints end this way, which is why there are tricks.
    rule: L4

  - say: Round 2, and Ash sprints again. She stumbles, and totals 6 against his 14.
    ask: The Lead was 3. What is it now?
    answer: 1
    fact: Ash.lead
    mistakes:
      3: It is her turn, but either side can win a Sprint.
      2: He wins by 8, which is two full fours.
    hints: [He wins by 8., The Lead moves his way.]
    then: sprint --roll 2,11
    because: Your own Sprint can lose you ground. At Lead 1 she is within arm's reach.
    rule: L4

  - say: The Warden sprints, and totals 13 against her 9.
    ask: What happens?
    answer: Ash is caught
    mistakes:
      Nothing, as he must win by more than 4: Exactly 4 is a full 4.
      The Lead is 0, and Ash runs on: There is no running at Lead 0. He has her.
    hints: What does Lead 0 mean?
    then: sprint --roll 10,5
    check: {Ash.lead: 0, outcome: caught}
    because: Lead 0 ends the pursuit. He may tackle her, or a fight may begin.
    rule: L1
