- id: L1
  section: The pursuit
  title: Lead
  text: >-
    One number says how far ahead the quarry is. 0 is caught; 1 is arm's reach, where a lunge can
    land a blow; 2 is short, 3 medium and briefly out of view, 4 long. At the escape threshold, 5
    unless the terrain says otherwise, the quarry is gone.
  ruling: A lunge is `attack` on foot at Lead 1, resolved like a mounted attack (L26).
  gist: 0 is caught. The threshold, usually 5, is escape.
  topics: [lead, distance, threshold, escape, lunge]

- id: L2
  section: The pursuit
  title: The starting Lead
  text: >-
    Someone who breaks off a fight starts at 1, and someone with a head start at 2 or 3. A hider who
    is found starts at 0, and someone seen from far off at 3 or 4.
  ruling: >-
    The default is 2. A start at 0 is a capture, and opens on the pursuer's tackle (L14). A start at
    or past the threshold is refused.
  gist: 1 from a fight, 2 or 3 with a head start, 3 or 4 if seen from afar, 0 if found hiding.
  topics: [start, head start]

- id: L3
  section: The pursuit
  title: The round
  text: >-
    The side with the higher initiative acts, then the other; the terrain takes effect, and
    endurance is checked. Sprinting is free, and the special actions go beyond it.
  ruling: >-
    A turn is one action, so a special action replaces the Sprint. A side has its best member's
    initiative, and the quarry goes first on a tie. Capture and escape are looked for after every
    action.
  gist: Higher initiative first, one action each; then terrain; then endurance.
  topics: [round, turn, initiative, order]

- id: L4
  section: The pursuit
  title: Sprint
  text: >-
    Both sides roll Forma + Athletics, or Anima + Pursuit in a hunt over a long distance. Each full
    4 points between the totals move the Lead one step the winner's way.
  ruling: >-
    The game's text never names its dice. Ours are 2D6 + attribute + skill, meeting a TN on a tie;
    `dice` sets others. "+1 die" rolls one more and keeps the best, Disadvantage keeps the worst,
    and the two cancel. Each side's Sprint is one opposed check, which either side can win, and is
    what the other rules mean by a pursuit check.
  gist: Opposed Forma + Athletics. Each full 4 points move the Lead 1 the winner's way.
  topics: [sprint, check, margin, opposed, hunt, 2d6, disadvantage]

- id: L5
  section: The pursuit
  title: When not to play it out
  text: >-
    If the pursuer is much slower, just tell of the escape. If the quarry is, allow one try at
    hiding or trickery.
  ruling: This is advised at set-up when one side has twice the other's pace, and never enforced.
  topics: [slower, advice]

- id: L6
  section: The quarry's actions
  title: Find Cover
  text: >-
    Anima + Stealth against the pursuer's Anima + Notice. Winning is worth 2 Lead, and the pursuer
    has to find the quarry again. Losing costs 1.
  ruling: In any opposed special action, a tie goes against whoever tried it.
  gist: >-
    Anima + Stealth against Anima + Notice: +2 Lead and out of sight, or −1.
  topics: [cover, hide, stealth, tie]

- id: L7
  section: The quarry's actions
  title: Create Obstacle
  text: >-
    Forma + Athletics at TN 10 puts something in the way. A pursuer who cannot get over it falls
    behind.
  ruling: >-
    The main pursuer makes the same check as their next turn begins, and a failure adds 1 Lead. A
    rider jumps it instead (L26).
  gist: Forma + Athletics, TN 10. The pursuer makes the same check, or it is +1 Lead.
  topics: [obstacle]

- id: L8
  section: The quarry's actions
  title: Dangerous Leap
  text: >-
    Forma + Athletics at TN 12 or higher. Making it is worth 2 Lead. Missing it costs a Wound and
    leaves the Lead alone.
  ruling: It is open on rooftops, and anywhere else that the game master offers a gap, with `--tn`.
  gist: >-
    Forma + Athletics, TN 12 or more: +2 Lead, or 1 Wound.
  topics: [leap, jump, gap]

- id: L9
  section: The quarry's actions
  title: Blend Into Crowd
  text: >-
    Where there are people, Umbra + Deception at TN 12 ends the pursuit. A failure gives the pursuer
    an extra die in the next round.
  ruling: The die counts on all the main pursuer's checks in that round, but for terrain and endurance.
  gist: >-
    Among people. Umbra + Deception, TN 12: escape, or the pursuer gains a die.
  topics: [blend, crowd, deception]

