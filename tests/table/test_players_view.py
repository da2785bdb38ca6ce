"""Changing a secret changes nothing that the players' view is sent."""

from copy import deepcopy
from random import Random

import pursuits
import pytest
import shells
import tables

from chase_widgets import Chase, ChaseError
from chase_widgets.core.notation import quote
from chase_widgets.tracker import Projector

STEADY = {"mov": 8, "speed": "success"}
DOCKS = {
    "visibility": 2,
    "objectives": {"quarry": "reach the boat", "pursuers": "take the book"},
    "quarry": {"Vera": {"dex": 70, "hp": 11, **STEADY}},
    "pursuers": {"Cultist": {"dex": 50, "hp": 12, **STEADY}},
    "route": [
        *("shed", "wharf", "yard", "market", "pier", "jetty", "slip", "mole"),
        {"location": "boat", "safe": True},
    ],
}
# Vera starts in the yard, two ahead (E3), and ends in the market. She never sees past the jetty.
RUN = ["start", "move", "move", "end-turn", "move"]
ROOFS = {
    "rules": "lead",
    "quarry": {"Ash": {"forma": 2}},
    "pursuers": {"Warden": {"forma": 2}},
}


def sent(scenario, commands, **how):
    """Every message that the widget sends in a game, and all that a notebook keeps of it."""
    chase = Chase(scenario, **{"seed": 1, "folder": None} | how)
    widget = Projector(chase)
    found = [{key: value for key, value in widget.get_state().items() if key != "layout"}]
    widget._send = lambda message, buffers=None: found.append(message)
    for command in commands:
        chase.do(command)
    shown = widget._repr_mimebundle_()[0]
    widget.close()
    return [*found, {kind: shown[kind] for kind in shown if kind != shells.WIDGET}]


def edited(scenario, change):
    change(copy := deepcopy(scenario))
    return copy


def on_route(n, *items):
    return lambda scenario: scenario["route"].__setitem__(slice(n, n), items)


def of_cultist(**values):
    return lambda scenario: scenario["pursuers"]["Cultist"].update(values)


def seen(chase):
    return repr(chase.view_players())


LURKER = {"dex": 10, "at": "market", "waiting": True}
SECRETS = {
    "a hidden hazard ahead": on_route(4, {"hazard": "pit", "hidden": True, "foot_only": True}),
    "a hidden barrier ahead": on_route(5, {"barrier": "gate", "hp": 9, "hidden": True}),
    "an obstacle just out of sight": on_route(6, {"hazard": "nets"}),
    "more route": on_route(7, "dunes", {"location": "lot", "vehicles": "pickup"}),
    "less route": lambda s: s.update(route=s["route"][:6]),
    "a fork out of sight": lambda s: s.update(branches=[["jetty", "ladder", "mole"]]),
    "their hit points": of_cultist(hp=40),
    "their DEX": of_cultist(dex=5),
    "their other numbers": of_cultist(con=99, str=99, armor=3, attacks=2, skills={"Brawl": 90}),
    "their weapons": of_cultist(weapons={"knife": "1D4"}),
    "their objective": lambda s: s["objectives"].update(pursuers="feed the god"),
    "when the trail is lost": lambda s: s.update(lose_trail=9),
}


@pytest.mark.parametrize("secret", SECRETS)
def test_v2_a_secret_of_the_scenario_changes_nothing(secret):
    assert sent(edited(DOCKS, SECRETS[secret]), RUN) == sent(DOCKS, RUN)


@pytest.mark.parametrize(
    "change",
    [
        on_route(4, {"hazard": "pit"}),
        on_route(5, "dunes"),
        lambda s: s["quarry"]["Vera"].update(hp=12),
        lambda s: s.update(visibility=3),
    ],
)
def test_v2_what_is_no_secret_does_change_it(change):
    assert sent(edited(DOCKS, change), RUN) != sent(DOCKS, RUN)


@pytest.mark.parametrize(
    "aside",
    [
        "note Vera is being led into a trap",
        "set Cultist hp 3",
        "set Cultist Brawl 99",
        "add hazard pit --after market --hidden",
        "add location lighthouse --after slip",
        "set mole name lighthouse",
    ],
)
def test_a_note_or_a_secret_ruling_sends_nothing(aside):
    assert sent(DOCKS, [*RUN[:2], aside, *RUN[2:]]) == sent(DOCKS, RUN)


