"""What any rule system must do. Each is played at random, through `Chase` alone where it can be."""

import ast
import os
from functools import cache
from pathlib import Path
from random import Random

import pursuits
import pytest
import tables

from chase_widgets import Chase, ChaseError, systems
from chase_widgets.core import referee
from chase_widgets.core.actions import Action
from chase_widgets.core.notation import arguments, quote, spell
from chase_widgets.core.rulebook import rulebook

GAMES = int(os.environ.get("CHASE_GAMES", "15"))
STEPS = 50

# For each system: a random scenario, and a random ruling of its own.
DEALERS = {
    "coc7": (tables.random_scenario, tables.random_ruling),
    "lead": (pursuits.random_scenario, pursuits.random_ruling),
}

each_system = pytest.mark.parametrize("rules", systems.NAMES)


def any_ruling(rng, chase):
    who, thing = quote(rng.choice(chase.names("person"))), rng.choice(chase.names("thing"))
    setting = rng.choice(chase.presenter.settings(thing))
    value = rng.choice(setting["choices"] or ["0", "1", "3", "9", "none", "x"])
    action = rng.choice([*chase.presenter.more(), {"command": "start"}])["command"]
    return rng.choice(
        [
            *[DEALERS[chase.system.name][1](rng, chase)] * 5,
            f"set {quote(thing, setting['key'], value)}",
            f"fate {who} {rng.choice(['escaped', 'caught', 'out', 'running'])}",
            f"remove {who}",
            f"{action} --force",
            f"{action} --as {who} --force",
            rng.choice(["end dawn breaks", "note hm", "undo", "redo", "reroll"]),
        ]
    )


def nonsense(rng, chase):
    """A command of the system, with its blanks filled in blindly."""
    kind = rng.choice(chase.system.commands)
    words = [*chase.names("thing"), "", "x", "0", "-1", "3", "999999", "{a: [}", "{0}", '"']
    return spell(kind, {arg.name: rng.choice(words) for arg in arguments(kind)})


def attempt(chase, command):
    """Only a ChaseError may come out, and then nothing has changed."""
    before = chase.game.cursor
    try:
        chase.do(command)
    except ChaseError:
        assert chase.game.cursor is before, command


def at_the_table(rng, chase, command):
    before = chase.game.cursor
    chase.do("dice ask")
    chase.do(command)
    while chase.pending:
        assert chase.game.cursor is before
        prompt = chase.view().frame["prompt"]
        chase.do(f"roll {rng.choice([prompt['low'], prompt['high'], ''])}")
    assert chase.game.cursor.parent is before
    chase.do("dice auto")


@cache
def game(rules, seed):
    """A random game, and a copy of it after each command."""
    rng = Random(f"{rules}/{seed}")
    chase = Chase(DEALERS[rules][0](rng), seed=seed)
    seen = [chase.copy()]
    for _ in range(STEPS):
        luck, legal = rng.random(), chase.legal_actions
        if chase.outcome and luck < 0.5:
            chase.do("reopen")
        elif not legal or luck > 0.8:
            attempt(chase, rng.choice([any_ruling, any_ruling, nonsense])(rng, chase))
        elif luck > 0.7:
            at_the_table(rng, chase, rng.choice(legal))
        else:
            chase.do(rng.choice(legal))
        seen.append(chase.copy())
    return seen


@pytest.fixture(params=[(rules, seed) for rules in systems.NAMES for seed in range(GAMES)], ids=str)
def positions(request):
    return game(*request.param)


def test_g5_there_is_always_a_way_on(positions):
    for chase in positions:
        if not chase.outcome:
            assert chase.legal_actions
        if chase.round and not chase.outcome:
            running = [person for person in chase.board().people if person.running]
            assert {person.side for person in running} == {"quarry", "pursuer"}
            assert chase.deciding in map(str, running)
        assert any(not button["refusal"] for button in chase.view().frame["buttons"])


def test_every_legal_action_and_every_open_button_plays(positions):
    for chase in positions[::5]:
        buttons = [b for b in chase.view().frame["buttons"] if not (b["refusal"] or b["asks"])]
        for command in {*map(str, chase.legal_actions), *(b["command"] for b in buttons)}:
            other = chase.copy()
            step = other.do(command)
            if command == "rematch":
                assert (other.round, other.outcome) == (0, None)
                continue
            assert step.text, command
            assert step.ruling == command.startswith(("reopen", "add location")), command


