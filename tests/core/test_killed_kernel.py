"""Kill a real kernel at a random moment of play: every step that it acknowledged comes back."""

import os
import signal
from queue import Empty
from random import Random

import pytest
from hotel import SCENARIO, hotel
from jupyter_client.manager import start_new_kernel

KILLS = int(os.environ.get("CHASE_KILLS", "2"))

PLAY = """
import random
from chase_widgets import Chase

chase, rng = Chase.from_yaml({scenario!r}, seed=7, name="hotel"), random.Random({seed})
chase.do("start --roll 40,45")
while True:
    choices = ["undo"] if chase.outcome else [*chase.legal_actions, "add location --random city"]
    chase.do(rng.choice(choices), clicked=True)
    print(chase.game.cursor.id, flush=True)
"""


@pytest.mark.parametrize("seed", range(KILLS))
def test_every_acknowledged_step_comes_back(seed, tmp_path):
    manager, client = start_new_kernel(cwd=tmp_path)
    heard, wanted = "", Random(seed).randint(1, 150)
    try:
        client.execute(PLAY.format(scenario=SCENARIO, seed=seed))
        while heard.count("\n") < wanted:
            message = client.get_iopub_msg(timeout=60)
            assert message["msg_type"] != "error", message["content"]
            heard += message["content"].get("text", "")
        manager.signal_kernel(getattr(signal, "SIGKILL", signal.SIGTERM))
        with pytest.raises(Empty):  # noqa: PT012 - whatever was on its way still counts
            while True:
                heard += client.get_iopub_msg(timeout=0.2)["content"].get("text", "")
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)

    chase = hotel(started=False, name="hotel")
    assert not chase.game.autosave.problems
    assert set(heard.split("\n")[:-1]) <= set(chase.game.history.steps)
    chase.do("resume")
    assert chase.outcome or chase.legal_actions
