"""Commands as people type them without the manual. The log has the one spelling of each."""

import pytest
from hotel import hotel, state
from pursuits import pursuit

from chase_widgets import Chase, ChaseError

ARMED = "set Vera weapons revolver, knife"
AT_THE_DOOR = "place Vera back stairs"
CORNERED = "place Cultist kitchen; end-turn"
TOM = "join Old Tom quarry --mov 8 --speed success"
CARS = """
quarry: {Jonah: {vehicle: pickup, dex: 70, speed: success, weapons: revolver}}
pursuers: {Crane: {vehicle: sports car, speed: success}}
route: [garage, lane, square, {barrier: roadblock, hp: 5}, bridge, {location: border, safe: true}]
"""


def logged(chase, typed):
    for command in typed.split(";"):
        step = chase.do(command)
    chase.undo()
    assert chase.do(step.command) is step
    return step.command


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("move fire escape", 'move --to "fire escape"'),
        ("run to the window", 'move --to "fire escape"'),
        ("go escape skill Jump", 'move --to "fire escape" --skill Jump'),
        ("end turn", "end-turn"),
        ("pass", "end-turn"),
        ("wait for the cultist", "delay Cultist"),
        ("hide hard", "hide --difficulty hard"),
        ("luck keeper", "luck --by keeper"),
        ("swim", "mode swim"),
        ("cast Wither Limb", 'act "cast Wither Limb"'),
        (f"{ARMED}; shoot", "shoot Cultist"),
        (f"{ARMED}; shoot at Cultist", "shoot Cultist"),
        (f"{ARMED}; shoot Cultist revolver --shots 2", "shoot Cultist --shots 2"),
        (f"{AT_THE_DOOR}; break door", "break"),
        (f"{AT_THE_DOOR}; attack the door", "break"),
        (f"{ARMED}; {AT_THE_DOOR}; shoot door", "break --weapon revolver"),
        (f"{CORNERED}; grab", "maneuver Vera --goal grab"),
        (f"{CORNERED}; trip Vera", "maneuver Vera --goal trip"),
        (f"{CORNERED}; maneuver Vera take the key", 'maneuver Vera --goal "take the key"'),
        (f"{CORNERED}; attack; fight back", "fight-back"),
        (f"{TOM}; place Old Tom back stairs", 'place "Old Tom" "back stairs"'),
        (f"{TOM}; place Tom in the alley", 'place "Old Tom" alley'),
        (f"{TOM}; fate old tom caught", 'fate "Old Tom" caught'),
        ("join Cultist 2; place Cultist 2 alley", 'place "Cultist 2" alley'),
        ("set Vera.hp 4", "set Vera hp 4"),
        ("set Vera.hp=4", "set Vera hp 4"),
        ("set locked door.difficulty=hard", 'set "locked door" difficulty hard'),
        ("set Locked Door.difficulty hard", 'set "locked door" difficulty hard'),
        ("set door.hp=4", 'set "locked door" hp 4'),
        ("join Dr. Pym; set Dr. Pym.Climb=60", 'set "Dr. Pym" Climb 60'),
        ("join Cultist 2; set Cultist 2.mov=9", 'set "Cultist 2" mov 9'),
        ("add location --random --safe", "add location --safe --random city"),
        ("add location gable; add location --random", "add location --random rooftops"),
        ("set Vera dex=70 con=60", 'set Vera dex "70 con 60"'),
        ("set Vera spot hidden 60%, hp -3", 'set Vera "Spot Hidden" "60 hp 8"'),
        ("set Vera name 7 hp 3", 'set Vera name "7 hp 3"'),
        ("rename wet tiles to steps to hell", 'set "wet tiles" name "steps to hell"'),
        ("set quarry objective get out", 'set chase quarry_objective "get out"'),
        ("add barrier gate after foyer hp 9", "add barrier gate --after foyer --hp 9"),
        ("add hazard storm damage --after foyer", 'add hazard "storm damage" --after foyer'),
        ("place Vera fire escape; move back", "move --to kitchen"),
        ("hurt vera d3", "damage Vera 1D3"),
        ("set Vera hp=4", "set Vera hp 4"),
        ("set Vera hp to 4", "set Vera hp 4"),
        ("set Vera hp -3", "set Vera hp 8"),
        ("set Vera hp -3; set Vera hp +2", "set Vera hp 10"),
        ("set Vera Climb +10", "set Vera Climb 50"),
        ("set Vera build -1", "set Vera build -1"),
        ("set catch contact", "set chase catch contact"),
        ("set alley safe", "set alley safe true"),
        ("set door hp 3", 'set "locked door" hp 3'),
        ("add hazard ice after foyer", "add hazard ice --after foyer"),
        ("add hazard ice --from foyer --to corridor", "add hazard ice --after foyer --before "
         '"service corridor"'),
        ("add location after alley", "add location --after alley"),
        ("add location after --safe", "add location after --safe"),
        ("fork foyer -> cellar", 'branch "foyer → cellar"'),
    ],
)  # fmt: skip
def test_in_the_hotel(typed, meant):
    assert logged(hotel(), typed) == meant