def test_the_odds_and_a_variation_send_nothing():
    asides = ["odds", "try place Vera slip", "move", "return"]
    assert sent(DOCKS, [*RUN[:2], *asides, *RUN[2:]]) == sent(DOCKS, RUN)


def test_neither_the_name_nor_the_seed_is_sent():
    assert sent(DOCKS, RUN, name="ghoul_ambush", seed=99) == sent(DOCKS, RUN)


def test_the_oppositions_dice_and_a_hazard_that_only_they_meet_are_not_sent():
    pit = edited(DOCKS, on_route(1, {"hazard": "pit", "hidden": True}))
    assert sent(pit, [*RUN[:2], "move --roll 7", *RUN[3:]]) == sent(DOCKS, RUN)


def test_a_blow_is_told_without_the_targets_numbers():
    brawl = ["start", "place Vera shed", "attack Cultist", "dodge --roll 20,90,1"]
    tough = edited(DOCKS, of_cultist(hp=30, armor=1, skills={"Dodge": 80}))
    assert sent(tough, brawl) == sent(DOCKS, brawl)
    assert "Vera hits Cultist. Brawl [20]" in sent(DOCKS, brawl)[-1]["text/plain"]


def test_e2_an_ending_does_not_give_the_oppositions_mov():
    slow, slower = (edited(DOCKS, of_cultist(mov=mov)) for mov in (6, 3))
    assert sent(slow, ["start"]) == sent(slower, ["start"])
    assert "Vera got away." in sent(slow, ["start"])[-1]["text/plain"]


def test_someone_in_wait_is_unseen_until_they_are_stumbled_on():
    chase = Chase(edited(DOCKS, lambda s: s["pursuers"].update(Creeper=LURKER)))
    assert "Creeper" not in seen(chase)
    chase.start()
    assert "Creeper" not in seen(chase)
    assert "Cultist [" not in seen(chase)  # no second letter, as if there were two of C
    chase.move()
    assert "Creeper (waiting)" in seen(chase)


@pytest.mark.parametrize(
    ("obstacle", "attempt"),
    [
        ({"hazard": "pit"}, "move --roll 1"),
        ({"barrier": "pit", "skill": "Climb"}, "move --roll 99"),
        ({"barrier": "pit", "hp": 50}, "break"),
    ],
)
def test_a_hidden_obstacle_shows_once_one_of_them_has_met_it(obstacle, attempt, tmp_path):
    chase = Chase(edited(DOCKS, on_route(3, obstacle | {"hidden": True})))
    chase.start()
    assert "pit" not in seen(chase)
    chase.do(attempt)
    chase.set("pit", "name", "chasm")
    assert " chasm: " in seen(chase)
    assert " chasm: " in seen(Chase.load(chase.save(tmp_path / "game.json")))
    chase.undo()
    chase.undo()
    assert "pit" not in seen(chase)


def test_x1_players_who_pursue_do_not_see_where_the_quarry_hides():
    hunt = DOCKS | {"players": "pursuers", "visibility": None}
    near, far = (
        sent(hunt, ["start", f"place Vera {at}", "hide --roll 1"]) for at in ("pier", "slip")
    )
    assert near[-2:] == far[-2:]
    assert "Vera" not in str(near[-2:])
    assert "No quarry is in sight." in near[-1]["text/plain"]


def test_v2_the_route_comes_into_sight_and_the_pursuer_drops_out_of_it():
    chase = Chase(DOCKS)
    chase.start()
    assert "Shed [Cultist] → Wharf → Yard [*Vera] → Market → Pier → Out of sight" in seen(chase)
    chase.move()
    assert "Route: Wharf → Yard → Market [Vera] → Pier → Jetty → Out of sight" in seen(chase)
    assert "Cultist" not in seen(chase)


def test_g2_only_their_own_rolls_are_called_for():
    chase = Chase(
        edited(
            DOCKS,
            lambda s: [p.pop("speed") for p in (s["quarry"]["Vera"], s["pursuers"]["Cultist"])],
        )
    )
    chase.dice("ask")
    chase.start()
    assert "Vera: roll 1D100 for speed (CON)" in seen(chase)
    chase.roll("40")
    assert "roll" not in seen(chase)