- id: L10
  section: The quarry's actions
  title: Ambush Turn
  text: >-
    As the pursuer comes up, the quarry turns on them: Umbra + Ambush against Anima + Notice. If the
    pursuer is beaten, hunter and hunted change places.
  ruling: >-
    It needs Lead 1 or 2. After a success the game master says how the fight went. A win swaps the
    sides at Lead 1, with the winner as main pursuer; a loss, or a failed ambush, is Lead 0.
  gist: >-
    At Lead 1 or 2. Umbra + Ambush against Anima + Notice: a fight to swap roles, or Lead 0.
  topics: [ambush, fight, reverse, swap]

- id: L11
  section: The pursuer's actions
  title: Track
  text: >-
    A pursuer who has lost sight rolls Anima + Survival at TN 10 to take up the pursuit again. On a
    failure the quarry gains 1 Lead.
  ruling: Until then the pursuer has no other way to close, and the quarry's Sprint cannot lose Lead.
  gist: >-
    Anima + Survival, TN 10: in sight again, or +1 Lead.
  topics: [track, sight, survival]

- id: L12
  section: The pursuer's actions
  title: Take Shortcut
  text: >-
    Anima + Navigation at TN 12 earns +2 on the pursuit check. A wrong turning gives the quarry 2
    Lead.
  ruling: That pursuit check is made at once.
  gist: >-
    Anima + Navigation, TN 12: a Sprint at +2, or +2 Lead.
  topics: [shortcut, navigation]

- id: L13
  section: The pursuer's actions
  title: Ranged Attack
  text: >-
    A shot is an ordinary attack at Lead 1 or 2, and at Disadvantage from 3. A hit takes away 1 Lead
    for every 2 Wounds.
  ruling: >-
    It is Forma + Ranged against the target's `defense`, 10 by default, and needs a sheet that states
    `damage` in Wounds. Each hit is counted by itself, and an odd Wound is dropped.
  gist: Disadvantage from Lead 3. Every 2 Wounds take 1 Lead.
  topics: [shoot, ranged, damage, defense]

- id: L14
  section: The pursuer's actions
  title: Tackle
  text: >-
    At Lead 0 or 1, opposed Forma + Athletics grapples the quarry. If it fails, both go down and the
    quarry gains 1 Lead. Lead 0 is a capture, after which the pursuer may tackle or fight.
  ruling: >-
    That tackle is the one step allowed after the end, and missing it reopens the pursuit at Lead 1.
    A pursuer who grapples one of several stays with the captive; one who only closes to 0 runs on.
  gist: >-
    At Lead 0 or 1. Opposed Forma + Athletics: a grapple, or +1 Lead.
  topics: [tackle, grab, grapple, caught, capture]

- id: L15
  section: The pursuer's actions
  title: Call for Help
  text: >-
    Where there are people, Umbra + Persuasion at TN 8 gets bystanders to hinder the quarry, for +2
    on the caller's next check.
  ruling: That may be the roll against the quarry's own action, but not terrain or endurance.
  gist: >-
    Among people. Umbra + Persuasion, TN 8: +2 on the next check.
  topics: [call, bystanders, persuasion]

- id: L16
  section: Terrain and endurance
  title: Terrain
  text: >-
    Escape takes Lead 6 on open plains, which have nowhere to hide; 5 in urban streets or water; 4
    in dense forest (+2 to hide, −1 to Sprint), on rooftops, on a climb or underground, but 6 at a
    dead end; and 3 in a crowd or market. Modifiers apply to both sides.
  ruling: >-
    Streets, crowds and markets are populated. Open plains allow no cover, ambush, obstacle, leap or
    shortcut. A sheet can have a Sprint modifier of its own for a terrain, and a scenario can define
    terrains.
  gist: >-
    Escape at 6 on plains or at a dead end; 5 in streets or water; 4 in forest, on roofs, on a climb
    or underground; 3 in a crowd.
  topics: [terrain, plains, forest, streets, rooftops, market]

- id: L17
  section: Terrain and endurance
  title: Darkness, water and heights
  text: >-
    Light is needed underground. Water halves everyone's speed, and armor there can kill. Climbers
    roll Athletics every round, and a fall hurts.
  ruling: >-
    Everyone has light unless their sheet says not, and checks without it are at Disadvantage. After
    the turns, each climber and each armored swimmer makes Forma + Athletics at TN 10 or takes a
    Wound. Half speed on both sides changes no check.
  topics: [light, underground, water, armor, climbing, vertical]

- id: L18
  section: Terrain and endurance
  title: Changing terrain
  text: The quarry may lead the pursuit onto different ground, whose modifiers then apply.
  ruling: >-
    It is a Sprint toward terrain that the game master offers. Everyone on that trail is in the new
    terrain from that round's terrain step. A Lead that would already be an escape there drops to one
    short of it.
  gist: A Sprint. The new ground counts from the end of the round.
  topics: [change, ahead]

