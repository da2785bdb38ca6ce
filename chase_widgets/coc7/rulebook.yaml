- id: D1
  section: Dice and characters
  title: Success levels
  text: >-
    Roll 1D100 and hope for a low number. No more than the skill is a Regular success, no more than
    half of it a Hard one, and no more than a fifth an Extreme one; fractions are dropped. A 01 is a
    critical, the best level. A 100 always fails, as a fumble. If you needed less than 50, anything
    from 96 up is a fumble too: a Hard roll on a skill of 55 needs 27, so 96 fumbles it.
  ruling: The log names a fumble, but it costs no more than any other failure.
  gist: Roll 1D100 at or under the skill; half of it is Hard, and a fifth is Extreme.
  topics: [success, regular, hard, extreme, critical, fumble, difficulty, check]

- id: D2
  section: Dice and characters
  title: Bonus and penalty dice
  text: >-
    For each such die, roll one more tens die. Read every tens die with the same units die, where 00
    and 0 make 100. With bonus dice the lowest reading counts, and with penalty dice the highest. A
    bonus die and a penalty die remove each other.
  ruling: After that, no roll has more than two of either.
  gist: Roll an extra tens die, and keep the best (bonus) or the worst (penalty). Two at most.
  topics: [bonus die, penalty die, bonus, penalty]

- id: D3
  section: Dice and characters
  title: Opposed rolls
  text: >-
    Both roll, and the better level of success takes it. At the same level the better skill does. If
    the skills match as well, each rolls 1D100 again and the smaller number wins.
  topics: [opposed, tie]

- id: D4
  section: Dice and characters
  title: No pushing
  text: >-
    A failed roll cannot be pushed during a chase. Where the obstacle is still there, you can spend
    another action on it.
  gist: A failed roll is never pushed.
  topics: [push, pushed roll]

- id: D5
  section: Dice and characters
  title: Derived values
  text: >-
    Hit points are a tenth of CON + SIZ, without the fraction. STR + SIZ sets the damage bonus and
    Build: both are -2 up to 64, -1 up to 84 and 0 up to 124; then 1D4 and Build 1 up to 164, 1D6
    and Build 2 up to 204, and one more 1D6 and point of Build for every 80 beyond. MOV is 8, or 9
    when STR and DEX are each above SIZ, or 7 when each is below it. It drops by 1 in one's forties,
    by 2 in one's fifties, and so on. Whatever a sheet states is used as it is.
  topics: [hit points, hp, build, damage bonus, mov, age]

- id: D6
  section: Dice and characters
  title: Base skills
  text: >-
    A skill that is not on the sheet has its base value. That is half of DEX for Dodge; 30 for First
    Aid; 25 for Brawl, Rifle/Shotgun and Spot Hidden; 20 for Climb, Drive Auto, Handgun, Jump,
    Listen, Stealth, Swim and Throw; 10 for Navigate and Track; 5 for Ride; and 1 for Locksmith.
  ruling: >-
    A missing characteristic is taken as 50, and the person's card says so. A skill that is on no
    sheet and has no base value is treated as a typing mistake: it is refused, and the nearest name
    is suggested.
  topics: [skill, base skill, assumed, characteristic]

- id: D7
  section: Dice and characters
  title: Wounds
  text: >-
    Losing at least half of your full hit points to a single hit (6, if you have 11) is a major
    wound, and you pass out unless you make a CON roll. You are down when you pass out or have no
    hit points left, and dead when a single hit is more than your full hit points. Armor is
    subtracted from the damage of an attack.
  ruling: >-
    Armor is no help against a fall or a crash. A pursuer who goes down takes no further part, and
    makes no catch. A quarry who goes down is counted as caught, even in a safe place, but lies
    where they fell, which for a driver is beside the vehicle. Until a pursuer gets there, an ally can carry them or give first aid, and they
    are in the chase again; someone who falls in a pursuer's location is past such help. A quarry
    who passes out while being driven or carried stays in the chase with that ally.
  topics: [wound, major wound, damage, unconscious, down, dead, armor, rescue]

