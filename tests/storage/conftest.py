import pytest

from insanity_gui.storage.user_data import UserData


@pytest.fixture
def problems():
    return []


@pytest.fixture
def start(problems):
    """Opens the user's data as a window does, once the earlier windows have written theirs."""
    opened = []

    def open_user_data():
        for earlier in opened:
            earlier.queue.flush()
        opened.append(UserData(lambda problem: problems.append(problem.text)))
        return opened[-1]

    yield open_user_data
    for user_data in opened:
        user_data.queue.stop()
