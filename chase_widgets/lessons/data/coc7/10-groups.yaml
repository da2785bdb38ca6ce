title: Groups and latecomers
summary: Lining up a crowd, and what changes when someone joins or leaves.
scenario:
  quarry:
    Lena: {mov: 10, dex: 80, speed: success}
    Vera: {mov: 8, dex: 65, speed: success}
    Jonah: {mov: 7, dex: 55, speed: success}
  pursuers:
    Hound: {mov: 9, dex: 60, speed: success}
    Cultist: {mov: 8, dex: 50, speed: success}
    Priest: {mov: 6, dex: 40, speed: success}
  route: [crypt, nave, porch, graves, gate, lane, bridge, {location: inn, safe: true}]
steps:
  - say: >-
      With a crowd, first see who is really in the chase. After the speed rolls, the quarry have MOV
      10, 8 and 7, and the pursuers have MOV 9, 8 and 6.
    ask: Who is out of it before it begins?
    answer: Lena and the Priest
    mistakes:
      Only Lena: She does get away. Now look for a pursuer who cannot keep up with anyone.
      Lena and Vera: Vera outruns the Priest, but to escape she must be faster than every pursuer.
      Nobody: Compare the fastest quarry with the fastest pursuer, and then the two slowest.
    hints: [Is any quarry faster than every pursuer?, Is any pursuer slower than every quarry?]
    then: start
    check: {Lena.fate: escaped, Priest.running: false, Vera.running: true}
    because: Lena outruns them all, and the Priest cannot keep up even with Jonah.
    rule: E2

  - scenario:
      quarry:
        Vera: {mov: 9, dex: 65, speed: success}
        Jonah: {mov: 8, dex: 55, speed: success}
      pursuers:
        Hound: {mov: 10, dex: 60, speed: success}
        Cultist: {mov: 8, dex: 50, speed: success}
      route: [crypt, nave, porch, graves, gate, lane, bridge, {location: inn, safe: true}]
    say: >-
      Line a crowd up from the back. The slowest pursuer is in the crypt, and a faster one is a location
      ahead for each extra point of MOV. The slowest quarry is two beyond the foremost pursuer. This
      time the Cultist has MOV 8, and the Hound MOV 10.
    ask: Where does Jonah, the slower quarry, start?
    answer: gate
    fact: Jonah.location
    mistakes:
      porch: That is two from the Cultist. Count from the Hound, who starts further on.
      lane: That is Vera's place, one ahead of him for her extra point of MOV.
    hints: [The Hound is 2 MOV faster than the Cultist., So the Hound is in the porch. Count two more.]
    then: start
    check: {Hound.location: porch, Vera.location: lane, Hound.actions: 3}
    because: The quarry spread out by MOV in the same way. Actions count from the slowest MOV on either side, here 8.
    rule: E3

  - say: >-
      An old Sexton joins the flight, and has MOV 5 after his speed roll. He is now the slowest person
      in the chase. The Hound has MOV 10, and had 3 actions.
    ask: How many actions does the Hound get from now on?
    answer: 6
    fact: Hound.actions
    mistakes:
      3: A new slowest runner changes the count for everyone.
      5: That is 10 − 5. Add the 1 that everyone gets.
    hints: Count again, from MOV 5.
    then: join Sexton --side quarry --mov 5 --dex 30 --at gate --roll 40
    because: 1 + 10 − 5 = 6. Everyone speeds up on paper, which is how the rules make the Sexton slow.
    rule: E6

  - say: The Sexton thinks better of it and slips away into the vestry. The slowest MOV is 8 again.
    ask: How many actions does the Hound get now?
    answer: 6
    fact: Hound.actions
    mistakes:
      3: It would be logical, but nobody counts again when someone leaves.
    hints: Joining and leaving are not treated alike.
    then: fate Sexton escaped
    because: Count again for a new slowest, and never for a departure. It saves a lot of sums.
    rule: E6