- id: E1
  section: Establishing the chase
  title: Speed rolls
  text: >-
    Before the chase, everyone who moves under their own power rolls CON, and every driver rolls
    Drive Auto. Passengers do not roll. An Extreme success or a critical adds 1 to MOV, a failure
    takes 1 off, and any other success leaves it alone. That MOV is kept until the chase is over.
  ruling: A sheet can give the result as `speed`, and then no roll is made for it at the start.
  gist: CON on foot, Drive Auto at the wheel, once. Extreme is +1 MOV, and a failure is −1.
  topics: [speed, speed roll, adjusted mov, start]

- id: E2
  section: Establishing the chase
  title: Outrunning the pursuit
  text: >-
    There is a chase only if the pursuit can keep up. Any quarry whose adjusted MOV beats that of
    every pursuer gets away before the first round. After that, any pursuer who is slower than all
    of the remaining quarry drops out.
  ruling: "With `outrun: false` in the scenario, nobody is removed in either way."
  gist: >-
    A quarry faster than every pursuer is gone. Then a pursuer slower than every quarry drops out.
  topics: [outrun, left behind, faster]

- id: E3
  section: Establishing the chase
  title: Starting places
  text: >-
    Put the slowest pursuer at the rear, and each other pursuer one location further on for each
    point of MOV they have over that one. Two locations beyond the leading pursuer goes the slowest
    quarry (one location, with `gap: 1`), and the other quarry are spread ahead by MOV in the same
    way.
  ruling: >-
    The rear is the first location of the route, unless `start` says where the slowest quarry is.
    Nobody rolls for an obstacle that they start beyond, and it stays as it is. If the line-up does
    not fit, or would start someone in a safe place, it slides back onto clear locations that are
    added before the route. `at` puts a person exactly where it says, and a quarry whom it puts in a
    safe place has escaped. A person marked `waiting`, such as a driver with the engine running, is
    left out of the speed rolls, the line-up and the count of actions, has one action a round, and
    joins as a latecomer (E6) on first moving.
  gist: Each side spreads out by MOV. The slowest quarry is two ahead of the foremost pursuer.
  topics: [placement, gap, waiting, cut to the chase]

- id: E4
  section: Establishing the chase
  title: Movement actions
  text: >-
    The slowest person in the chase has one movement action a round. Everyone else has one more for
    each point of adjusted MOV above that person's: MOV 5, 6 and 7 give 1, 2 and 3 actions.
  ruling: Anyone who got away or dropped out at the start (E2) is ignored in finding the slowest.
  gist: 1 + your MOV − the slowest MOV, every round.
  topics: [actions, movement actions, baseline, slowest]

- id: E5
  section: Establishing the chase
  title: Turn order
  text: The highest DEX acts first, and so on down. Equal DEX is settled by an opposed DEX roll (D3).
  ruling: >-
    That roll is made once for the whole chase. When three or more are tied, they all roll, and can
    come out in any order.
  gist: Highest DEX first.
  topics: [order, turn order, initiative, dex]

- id: E6
  section: Establishing the chase
  title: Joining and leaving
  text: >-
    Whoever joins a chase under way makes a speed roll. If that makes them the slowest, all movement
    actions are counted again from their MOV. When someone leaves, the counts stay as they are.
  ruling: A new count takes effect on each person's next turn, and does not alter one in progress.
  gist: A new slowest makes everyone recount. Someone leaving does not.
  topics: [join, latecomer, leave, recount]

- id: E7
  section: Establishing the chase
  title: Changing how you travel
  text: >-
    Taking the wheel, or leaving a vehicle to run, calls for a new speed roll and a new count of
    movement actions. Swimming, flying and riding each have their own MOV. A swimmer has half of
    their usual MOV unless the sheet says otherwise, and a rider's speed roll is Ride.
  ruling: >-
    The change takes one action and is the last thing done that turn. Actions are then counted from
    the slowest person who is still in the chase and is not a passenger. Getting in as a passenger
    also takes one action and ends the turn, but needs no roll and changes nobody's count. Nobody
    can get into a vehicle that is occupied by the other side, or by someone who has left the chase.
    What happens to a vehicle, escape or capture, happens to all who ride in it, and they cannot be
    grabbed while it is moving. In one that is waiting, or has no driver, they can.
  gist: A new speed roll, and a recount.
  topics: [mode, drive, board, alight, swim, fly, ride, switch]

