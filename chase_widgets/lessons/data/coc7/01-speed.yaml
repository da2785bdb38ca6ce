title: Is there a chase at all?
summary: When to use these rules, and the one roll that comes first.
scenario: &street
  quarry:
    Vera: {mov: 8, con: 60, dex: 65, hp: 11}
  pursuers:
    Cultist: {mov: 8, con: 50, dex: 50, hp: 12}
  route: cellar steps -> yard -> lane -> market -> bridge -> tram stop
steps:
  - say: >-
      You are the Keeper, who runs the game. Vera has stolen a cult's ledger. She is the quarry,
      and the Cultist is her pursuer. Just now she is shut in a cellar, and he is at its only door.
    ask: Is it time for the chase rules?
    answer: Not until she has a way out
    mistakes:
      Yes, because someone is after her: >-
        A chase is about the route, and she has none yet. Getting out is a scene of its own.
      Not until they have fought: >-
        No fight is needed. A window or a good lie would get her out just as well.
    hints: Where would she run to?
    because: >-
      A chase needs somewhere to run, someone who follows, and real doubt about the end. Say she
      finds the coal chute. Ask what each side wants, and it can begin.

  - say: >-
      MOV is how fast you are, and CON is your stamina. Each runner first makes a speed roll: 1D100,
      which succeeds at or under their CON. A failure takes 1 off MOV. An Extreme success, a fifth of
      CON or less, adds 1.
    ask: Vera has MOV 8 and CON 60, and rolls 25. What is her MOV for this chase?
    answer: 8
    fact: Vera.mov
    mistakes:
      9: A good roll, but only an Extreme one adds to MOV. For CON 60, that is 12 or less.
      7: Low rolls are the good ones. 25 is under her CON of 60, so she has not failed.
    hints: [What is a fifth of 60?, "25 is a success, but it is more than 12."]
    then: start --roll 25,40
    because: An ordinary success leaves MOV as it is.
    rule: E1

  - scenario: *street
    say: >-
      Rewind, with other dice. Vera rolls 12, which is Extreme, and has MOV 9. The Cultist rolls 40
      and keeps MOV 8. Now compare the two.
    ask: What happens?
    answer: Vera gets away at once
    mistakes:
      The chase is on, with a longer head start: >-
        He could never close the gap, so there would be nothing to play for.
      The chase is on, just as before: A chase is played only if the pursuer can keep up.
    hints: Could he ever gain on her?
    then: start --roll 12,40
    check: {Vera.mov: 9, Cultist.mov: 8, outcome: escaped}
    because: A faster quarry simply escapes. Describe it in a sentence, and get on with the story.
    rule: E2

  - scenario: *street
    say: Rewind once more. Vera rolls 72 and the Cultist 90. Both fail, and both drop to MOV 7.
    ask: What happens now?
    answer: The chase is on
    mistakes:
      Vera gets away, as a tie goes to the quarry: She has to be faster than he is. Equal is not enough.
      They roll again, to break the tie: There is no tie to break. A pursuer only has to keep up.
    hints: Can he keep up with her?
    then: start --roll 72,90
    check: {Vera.mov: 7, Cultist.mov: 7, outcome: null}
    because: When the pursuer is as fast or faster, the route and the choices will decide it.
    rule: E2

  - play: move
    say: The round is nearly over, and Vera's player would love another go at that speed roll.
    ask: What is her MOV in round 2?
    answer: 7
    fact: Vera.mov
    mistakes:
      8: She does not get her breath back. What the roll took off stays off.
      6: The failure counts once, and not once a round.
    hints: How often is a speed roll made?
    then: move
    check: {round: 2}
    because: There is one speed roll, and it lasts for the whole chase. Write the number down.
    rule: E1