- id: L19
  section: Terrain and endurance
  title: Endurance
  text: >-
    In every round after the fifth, everyone passes a Forma check at TN 10 or gains 1 Exhaustion.
    From 3, pursuit checks are at −2. At 5 they collapse, and have lost.
  ruling: >-
    The check is Forma alone, without the −2. If both sides collapse in the same round, the quarry
    escapes.
  gist: From round 6, Forma at TN 10 or +1 Exhaustion. −2 at 3; collapse at 5.
  topics: [endurance, exhaustion, collapse]

- id: L20
  section: Terrain and endurance
  title: Other ways to end
  text: >-
    A barrier that cannot be passed ends the pursuit, unless another way is found. So does a third
    party who steps in, a parley that both sides want, or a death by the terrain.
  ruling: >-
    `parley` takes a turn, and the offer stands until the caller's next; the other side accepts with
    its own `parley`. The rest are the game master's word: `impasse`, `intervene` and `perish`.
  topics: [parley, impasse, intervene, perish, barrier, negotiation, death]

- id: L21
  section: Groups
  title: Several quarries
  text: >-
    Each quarry has a Lead, or all share one and go at the slowest one's pace. If they part, the
    pursuers must pick a trail or divide.
  ruling: >-
    With one Lead, the slowest takes the group's turn and makes its rolls. Splitting is free, and
    each pursuer chooses at once. A quarry whom nobody follows escapes. Changing trails later takes a
    pursuer's turn.
  gist: A Lead each, or one at the slowest pace. Whoever is not followed escapes.
  topics: [group, split, follow, together]

- id: L22
  section: Groups
  title: Several pursuers
  text: >-
    One main pursuer rolls. The others assist, for an extra die, or do something of their own, and
    any who get ahead are blockers.
  ruling: >-
    The first listed on a trail is its main pursuer, whose Sprint is one roll, compared with each
    quarry's. Pursuers act from the last listed to the first. Help is one die at most, for the main pursuer's own action in that
    round. Only flanking gets anyone ahead.
  gist: One rolls. A helper gives +1 die, or acts alone.
  topics: [assist, help, main pursuer]

- id: L23
  section: Groups
  title: Flanking
  text: >-
    A second pursuer may try a Navigation check to cut the quarry off. If it works, the escape
    threshold falls by 1 and the quarry has a blocker to deal with.
  ruling: >-
    The check is Anima + Navigation at TN 12, and succeeds once for each pursuer and quarry. The
    threshold shifts by 1 at most, and never below 2. A blocked quarry's Lead stops one short of
    escape. Getting past takes a turn and opposed Forma + Athletics, and failing costs 1 Lead. A
    lower threshold helps the quarry and may be a misprint, so `flanking: raises` reads it the other
    way.
  gist: >-
    Anima + Navigation, TN 12: a blocker, and the threshold falls by 1.
  topics: [flank, blocker, get-past]

- id: L24
  section: Groups
  title: The rearguard
  text: One quarry may stop and fight the pursuers, which gives the others 2 Lead.
  ruling: The rearguard counts as caught, unless the game master says otherwise with `fate`.
  gist: One stays to fight, and the rest gain 2 Lead.
  topics: [rearguard]

- id: L25
  section: Mounts and Wounds
  title: Being faster
  text: >-
    The faster mount adds to pursuit checks: +3 at twice the speed or more, +2 at one and a half
    times, and +1 for any lesser edge.
  ruling: >-
    This holds for anyone with a `pace`. Unless stated, a pace is 1 on foot and 2 on a mount.
  gist: Any edge +1; one and a half times +2; twice +3.
  topics: [pace, speed, mount, faster]

- id: L26
  section: Mounts and Wounds
  title: Riders' actions
  text: >-
    A rider can attack at Lead 2 or less. Jumping a barrier is Forma + Animal Handling at TN 10, and
    otherwise the mount refuses or falls. At Lead 0 or 1, opposed Athletics unseats a rider, who takes
    a Wound and gives up 1 Lead. Pushing a mount adds +2 to the check, and 1 to its Exhaustion.
  ruling: >-
    A mounted attack is resolved like a shot (L13), with Forma + Melee. A refusal moves the Lead 1
    against the rider, and a fall (`--falls`) also costs a Wound and the saddle. Jumping the quarry's
    obstacle takes no turn. A mount gives −2 from Exhaustion 3, and at 5 leaves its rider on foot.
  gist: >-
    Attack at Lead 2; jump at TN 10; unseat at Lead 1; spur for +2 and 1 Exhaustion to the mount.
  topics: [attack, vault, unseat, spur, horse, rider]

- id: L27
  section: Mounts and Wounds
  title: Going down
  ruling: >-
    At `max_wounds`, 3 by default, a person is down. A quarry is then caught, and a pursuer is out.
  gist: Down at 3 Wounds, unless the sheet says otherwise.
  topics: [wounds, down]
