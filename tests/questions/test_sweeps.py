from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing import get_context

import matplotlib as mpl
import numpy as np
import pytest
import tqdm.auto
from distributed import Client, LocalCluster
from pursuits import pursuit
from wall import dawdle, wall

from chase_widgets import Chase, ChaseError
from chase_widgets.questions import terms

GRID = {"Vera.Climb": [20, 50], "gap": [1, 2, 3]}
BY_HAND = [1 - (1 - climb / 100) ** gap for climb in GRID["Vera.Climb"] for gap in GRID["gap"]]


def test_a_grid_as_a_table_and_a_heat_map():
    swept = wall().sweep(GRID)
    frame = swept.to_frame()
    assert list(frame.columns[:3]) == ["Vera.Climb", "gap", "escape"]
    assert list(frame["escape"]) == pytest.approx(BY_HAND)
    assert swept[50, 2].escape == pytest.approx(0.75)
    assert repr(swept).splitlines()[1:] == [
        "Vera.Climb  gap 1  gap 2  gap 3",
        "20          20.0%  36.0%  48.8%",
        "50          50.0%  75.0%  87.5%",
    ]
    mpl.use("Agg")
    assert list(swept.plot().images[0].get_array().ravel()) == pytest.approx(BY_HAND)


def test_one_number_makes_a_line():
    swept = wall(gap=1).sweep({"Vera.Climb": np.arange(20, 80, 20)})
    assert swept._repr_html_().count("<circle") == 3
    mpl.use("Agg")
    line = swept.plot().lines[0].get_xydata()
    assert line.ravel().tolist() == pytest.approx([20, 0.2, 40, 0.4, 60, 0.6])


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        ({}, "takes values"),
        ([1], "takes values"),
        ({"gap": 2}, "needs a list"),
        ({"high wall.difficulty": "hard"}, "needs a list"),
        ({"gap": range(10**12)}, "at most 1,000"),
        ({"gap": [1, -1]}, "gap: It is never negative"),
        ({3: [1]}, "Name a value"),
    ],
)
def test_bad_grids(grid, message):
    with pytest.raises(ChaseError, match=message):
        wall().sweep(grid)


def test_long_work_shows_its_progress(monkeypatch, capsys):
    monkeypatch.setattr(terms, "PATIENCE", 0)
    monkeypatch.setattr(tqdm.auto, "tqdm", partial(tqdm.auto.tqdm, disable=False))
    wall().sweep(GRID)
    assert "0/6" in capsys.readouterr().err


def simulated(executor=None):
    """Both systems, in mid-play and before it, with cars, groups and a user's policy."""
    ferry = Chase.ready("night-ferry", seed=2)
    ferry.start()
    group = pursuit(quarry=["Bree"], started=False)
    asked = {"method": "simulate", "playouts": 1500, "seed": 5, "executor": executor}
    sweeps = [
        ferry.sweep({f"{ferry.people[0].name}.Dodge": [20, 70]}, **asked),
        group.sweep({"terrain": ["market", "forest"], "Ash.forma": [0, 2]}, **asked),
        wall().sweep(GRID, policy={"pursuers": dawdle}, horizon=3, **asked),
    ]
    return [swept.to_frame().to_dict() for swept in sweeps]


@pytest.fixture(scope="module")
def here():
    return simulated()


def test_threads_give_the_same(here):
    with ThreadPoolExecutor(2) as pool:
        assert simulated(pool) == here


def test_a_process_pool_gives_the_same(here):
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert simulated(pool) == here
        with pytest.raises(ChaseError, match="cannot be sent your policy"):
            wall().sweep(GRID, pool, policy=lambda board, me: None)


def test_a_dask_cluster_gives_the_same(here):
    local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **local) as cluster, Client(cluster) as client:
        assert simulated(client.get_executor()) == here