- id: M1
  section: The round
  title: Moving
  text: >-
    Going to the next location, when nothing is in the way, takes one movement action. You may
    always choose to stay where you are.
  ruling: >-
    Actions cannot be saved for a later round. The turn passes on without being asked once you have
    no action, attack or free shot left.
  gist: One action, one location.
  topics: [move, end turn, end-turn, turn]

- id: M2
  section: The round
  title: Delaying
  text: You may hold your turn, and take it after someone who has yet to act in this round.
  ruling: >-
    You must decide before you move or attack. The usual order returns in the next round.
  topics: [delay, wait, hold]

- id: M3
  section: The round
  title: Other deeds
  text: Casting a spell, or doing anything else that takes time, uses up movement actions.
  ruling: >-
    Describe the deed in your own words with `act`. It takes one action unless you give another
    cost, and has a roll if you name a skill. The game master applies whatever comes of it.
  topics: [act, spell, deed]

- id: M4
  section: The round
  title: Forks
  text: >-
    A route can divide, and whoever leads picks the way. Some ways are too tight for a vehicle.
  ruling: >-
    Everyone picks a way for themselves, and may also go back the way they came. Branches can meet
    again. The distance between two people is the least number of moves from one to the other.
  topics: [fork, branch, turn back, foot only, distance, route]

- id: M5
  section: The round
  title: Building the route as you go
  text: The Keeper needs only a few locations ready, and adds more as the chase comes near them.
  ruling: >-
    Running out of route does not get anyone away. The tracker asks what the next location is.
  topics: [add location, end of the route, location]

- id: M6
  section: The round
  title: Splitting up and carrying
  text: The members of a group can go separate ways, stay behind to cover the rest, or carry each other.
  ruling: >-
    Picking up an ally in your location takes one action, and makes them a passenger (V3). Putting
    them down takes none, and if they are awake they make a new speed roll. You carry one person at
    a time, and keep your MOV unless the Keeper gives another with `--mov`. A driver takes the ally
    aboard instead.
  topics: [carry, drop, split, rear guard]

- id: M7
  section: The round
  title: Risks are known beforehand
  text: >-
    Players learn what an obstacle asks for, how hard it is and what it may cost before they decide
    to take it on. One marker can stand for several people who are together and want the same thing.
  topics: [marker, obstacle]

- id: H1
  section: Hazards and barriers
  title: Hazards
  text: >-
    A hazard sits on the way from one location to the next, and names a difficulty and one or more
    skills. Crossing takes the usual one action and a roll on one of those skills. You reach the far
    side however the roll goes.
  ruling: >-
    Unless you name a skill, you roll the listed one that gives you the best chance. Drive Auto is
    of no use without a vehicle: where a hazard lists nothing else, those on foot roll DEX.
  gist: One action and a roll. You cross whether you pass or fail.
  topics: [hazard, cross]

- id: H2
  section: Hazards and barriers
  title: Failing a hazard
  text: >-
    If you fail, you take any damage that the hazard does, and lose 1D3 movement actions on top of
    the one you spent. Those you cannot pay now are owed, and come out of your coming turns.
  ruling: >-
    The dice are rolled in this order: the skill, the damage, CON if the wound is major, and the
    lost actions.
  gist: Its damage, and 1D3 more actions. What you cannot pay is owed.
  topics: [debt, lost actions, owe, failure]

- id: H3
  section: Hazards and barriers
  title: Caution
  text: >-
    Before you roll, you may slow down. Each extra movement action that you spend gives a bonus die,
    up to two.
  gist: One or two extra actions buy as many bonus dice.
  topics: [caution, careful, cautious]

- id: H4
  section: Hazards and barriers
  title: Another way across
  text: Players may suggest a skill other than the listed ones, if it suits the scene.
  ruling: >-
    `move --skill` takes any skill, with any difficulty, for that one try. The obstacle's own
    difficulty holds if you give none.
  topics: [another skill, alternative, propose]

- id: H5
  section: Hazards and barriers
  title: Sudden hazards
  text: >-
    The players or the Keeper may ask for a group Luck roll, which the investigator with the least
    Luck makes. If it succeeds, the players put a new hazard where it suits them; if not, the Keeper
    puts one where it hurts. Such a hazard is usually Regular. Neither side may ask twice running.
  ruling: Asking costs no action. Only investigators who are still in the chase are considered.
  gist: >-
    The lowest Luck rolls. On a success the players place it, otherwise the Keeper. Take turns to
    call.
  topics: [luck, sudden hazard]