def test_undo_all_needs_no_dashes():
    chase = hotel()
    chase.move()
    assert chase.do("undo all") == "Undone: 2 steps"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ram roadblock", "break"),
        ("ram", "break"),
        ("place Crane square; ram", "ram Crane"),
        ("place Crane square; ram sports car", "ram Crane"),
        ("shoot --tyres", "shoot Crane --moving --tire"),
    ],
)
def test_at_the_wheel(typed, meant):
    assert logged(Chase.from_yaml(CARS, seed=1), f"start; {typed}") == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("run", "sprint"),
        ("find cover", "cover"),
        ("leap 14", "leap --tn 14"),
        ("set terrain water", "set chase terrain water"),
        ("set Ash forma -1", "set Ash forma -1"),
        ("set Ash wounds 1; set Ash wounds +1", "set Ash wounds 2"),
    ],
)
def test_in_a_pursuit(typed, meant):
    assert logged(pursuit(), typed) == meant


def test_a_turn_in_a_pursuit_can_go_by():
    chase = pursuit()
    assert chase.do("pass").ruling
    assert (chase.turn, chase["Ash"].lead) == ("Warden", 2)


@pytest.mark.parametrize(
    "typed",
    [
        "join Big Rex quarry --str 90 --siz 90",
        "join Big Rex --quarry str=90 siz=90",
        "join Big Rex {str: 90, siz: 90} --side quarry",
    ],
)
def test_join_takes_any_key_of_a_sheet(typed):
    chase = hotel()
    logged(chase, typed)
    assert (chase["Big Rex"].side, chase["Big Rex"].build) == ("quarry", 2)  # D5: 165 to 204


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("move 2", "A move is one location"),
        ("move --caution", "--caution needs a value"),
        ("81", "type roll 81"),
        ("set Vera", "which value of Vera"),
        ("set Vera hp", "value is missing"),
        ("set Vera Occult 60", r"set Vera skills \{Occult: 60\}"),
        ("set Vera weapons bazooka", "revolver, rifle, knife or club"),
        ("set Vera at alley", "use place"),
        ("act pray --skill Occult", r"skills \{Occult"),
        ("join Rex --strength 80", "strength"),
        ("branch cellar", "kitchen -> cellar"),
        ("attack door", "not next to the locked door"),
        ("maneuver door", "Type break"),
        ("undo 0", "from 1 up"),
    ],
)
def test_the_rest_say_what_to_type(typed, message):
    chase = hotel()
    before = state(chase)
    with pytest.raises(ChaseError, match=message):
        chase.do(typed)
    assert state(chase) == before


def test_undo_and_redo_take_a_number():
    chase = hotel()
    for _ in range(3):
        chase.end_turn()
    depths = [chase.do(c) and len(chase.log) for c in ("undo 2", "undo 9", "redo 3", "redo 9")]
    assert depths == [2, 0, 3, 4]


@pytest.mark.parametrize(
    ("typed", "rolling"),
    [("dice ask players", ["Vera"]), ("dice ask Vera, Cultist", ["Vera", "Cultist"])],
)
def test_table_dice_for_several(typed, rolling):
    chase = hotel()
    chase.do(typed)
    assert chase.view().frame["table_dice"] == rolling
