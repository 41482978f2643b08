import threading

from insanity_gui import solve
from tests.samples import balanced

HARD = balanced(90, 0)


def test_running_out_of_time_is_undecided():
    answer = solve(HARD, seconds=0.05, obstacle=True)
    assert (answer.status, answer.exact, answer.obstacle) == ("undecided", False, None)


def test_progress_is_reported_and_cancelling_ends_the_search():
    cancel, reports = threading.Event(), []

    def progress(report):
        reports.append(report)
        if len(reports) == 2:
            cancel.set()

    assert solve(HARD, seconds=60, cancel=cancel, progress=progress).status == "undecided"
    assert len(reports) == 2
    assert 0 < reports[0].seconds < reports[1].seconds


def test_an_unfinished_obstacle_is_not_called_minimum():
    cancel = threading.Event()
    puzzle = balanced(60, 0, colours=59)
    answer = solve(puzzle, obstacle=True, cancel=cancel, progress=lambda _: cancel.set())
    assert (answer.status, answer.obstacle_minimum) == ("impossible", False)
    assert answer.obstacle