- id: H6
  section: Hazards and barriers
  title: Throwing an obstruction
  text: A passenger can toss something out to hinder whoever follows.
  ruling: >-
    Anyone can do this, for one action, with a roll only if the Keeper names a skill. The result is
    a Regular hazard, crossed with Dodge or Drive Auto. It cannot go on a way that has an obstacle
    already.
  topics: [obstruct, obstruction, throw]

- id: H7
  section: Hazards and barriers
  title: Random terrain, and how much it hurts
  text: >-
    To make up the next stretch, roll 1D100: it is clear up to 59, has a Regular hazard from 60, a
    Hard one from 85 and an Extreme one from 96. Harm to a person comes in six sizes: minor 1D3,
    moderate 1D6, severe 1D10, deadly 2D10, terminal 4D10 and splat 8D10.
  topics: [random, terrain, damage tiers]

- id: B1
  section: Hazards and barriers
  title: Barriers
  text: >-
    Nobody gets beyond a barrier without overcoming it, destroying it or going round, and there may
    be several ways to overcome it. Each try takes one action, and can be made with caution (H3).
    Succeed, and you are in the next location. Fail, and you stay where you were, suffer any damage
    or lost actions that the barrier lists, and may try again.
  ruling: >-
    A failure costs nothing more unless the barrier says so. Some solutions, such as climbing, get
    only you across. One that `opens` the barrier, such as picking its lock, clears the way for
    everybody. A driver can use only the vehicle's own skill or a solution that opens the barrier.
  gist: One action a try. You cross only on a success.
  topics: [barrier, opens, door, lock]

- id: B2
  section: Hazards and barriers
  title: Breaking a barrier
  text: >-
    If a barrier has hit points, you can simply roll damage against it, at one action a blow. It
    keeps the damage, whoever dealt it, and is gone at 0. On foot, you then need another action to
    go through.
  gist: One action a blow, with no attack roll. The damage stays.
  topics: [break, smash]

- id: B3
  section: Hazards and barriers
  title: Driving through a barrier
  text: >-
    A vehicle hits a barrier for 1D10 for each point of its Build. If that is not enough to destroy
    the barrier, the vehicle is a wreck. If it is, the vehicle suffers half of the barrier's
    last hit point total as damage, and the pieces may be a hazard to whoever comes next.
  ruling: >-
    The half is rounded down, and the vehicle ends up on the far side. The pieces are a Regular
    hazard unless the barrier's `debris` says otherwise, crossed on foot with Dodge. The occupants are not hurt.
  gist: 1D10 per Build. Break it and take half its hit points; fail, and be wrecked.
  topics: [debris, roadblock, smash through]

- id: C1
  section: Conflict
  title: Attacking
  text: >-
    To strike someone you must be in their location. A firearm can hit further off, if the target is
    in range and in sight. Attacking takes one movement action and can be begun once a turn. That
    action pays for every attack that you normally have in a round.
  ruling: >-
    A firearm reaches three locations unless its `range` says otherwise. Maneuvers, rams and both
    kinds of gunfire all count as the turn's attack. Any of several attacks may be a maneuver, but
    those not yet made are lost if you move on.
  gist: One action, once a turn. Melee needs the same location.
  topics: [attack, range, melee, attacks]

- id: C2
  section: Conflict
  title: Dodging and fighting back
  text: >-
    Someone attacked in melee chooses to dodge or to fight back, and needs no action for it. Both
    roll, and the better level of success wins. At equal levels a dodge succeeds, but fighting back
    does not; if both fail, nobody is hurt. An attacker's Extreme success does the most that the
    weapon and the damage bonus can, plus one more roll of the weapon if it impales. Fighting back
    only ever does rolled damage. Nobody rolls against a shot. Bare hands do 1D3 plus the damage
    bonus, to people and barriers alike.
  gist: Always allowed, and free. A dodge wins ties; fighting back loses them.
  topics: [dodge, fight back, fight-back, reply, impale, extreme damage, unarmed]

