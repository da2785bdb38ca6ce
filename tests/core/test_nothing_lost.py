"""Full disks, no locks, interrupts, two hands on the mouse, and saves that went wrong."""

import errno
import gc
import json
import os
import re
import sys
import tempfile
import threading
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from random import Random

import pytest
from hotel import hotel, state

import chase_widgets
from chase_widgets import Chase, ChaseError
from chase_widgets.core import autosave, saves
from chase_widgets.core.game import SaveWarning
from chase_widgets.tracker import Tracker

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


def resumed(**how):
    chase = hotel(started=False, name="hotel", **how)
    assert not chase.game.autosave.problems
    chase.do("resume")
    return chase


@contextmanager
def room_for(size):
    """No file may grow past this. A write that crosses it is cut short, as on a full disk."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@posix
def test_a_full_disk_harms_no_file_and_the_next_write_catches_up():
    chase = hotel(name="hotel")
    files = [chase.save("game.json"), Path("chase_saves/hotel.jsonl")]
    before = [file.read_bytes() for file in files]
    with room_for(len(before[1]) + 40):
        with pytest.warns(SaveWarning, match="NOT being saved"):
            chase.do("move --roll 81,2,1")
        with pytest.raises(ChaseError, match="Cannot write"):
            chase.save("game.json")
    assert [file.read_bytes() for file in files] == before
    assert sorted(map(str, Path().iterdir())) == ["chase_saves", "game.json"]
    chase.do("move")
    assert state(resumed()) == state(chase)


@pytest.mark.filterwarnings("ignore:This chase is NOT")
def test_steps_that_could_not_be_written_outlive_running_the_cell_again():
    Path("chase_saves").touch()
    chases = [hotel(name="hotel")]
    chases[0].do("move --roll 81,2,1")
    chases += [hotel(name="hotel") for _ in range(2)]
    assert state(resumed()) == state(chases[0])


def test_a_file_begun_in_a_variation_holds_the_game_that_waits():
    chase = hotel(name="hotel")
    chase.do("move --roll 81,2,1")
    left = state(chase)
    chase.do("try")
    Path("chase_saves/hotel.jsonl").unlink()
    chase.undo()
    assert state(Chase.load("chase_saves/hotel.jsonl")) == left


@posix
def test_a_read_only_folder_is_said_and_its_game_still_opens():
    with tempfile.TemporaryDirectory() as folder:
        left, user = state(hotel(name="hotel", folder=folder)), os.geteuid()
        for path in (*Path(folder).iterdir(), Path(folder)):
            path.chmod(0o555)
        os.seteuid(user or 65534)  # root may write anywhere
        try:
            with pytest.warns(SaveWarning, match="Permission denied"):
                chase = resumed(folder=folder)
            assert state(chase) == left
            assert not chase.view().frame["saved"]
        finally:
            os.seteuid(user)


@posix
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_file_system_without_locks_still_saves(code, monkeypatch):
    def flock(*_):
        raise OSError(code, os.strerror(code))

    gc.collect()  # or an earlier test's lock might be released through this
    monkeypatch.setattr("fcntl.flock", flock)
    hotel(name="hotel")
    chase = resumed()
    chase.do("move --roll 81,2,1")
    assert state(resumed()) == state(chase)


def test_an_autosave_moves_on_before_it_is_too_large_to_read(monkeypatch):
    monkeypatch.setattr(autosave, "FULL", 5_000)
    monkeypatch.setattr(saves, "MAX_CHARACTERS", 10_000)
    chase = hotel(name="hotel")
    for n in range(100):
        chase.undo()
        chase.do("start", rolls=[n % 50 + 20, n // 50 + 20])
    assert resumed().game.history.steps.keys() == chase.game.history.steps.keys()
    with pytest.raises(ChaseError, match="at most 10,000 characters"):
        chase.save("game.json")


@posix
def test_a_save_has_ordinary_permissions_and_keeps_those_it_is_given():
    Path("plain").touch()
    file = hotel(name="hotel").save("game.json")
    for path in (file, Path("chase_saves/hotel.jsonl")):
        assert path.stat().st_mode == Path("plain").stat().st_mode
    file.chmod(0o640)
    Path("link.json").symlink_to(file)
    hotel(started=False).save("link.json")
    assert (file.stat().st_mode & 0o777, Chase.load(file).round) == (0o640, 0)


@posix
def test_a_pipe_is_neither_waited_on_nor_replaced():
    os.mkfifo("pipe")
    for use in (Chase.load, hotel().save):
        with pytest.raises(ChaseError, match="no plain file"):
            use("pipe")


def shown(tracker):
    return json.loads(tracker._shown)["frame"]


def interrupt(action, after):
    """Press stop at that line of those which save and show a step. False if it finishes first."""
    lines, package = count(), Path(chase_widgets.__file__).parent
    names = ("chase", "core/game", "core/history", "core/autosave", "tracker/widget")
    watched = {str(package / f"{name}.py") for name in names}

    def trace(frame, event, _):
        if event == "line" and next(lines) == after:
            raise KeyboardInterrupt
        return trace if frame.f_code.co_filename in watched else None

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        with suppress(KeyboardInterrupt):
            action()
    finally:
        sys.settrace(before)
    return next(lines) > after


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")  # in a finalizer
def test_after_an_interrupt_at_any_line_the_game_its_save_and_its_tracker_agree():
    chase, depths = hotel(name="hotel"), set()
    tracker, start = Tracker(chase), chase.game.cursor
    for line in count():
        stopped = interrupt(lambda: chase.do(f"add location pier {line}"), line)  # noqa: B023
        cursor = chase.game.cursor
        depths.add(cursor.depth)
        assert shown(tracker)["steps"] == cursor.depth
        assert shown(tracker)["revision"] == chase.revision
        assert (f"pier {line}" in tracker._route) == (cursor is not start)
        newest = max(Path("chase_saves").glob("*.jsonl"), key=lambda p: (len(p.name), p.name))
        bookmark = json.loads(newest.read_text(encoding="utf-8").splitlines()[-1])["bookmark"]
        assert bookmark == cursor.id
        if not stopped:
            break
        chase.do(f"goto {start.id}")
    tracker.close()
    assert depths == {1, 2}
    assert state(resumed()) == state(chase)


def test_of_two_views_that_click_at_once_one_plays():
    chase, replies, rounds = hotel(name="hotel"), [], 40
    tracker, gate = Tracker(chase), threading.Barrier(2, timeout=60)
    tracker.send = replies.append

    def view():
        for _ in range(rounds):
            gate.wait()
            click = {"command": "end-turn", "revision": shown(tracker)["revision"]}
            gate.wait()
            tracker._handle_custom_msg(click, [])

    usual, views = sys.getswitchinterval(), [threading.Thread(target=view) for _ in range(2)]
    sys.setswitchinterval(1e-5)
    for thread in views:
        thread.start()
    for thread in views:
        thread.join()
    sys.setswitchinterval(usual)
    tracker.close()
    assert replies.count({"id": None, "stale": True}) == replies.count({"id": None}) == rounds
    assert len(resumed().log) == 1 + rounds


@pytest.mark.parametrize("rules", ["coc7", "lead"])
def test_a_save_with_any_value_changed_is_named_as_damaged(rules):
    chase, rng = Chase.new("Vera", "Cultist", rules=rules, seed=3), Random(1)
    for _ in range(6):
        chase.do((chase.legal_actions or ["reopen"])[0])
    text = chase.save("game.json").read_text(encoding="utf-8")
    Path("tidied.json").write_text(json.dumps(json.loads(text), indent=1))
    assert repr(Chase.load("tidied.json")) == repr(chase)
    for value in re.finditer(r'(?<=": )(-?\d+|"\w+"|true|null)(?=[,}])', text):
        junk = rng.choice(["-77", '"p99"', "[[]]", "{}", "1e400"])
        Path("bad.json").write_text(text[: value.start()] + junk + text[value.end() :], "utf-8")
        with pytest.raises(ChaseError, match=r"bad\.json (is damaged|was saved by a newer)"):
            Chase.load("bad.json")


def test_a_damaged_autosave_keeps_the_steps_before_the_damage():
    chase, file = hotel(name="hotel"), Path("chase_saves/hotel.jsonl")
    chase.do("move --roll 81,2,1")
    left = state(chase)
    chase.do("note last words")
    file.write_bytes(file.read_bytes().replace(b"last words", b"lost words"))
    again = hotel(started=False, name="hotel")
    assert "hotel.jsonl is damaged" in again.view().frame["notices"][0]["text"]
    again.do("resume")
    assert state(again) == left


def test_a_ring_in_the_turn_order_does_not_hang():
    chase = hotel()
    chase.game.cursor.position["p2", "next"] = "p1"
    with suppress(ChaseError):
        assert len(chase.view().frame["cards"]) == 2
