"""The widget's side of the conversation, with no browser."""

import gc
import json
import weakref
from itertools import groupby

import pytest
from cells import crowded

from chase_widgets import Chase
from chase_widgets.render.drawing import draw
from chase_widgets.tracker import Tracker

SCENARIO = """
quarry: {Vera: {mov: 8, dex: 65, speed: success}}
pursuers: {O'Malley Jr: {mov: 8, speed: success}}
route: [a, b, c, d, e, f]
"""


@pytest.fixture
def chase():
    return Chase.from_yaml(SCENARIO, seed=1)


def revision(tracker):
    return json.loads(tracker._shown)["frame"]["revision"]


def tell(tracker, **message):
    replies = []
    tracker.send = replies.append
    tracker._handle_custom_msg({"id": "x", "revision": revision(tracker), **message}, [])
    (reply,) = replies
    assert reply.pop("id") == "x"
    return reply


def test_a_click_on_an_old_revision_is_dropped(chase):
    tracker = Tracker(chase)
    seen = revision(tracker)
    chase.do("start")
    assert tell(tracker, command="move", revision=seen) == {"stale": True}
    assert len(chase.log) == 1


def test_revisions_never_repeat_across_chases(chase):
    tracker, seen = Tracker(chase), []
    for other in (Chase.from_yaml(SCENARIO), chase, Chase.from_yaml(SCENARIO)):
        seen.append(revision(tracker))
        tell(tracker, command="note here")
        seen.append(revision(tracker))
        tracker.follow(other)
    assert seen == sorted(set(seen))
    shown = tracker._shown
    chase.do("note elsewhere")
    assert tracker._shown == shown


def test_a_plain_step_sends_one_update_and_no_route(chase):
    chase.do("start")
    tracker, sent = Tracker(chase), []
    tracker._send = lambda message, buffers=None: sent.append(list(message["state"]))
    chase.do("move")
    assert sent == [["_shown"]]


def test_forms_and_words_are_quoted_here(chase):
    chase.do("start")
    tracker = Tracker(chase)
    assert tell(tracker, words=["set", "O'Malley Jr", "hp", "3"]) == {}
    assert tell(tracker, command="place", values={"who": "O'Malley Jr", "place": "b"}) == {}
    assert (chase["O'Malley"].hp, chase["O'Malley"].location) == (3, "b")


def test_errors_and_faults_are_replies(chase, monkeypatch):
    tracker = Tracker(chase)
    assert "has not started" in tell(tracker, command="move")["error"]
    monkeypatch.setattr(chase.presenter, "log", lambda: 1 / 0)
    assert "ZeroDivisionError" in tell(tracker, ask="log")["error"]


def test_the_bundle_has_steady_text_and_html(chase):
    first, second = (Tracker(c)._repr_mimebundle_()[0] for c in (chase, chase.copy()))
    assert first["text/plain"] == second["text/plain"] == repr(chase)
    assert first["text/html"] == second["text/html"] == chase._repr_html_()


def test_a_closed_tracker_is_freed(chase):
    tracker = Tracker(chase)
    tracker.close()
    gone = weakref.ref(tracker)
    del tracker
    gc.collect()
    assert gone() is None


def test_a_persons_settings_come_under_headings_each_once(chase):
    chase.do("start")
    settings = tell(Tracker(chase), ask="settings", name="Vera")["answer"]
    under = {setting["key"]: setting["heading"] for setting in settings}
    assert [under[key] for key in ("hp", "dex", "Climb", "name")] == [
        *("Now", "Characteristics", "Skills", "Other")
    ]
    assert len(list(groupby(under.values()))) == len(set(under.values()))


def test_the_stock_and_a_step_together_are_the_whole_view():
    chase = Chase.from_yaml(crowded(20, 100).partition("\n")[2], seed=1)
    tracker, stocks = Tracker(chase), set()
    for _ in range(60):
        chase.do(chase.view().frame["buttons"][0]["command"])
        shown, stock, view = json.loads(tracker._shown), json.loads(tracker._stock), chase.view()
        parts = [*shown["frame"]["cards"], *shown["pieces"]]
        whole = [*view.frame["cards"], *draw(view.map, view.tokens, tracker._crowds).pieces]
        assert [stock[p] if type(p) is int else p for p in parts] == json.loads(json.dumps(whole))
        stocks.add(tracker._stock)
    assert len(stocks) < 20