- id: C3
  section: Conflict
  title: Stopping to shoot
  text: >-
    Someone on foot can stand still for the turn and spend one action to fire as in any combat
    round: once with a rifle, or up to three times with a handgun. When more than one shot is fired,
    each has a penalty die.
  gist: One action, and no moving this turn. Two or three shots take a penalty die each.
  topics: [shoot, gun, firearm, shots]

- id: C4
  section: Conflict
  title: Shooting on the move
  text: You can fire as you run or drive. It takes no action, but every shot has an added penalty die.
  ruling: >-
    You must have moved in this turn already, or be in a moving vehicle, and in either case `shoot`
    means this kind of shot. The turn stays open for it after your last action. A passenger's shot
    has the penalty die too, and is their one deed of the round.
  gist: No action, and one more penalty die.
  topics: [moving shot, on the move, run and gun]

- id: C5
  section: Conflict
  title: Shooting at tires
  text: >-
    Aiming at a tire adds a penalty die, and only a weapon that impales can harm one. The tire stops
    3 points of each hit, and bursts once 2 have got through. The vehicle then loses a point of
    Build.
  ruling: Damage that does not burst a tire is remembered for the next hit.
  gist: One more penalty die. Armor 3; 2 damage bursts it, for 1 Build.
  topics: [tire, tyre]

- id: C6
  section: Conflict
  title: Maneuvers
  text: >-
    A maneuver is a Brawl attack, answered like any other (C2), that achieves something in place of
    damage. A trip or a shove is like failing a hazard: the target loses 1D3 movement actions, and
    is hurt if the scene calls for it. You may name another goal instead. Against a target of
    greater Build you take a penalty die for each point of difference, and at three points you
    cannot try.
  ruling: >-
    A trip hurts only if you give it `--damage`, which against a driver is rolled as a crash (V7). A
    passenger has no actions to lose, and cannot be tripped. The Keeper applies a goal of your own.
    For a grab, the target's own Build counts, and not that of a vehicle they sit in.
  gist: >-
    A trip costs the target 1D3 actions. A penalty die per point of Build that they have over you.
  topics: [maneuver, manoeuvre, trip, shove]

- id: C7
  section: Conflict
  title: Catching someone
  ruling: >-
    Drawing level with a quarry does not catch them, and either can run past the other. It takes a
    successful maneuver to `grab` them, unless they go down or the Keeper declares it. In a scenario
    with `catch: contact`, being in a pursuer's location is enough, after any damage from the move
    and any search for the hidden (X1); but nobody is caught that way in a safe place. A pursuer who
    catches someone has their hands full and chases no further. When a quarry merely goes down, all
    the pursuers carry on.
  gist: >-
    Drawing level is not enough: it takes a grab.
  topics: [grab, catch, caught, capture, contact]

- id: V1
  section: Vehicles
  title: Accelerating
  text: >-
    A driver can cover up to five locations with a single action. Going two or three puts a penalty
    die on each hazard along the way, and going four or five puts two. You say how far before you
    set off and must go all of it, except that failing a hazard halts you just beyond that hazard.
  ruling: >-
    Caution cannot be used at such speed. If you come to a barrier, a fork or the end of the known
    route, play pauses for you to choose: brake, go on with the same penalty, or ram the barrier
    (B3). You cannot turn round without braking. A quarry stops on reaching a safe place.
  gist: >-
    One action: 2 or 3 locations with a penalty die on hazards, 4 or 5 with two.
  topics: [accelerate, acceleration, stop, brake]

- id: V2
  section: Vehicles
  title: Visibility
  text: How far ahead a driver can see depends on the place, and may be only a few locations.
  ruling: >-
    `visibility` is that number, and the players' view shows nothing beyond it. A driver is free to
    accelerate further than that.
  topics: [visibility, sight, fog]

- id: V3
  section: Vehicles
  title: Passengers
  text: >-
    Passengers make no speed roll and get no movement actions, but each still has a turn at their
    DEX and does one thing in it. They might shoot, throw something, navigate, use a skill, see to
    the objective, or give first aid, which restores 1 hit point.
  ruling: >-
    Anyone but the driver of a moving vehicle can give first aid, for one action, to themselves or
    an ally within reach. A success also wakes the patient.
  gist: No speed roll and no movement actions, but one deed each round.
  topics: [passenger, first aid, first-aid, heal]

