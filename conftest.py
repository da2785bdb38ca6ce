"""Test set-up. It is at the root so that it covers notebooks/ as well as tests/."""

import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tools import notebooks

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    """Chases are saved in the working folder, so each test has its own."""
    monkeypatch.chdir(tmp_path)


def pytest_ignore_collect(collection_path):
    """A player's own notebooks are no tests."""
    if collection_path.suffix == ".ipynb" and collection_path not in notebooks.shipped():
        return True
    return None


def pytest_collectstart(collector):
    """nbval runs a notebook where it lies, among the player's saved games: hand it a copy."""
    if isinstance(collector, pytest.File) and collector.path.suffix == ".ipynb":
        if notebooks.played_in(collector.path):
            collector.add_marker(pytest.mark.skip(notebooks.PLAYED))
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        collector.config.add_cleanup(scratch.cleanup)
        collector.path = notebooks.stage(collector.path, Path(scratch.name))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skip_in_ci((yield))


def _no_skip_in_ci(report):
    if report.skipped and os.environ.get("CI") == "true" and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"With CI=true, nothing may be skipped. {report.longrepr[-1]}"
    return report