def test_g4_every_position_can_be_shown(positions):
    for chase in positions:
        view = chase.view()
        stops, tokens = [stop.id for stop in view.map.stops], [token.id for token in view.tokens]
        assert (len(set(stops)), len(set(tokens))) == (len(stops), len(tokens))
        assert {token.stop for token in view.tokens} <= set(stops)
        assert {c["name"] for c in view.frame["cards"] if c["side"]} == set(chase.names("person"))
        assert chase.sentence.endswith(".")
        assert chase.sentence in " ".join(repr(chase).split())
    assert "<svg" in chase._repr_html_()


def test_policies_give_legal_actions(positions):
    for chase in positions:
        for policy in chase.system.policies.values() if chase.round and not chase.outcome else ():
            board = chase.board()
            me = board.decider()
            action = policy(board, me)
            weighed = referee.weigh(board, me, action)
            assert weighed, action
            assert not weighed[2], action
            assert str(weighed[0]) in chase.legal_actions


def test_logged_commands_repeat_their_steps(positions):
    chase = positions[-1]
    again = Chase(
        {"rules": chase.system.name, **chase.game.cursor.opening.scenario}, seed=chase.seed
    )
    for step in chase.log:
        twin = again.do(step.command)
        assert (twin.position, twin.setup, twin.events) == (step.position, step.setup, step.events)


def test_undo_goes_back_to_the_start_and_redo_returns(positions):
    chase, shown = positions[-1].copy(), []
    for _ in chase.log:
        shown.append(repr(chase))
        chase.undo()
    assert repr(chase) == repr(positions[0])
    for text in reversed(shown):
        chase.redo()
        assert repr(chase) == text


def test_a_save_opens_to_the_same_positions(positions, tmp_path):
    chase = positions[-1]
    loaded = Chase.load(chase.save(tmp_path / "game.json"))
    for id, step in chase.game.history.steps.items():
        twin = loaded.game.history.steps[id]
        assert (twin.position, twin.setup, twin.events) == (step.position, step.setup, step.events)
    assert repr(loaded) == repr(chase)


def test_every_rule_that_is_cited_has_a_text(positions):
    chase = positions[-1]
    cited = {rule for step in chase.game.history.steps.values() for rule in step.rules}
    cited |= {button["rule"] for seen in positions for button in seen.presenter.more()}
    cited |= {kind.rule for kind in chase.system.commands if issubclass(kind, Action)}
    book = rulebook(chase.system.package)
    assert cited <= {id for id, rule in book.items() if rule.text or rule.ruling}


@each_system
def test_a_chase_starts_from_two_names_and_has_the_policy_run(rules):
    chase = Chase.new("Ash", "Warden", rules=rules, seed=1)
    assert [str(action) for action in chase.legal_actions] == ["start"]
    assert chase.do("start").text
    assert chase.system.name == rules
    assert "run" in chase.system.policies


@each_system
def test_the_title_and_the_objectives_are_set_as_a_scenario_writes_them(rules):
    chase = Chase.new("Vera", "Cultist", rules)
    chase.do("set chase objectives {pursuers: get the ledger}")
    assert chase.view().frame["objectives"] == [("get the ledger", "pursuer")]
    with pytest.raises(ChaseError, match="at most 500"):
        chase.do(f"set chase title {'x' * 501}")


@each_system
def test_a_title_that_is_taken_out_of_the_scenario_is_carried_as_no_title(rules):
    scenario = {"rules": rules, "quarry": "Vera", "pursuers": "Cultist"}
    Chase(scenario | {"title": "Old"}, 1, "game").do("note begun")
    chase = Chase(scenario, 1, "game")
    chase.do("resume --carry")
    assert chase.title == "The pursuit of Vera"


@each_system
def test_no_command_hides_another(rules):
    chase = Chase.new("Ash", "Warden", rules=rules)
    assert all(chase.commands[kind.verb] is kind for kind in chase.system.commands)
    assert {"set", "place", "join", "remove"} <= chase.commands.keys()


@each_system
@pytest.mark.parametrize("seed", range(4))
def test_odds_can_be_asked_in_mid_game_and_change_nothing(rules, seed):
    chase = game(rules, seed)[STEPS // 4]
    shown, odds = repr(chase), chase.odds("run", "simulate", playouts=50, seed=1, horizon=20)
    assert odds.escape + odds.caught + odds.undecided == pytest.approx(1)
    assert [quarry.name for quarry in odds] == [p.name for p in chase if p.side == "quarry"]
    assert repr(chase) == shown


@pytest.mark.parametrize("part", ["core", "analysis", "magics", "tracker", "render"])
def test_what_all_systems_share_names_none_of_them(part):
    for path in (Path(systems.__file__).parent / part).rglob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        constants = {node.value for node in nodes if isinstance(node, ast.Constant)}
        assert not constants & set(systems.NAMES), path.name