- id: V4
  section: Vehicles
  title: Navigating
  text: >-
    A passenger can help the driver by rolling Navigate or Spot Hidden. After a success, the next
    acceleration has one penalty die fewer. More successes add nothing to that.
  gist: Navigate or Spot Hidden takes a penalty die off the next acceleration.
  topics: [navigate, navigator]

- id: V5
  section: Vehicles
  title: Ramming
  text: >-
    Vehicles fight as people do (C1, C2, C6), but the drivers roll Drive Auto to attack and to
    dodge. A ram does 1D10 damage for each point of the vehicle's Build. Half of that, rounded down,
    comes back on the rammer, who cannot lose more Build by it than the target had.
  ruling: >-
    Ramming a passenger means ramming their vehicle. A ram between vehicles hurts nobody inside
    them. A driver who fights back does so by ramming. Someone on foot takes a ram as hit points,
    and their own Build limits the recoil.
  gist: Drive Auto against Drive Auto. 1D10 per Build, and half comes back.
  topics: [ram, collision, recoil]

- id: V6
  section: Vehicles
  title: Damage to vehicles
  text: >-
    Every complete 10 points of damage from one incident take a point of Build from a vehicle, and
    what is left over is forgotten. Once it is down to half its original Build, rounded down, the
    driver has a penalty die on Drive Auto. With no Build left it is a wreck.
  ruling: Those in a wreck continue on foot, each with a new speed roll (E7).
  gist: Each full 10 damage takes 1 Build. A penalty die at half; a wreck at 0.
  topics: [wreck, wrecked, impaired, vehicle damage]

- id: V7
  section: Vehicles
  title: Crashes
  text: >-
    Drivers roll Drive Auto for hazards. Failing one takes Build from the vehicle: 1D3-1 if it was
    Regular, 1D6 if Hard and 1D10 if Extreme, or the hazard's own damage dice if it has any.
    Everyone aboard loses hit points by the same dice. Against attacks, they have the vehicle's
    armor.
  ruling: >-
    The dice are rolled once for the vehicle, and then again for each occupant, the driver first.
    The difficulty that counts is that of the failed roll. A barrier's own damage is dealt to a
    vehicle in the same way. Anyone who ends up in a safe place is safe, whatever became of the
    vehicle or its driver.
  topics: [crash, driving hazard]

- id: V8
  section: Vehicles
  title: Stock vehicles
  text: >-
    These can be had by name, and are given here with MOV, Build and armor: economy car (13, 4, 1),
    standard car (14, 5, 2), deluxe car (15, 6, 2), sports car (16, 5, 2), pickup (14, 6, 2), truck
    (13, 7, 2), light motorcycle (13, 1, 0), heavy motorcycle (16, 3, 0) and horse (11, 4, 0).
  ruling: >-
    A horse is handled as a vehicle whose skill is Ride, and which has no tires. These figures, and
    those for rams, crashes and random terrain, were not checked against the rulebook itself. Where
    your book differs, put its figures in the scenario's `tables`.
  topics: [vehicle, car, horse, motorcycle, truck, tables]

- id: X1
  section: Ending
  title: Hiding
  text: >-
    A quarry who is far enough ahead, and has somewhere to do it, can try to hide. The Keeper says
    how hard that is. To hide a vehicle, one roll must succeed for both Stealth and Drive Auto. A
    pursuer who then fails Spot Hidden has lost them.
  ruling: >-
    You need to be at least one location from every pursuer. Hiding is a Stealth roll that takes one
    action and ends your turn, and if it fails you are simply still in view. Moving, trying a
    barrier or attacking gives your hiding place away. Only the first pursuer to reach you searches;
    if they succeed, you are found, though not yet caught (C7). If nobody has come after three
    rounds, you have escaped.
  gist: With a lead, roll Stealth. If the pursuer then fails Spot Hidden, you are away.
  topics: [hide, hiding, hidden, stealth, spot hidden, search]

- id: X2
  section: Ending
  title: Getting away
  text: >-
    A quarry has escaped on getting to a place where the pursuit cannot touch them, marked `safe`,
    or once there is no trail left to follow.
  ruling: >-
    The Keeper decides when the trail is lost. If the scenario sets `lose_trail`, it is also lost as
    soon as a quarry is that many locations from the nearest pursuer.
  gist: Reach a safe place, or leave no trail.
  topics: [escape, escaped, safe, lose trail, trail]
