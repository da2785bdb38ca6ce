"""Time the odds against programs that were written by hand for the same scenarios.

Run `python benchmarks/odds.py [WORKLOAD ...]`, with the `bench` extra installed. Every contender
runs in fresh processes, in rotation, and its least processor time counts. Imports and loading the
chase are left out. Cold is a process's first answer, and warm the best of five repeats. Fresh is
the median of five more on new seeds, which still find corners of our tables to fill.
"""

import gc
import json
import os
import resource
import subprocess
import sys
import time
import tracemalloc
from importlib import import_module
from pathlib import Path
from statistics import median

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE / "peers"))

PLAYOUTS, PROCESSES = 40_000, 3
EXACT = ("duel", "duel-grab", "pursuit", "alley")
SIMULATED = ("party", "mob", "giants", "scramble", "doors", "crowd", "guns", "cars", "pursuit")
PEERS = {"icepool": "exact", "plain": "plain", "NumPy": "vectorised", "numba": "jitted"}


def contender(name, path):
    """A function from a seed to the chance that all escape."""
    if name in PEERS:
        peer = import_module(PEERS[name] + ("_cars" if Path(path).stem == "cars" else ""))
        if name == "icepool":
            return lambda _: peer.exact(path)
        return lambda seed: peer.estimate(path, PLAYOUTS, seed)["escape"]
    from chase_widgets import Chase

    for module in (
        "numpy.random",
        "chase_widgets.analysis.estimate",
        "chase_widgets.questions.outlook",
    ):
        import_module(module)
    chase = Chase.load(path, seed=1)
    # Left to choose, it simulates all but the workloads that it can solve.
    method = "exact" if name == "exact" else "simulate" if Path(path).stem in EXACT else None
    return lambda seed: chase.odds("run", method, PLAYOUTS, seed).escape


def timed(solve, seed=1):
    start = time.process_time()
    escape = solve(seed)
    return 1000 * (time.process_time() - start), escape


def measure(name, path, what):
    solve = contender(name, path)
    if what == "memory":
        tracemalloc.start()
        solve(1)
        return {"memory": tracemalloc.get_traced_memory()[1] / 1e6}
    gc.collect()  # or the garbage of the imports might be charged to the first answer
    cold, escape = timed(solve)
    repeats = 1 if name == "plain" else 5
    warm = min(timed(solve)[0] for _ in range(repeats))
    resident = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3
    fresh = median(timed(solve, seed)[0] for seed in range(2, 7)) if name == "ours" else warm
    return {"cold": cold, "warm": warm, "fresh": fresh, "escape": escape, "resident": resident}


def apart(name, path, what="time"):
    """Measured in a process of its own."""
    command = [sys.executable, __file__, "--one", name, str(path), what]
    one_core = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # its idle threads spin, and would count
    done = subprocess.run(command, capture_output=True, text=True, check=False, env=one_core)
    if done.returncode:
        sys.exit(done.stderr)
    return json.loads(done.stdout)


def race(names, path):
    runs = [{name: apart(name, path) for name in names} for _ in range(PROCESSES)]
    return {
        name: {key: min(run[name][key] for run in runs) for key in runs[0][name]} for name in names
    }


def versus(ours, theirs, key):
    return f"{theirs[key]:.0f} ms, {theirs[key] / ours[key]:.1f}x"


def megabytes(ours, numpy):
    return f"{ours:.0f} MB, {ours / numpy:.1f} of NumPy's"


def exact_row(workload, path):
    ours, icepool = race(["exact", "icepool"], path).values()
    assert abs(ours["escape"] - icepool["escape"]) < 2e-9
    return [
        workload,
        f"{ours['cold']:.0f} ms",
        versus(ours, icepool, "cold"),
        f"{ours['warm']:.1f} ms",
    ]


def simulated_row(workload, path):
    ours, plain, numpy, numba = race(["ours", "plain", "NumPy", "numba"], path).values()
    assert all(abs(ours["escape"] - peer["escape"]) < 0.015 for peer in (plain, numpy, numba))
    memory, theirs = (apart(name, path, "memory")["memory"] for name in ("ours", "NumPy"))
    return [
        workload,
        f"{ours['warm']:.0f} ms",
        versus(ours, plain, "warm"),
        versus(ours, numpy, "warm"),
        versus(ours, numba, "warm"),
        f"{ours['fresh']:.0f} ms",
        f"{ours['cold']:.0f} ms",
        versus(ours, numba, "cold"),
        megabytes(memory, theirs),
        megabytes(ours["resident"], numpy["resident"]),
    ]


def table(header, row, workloads):
    if workloads:
        print(f"\n| {' | '.join(header)} |\n{'|---' * len(header)}|")
    for workload in workloads:
        cells = row(workload, HERE / "workloads" / f"{workload}.yaml")
        print(f"| {' | '.join(cells)} |", flush=True)


def main(asked):
    exact, simulated = ([w for w in kind if w in asked or not asked] for kind in (EXACT, SIMULATED))
    table(["exact", "cold", "icepool", "again"], exact_row, exact)
    header = ["simulated", "warm", "plain", "NumPy", "numba", "fresh", "cold", "numba, cold"]
    header += ["allocated", "process"]
    table(header, simulated_row, simulated)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--one"]:
        print(json.dumps(measure(*sys.argv[2:])))
    else:
        main(sys.argv[1:])
