import pytest
import shells


@pytest.fixture
def user(tmp_path_factory):
    with shells.user(tmp_path_factory.mktemp("ipython")) as typist:
        yield typist


@pytest.fixture
def terminal(tmp_path_factory):
    with shells.user(tmp_path_factory.mktemp("ipython"), terminal=True) as typist:
        yield typist


@pytest.fixture
def hotel(user):
    """Both pass their speed rolls: Vera is in the kitchen, two ahead (E3), with one action (E4)."""
    user.run(f"%%chase hotel --seed 7\n{shells.HOTEL}")
    user.run("%chase start --roll 40,45")
    return user["hotel"]