@pytest.mark.parametrize(
    ("values", "roll"),
    [({"forma": 5}, 4), ({"anima": 4, "max_wounds": 9, "defense": 15, "damage": "1D3"}, 7)],
)
def test_l4_the_oppositions_numbers_change_nothing(values, roll):
    other = ROOFS | {"pursuers": {"Warden": {"forma": 2} | values}, "ahead": ["market"]}
    play = ["start", "set Warden wounds 1", "set Warden exhaustion 2", f"sprint --roll 11,{roll}"]
    assert sent(other, play) == sent(ROOFS, ["start", "sprint --roll 11,7"])


def test_l11_players_who_pursue_do_not_know_the_lead_of_a_quarry_out_of_sight():
    hunt = ROOFS | {"players": "pursuers"}
    lost = ["start", "cover --roll 12,2"]
    assert sent(hunt, [*lost, "place Ash 1", "set Ash wounds 1"]) == sent(hunt, lost)
    assert "Ash" not in sent(hunt, lost)[-1]["text/plain"]
    assert "Ash has a Lead of 4" in sent(hunt, [*lost, "track --roll 12"])[-1]["text/plain"]


def _secret_ruling(rng, chase):
    """A change to a number of the opposition's, or a hidden hazard on any clear way."""
    board = chase.board()
    foe = quote(
        rng.choice(board.side("pursuer" if board.setup.players == "quarry" else "quarry")).name
    )
    if chase.system.name == "lead":
        return f"set {foe} {rng.choice(['defense', 'anima', 'Notice'])} {rng.randint(0, 9)}"
    place = quote(rng.choice(chase.names("location")))
    return rng.choice([f"set {foe} Dodge 77", f"add hazard trap --after {place} --hidden"])


@pytest.mark.parametrize("players", ["quarry", "pursuers"])
@pytest.mark.parametrize("game", [tables, pursuits], ids=lambda module: module.__name__)
def test_in_random_play_it_can_always_be_drawn_and_no_secret_ruling_shows(game, players):
    compared = 0
    for seed in range(10):
        rng = Random(seed)
        sight = {"visibility": rng.choice([None, 1, 2, 3])} if game is tables else {}
        chase = Chase(game.random_scenario(rng) | {"players": players} | sight, seed=seed)
        for _ in range(30):
            legal = chase.legal_actions
            ruled = not legal or rng.random() < 0.25
            try:
                chase.do(game.random_ruling(rng, chase) if ruled else rng.choice(legal))
                twin = chase.copy()
                twin.do(_secret_ruling(rng, chase))
            except ChaseError:
                continue
            if set(chase.names("thing")) - set(twin.names("thing")):
                continue  # it took the place of an opened barrier, which was no secret
            assert twin.view_players()._repr_html_() == chase.view_players()._repr_html_()
            compared += 1
    assert compared > 150


def test_names_stay_text():
    name = '<img src=x onerror="f()">'
    chase = Chase({"title": name, "quarry": [name], "pursuers": ["B"], "outrun": False}, seed=1)
    chase.start()
    assert "<img" not in chase.view_players()._repr_html_()


def test_a_working_title_does_not_name_a_quarry_out_of_sight():
    chase = Chase.new("Mr. Hyde", "Constable", seed=1)
    for command in ("set chase players pursuers", "set chase visibility 1", "start --roll 40,40"):
        chase.do(command)
    assert "Mr. Hyde" in chase.title
    assert "Hyde" not in chase.view_players()._repr_html_()


def test_in_step_mode_the_players_see_a_step_only_once_it_is_paid_for():
    chase = Chase(DOCKS)
    chase.start()
    chase.do("step on")
    widget, before = Projector(chase), repr(chase.view_players())
    chase.move()
    assert repr(widget) == before
    chase.do("step")  # from declaring a plain move to paying for it
    assert "Market [Vera]" in repr(widget)
    assert widget._players == chase.view_players()._repr_html_()
    widget.close()


def test_a_variation_neither_tells_nor_takes_back_a_stage_of_the_game():
    chase = Chase(DOCKS, seed=1)

    def after(*commands):
        for command in commands:
            chase.do(command)
        return repr(chase.do("view players"))

    untold = after("start", "step on", "move")
    assert after("try") == untold
    told = after("return", "step skip")
    assert told != untold
    assert after("try move", "step skip") == told
    assert after("return") == told
