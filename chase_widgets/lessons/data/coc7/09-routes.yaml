title: Routes, Luck and hiding
summary: Choosing a way, calling for a sudden hazard, and going to ground.
scenario:
  quarry:
    Vera: {mov: 8, dex: 65, hp: 11, luck: 70, skills: {Swim: 70, Climb: 20, Stealth: 60}, speed: success}
    Jonah: {mov: 8, dex: 55, hp: 12, luck: 40, skills: {Climb: 60}, speed: success}
  pursuers:
    Cultist: {mov: 8, dex: 50, hp: 12, speed: success}
  route:
    - chapel
    - lane
    - towpath
    - {barrier: wall, skill: Climb}
    - garden
    - mews
    - {location: station, safe: true}
  branches:
    - [towpath, {hazard: canal, skill: Swim}, far bank, mews]
steps:
  - play: start
    say: Offer the one in front a choice of ways, and say what each will ask. Vera has Climb 20 and Swim 70.
    ask: Which way suits her?
    move: move --to "far bank" --roll 33
    conceal: chance
    mistakes:
      move --to garden: She would fail four times in five, and a barrier would leave her standing there.
    hints: Compare the skills, and remember what failing a barrier means.
    check: {Vera.location: far bank}
    because: The right route lets a slower runner win. Jonah can still choose the wall for himself.
    rule: M4

  - say: >-
      Either side may call for a group Luck roll, to bring in a sudden hazard. The players call for
      one. If it succeeds they place the hazard, and if not the Keeper does. The unluckiest rolls: Vera
      has Luck 70, and Jonah has Luck 40.
    ask: The roll is 55. Who places the hazard?
    answer: The Keeper, against the players
    mistakes:
      The players, where they like: 55 would pass for Vera, but the roll is against Jonah's 40.
      Nobody, as the roll failed: A hazard comes either way. The roll decides whose side it is on.
    hints: Whose Luck is lower?
    then: ["luck --roll 55", add hazard loose dog --after mews --skill Dodge]
    check: {roll.target: 40}
    because: So calling is a gamble, and now a loose dog waits outside the station.
    rule: H5

  - say: The players want to try their luck again at once.
    ask: Who may call for the next Luck roll?
    move: luck --by keeper --roll 80
    mistakes:
      luck --by players: They called the last one, and the sides take turns.
    hints: Neither side may call twice running.
    because: Taking turns keeps one side from filling the route with hazards.
    rule: H5

  - scenario:
      quarry:
        Vera: {mov: 7, dex: 65, hp: 11, skills: {Stealth: 60}, speed: success}
      pursuers:
        Cultist: {mov: 9, dex: 50, hp: 12, skills: {Spot Hidden: 35}, speed: success}
      route: [chapel, lane, timber yard, heath, long road, {location: village, safe: true}]
    play: start
    say: >-
      Alone now, Vera has 1 action to his 3, and only open ground ahead. But she is still two
      locations in front, among the stacks of a timber yard.
    ask: Which move could end the chase in her favour this round?
    move: hide --roll 28
    mistakes:
      move: One location gained, and he covers three. Then there is no lead left to hide with.
      end-turn: Standing still is not hiding. That takes an action and a Stealth roll.
    hints: She cannot outrun him.
    check: {Vera.hidden: true}
    because: Hiding needs a lead and a likely place, and it gives up running for a gamble.
    rule: X1

  - play: move
    say: The Cultist comes into the timber yard. He has Spot Hidden 35, and rolls 62.
    ask: What now?
    answer: Vera has escaped
    mistakes:
      He searches again with his last action: He gets one look. Failing it means that he has lost her.
      Vera must still reach the village: A safe place is one way to escape, and shaking him off is another.
    hints: He has no idea where she went.
    then: move --roll 62
    check: {outcome: escaped}
    because: The question is settled, so stop moving markers and play on. Had he passed, he would have found her.
    rule: X1
