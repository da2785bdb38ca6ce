- id: G1
  section: Any chase
  title: The game master has the last word
  ruling: >-
    Nothing here can hold the game master up. They may change a value, move someone, bring people
    and places in or take them out, push through an action that was refused (`--force`), and close
    or reopen the chase. The log marks such a step as a ruling, and it can be undone like any other.
  topics: [ruling, force, overrule, set, place, remove, reopen, keeper]

- id: G2
  section: Any chase
  title: Your own dice
  ruling: >-
    Any roll may be made at the table and typed in, with `--roll`, or one at a time after
    `dice ask`. Give what the dice show, before flat modifiers, in the order in which the rules ask.
    The tool rolls whatever you leave out.
  topics: [table dice, roll, dice]

- id: G3
  section: Any chase
  title: Objectives
  text: Both sides want something from the chase, and the tracker keeps those aims in sight.
  ruling: A chase can be played without stating them.
  topics: [objective, aim]

- id: G4
  section: Any chase
  title: Say how things stand
  text: >-
    When a turn is over, the table hears in one sentence how far apart the sides are and what lies
    ahead.
  ruling: The sentence is renewed with each step, so it is also right in the middle of a turn.
  topics: [sentence, status]

- id: G5
  section: Any chase
  title: Fates, and the end
  ruling: >-
    The chase is settled for one quarry at a time: each is escaped or caught, and the reason is
    kept. If the pursuers are all out of it, whether down, outpaced or busy with a captive, everyone
    who still runs gets away. Once the last quarry has a fate, no more actions are taken, unless
    the game master reopens the chase.
  topics: [fate, outcome, end, over]
