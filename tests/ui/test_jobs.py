"""Workers leave Qt's objects to the window's thread."""

import threading
import weakref

import pytest


class Dialog:
    def show_result(self, result):
        raise AssertionError("a cancelled job delivers nothing")


@pytest.mark.parametrize("way", ["start", "stream"])
def test_a_dialog_that_closes_during_its_job_is_freed_on_the_windows_thread(player, way):
    jobs, dialog, may_end, freed_on = player.window.jobs, Dialog(), threading.Event(), []
    weakref.finalize(dialog, lambda: freed_on.append(threading.current_thread()))

    def work(budget):
        may_end.wait()
        return []

    more = {"ended": print} if way == "stream" else {}
    getattr(jobs, way)("slow", work, dialog.show_result, **more)
    (worker,) = (thread for thread in threading.enumerate() if thread.name == "slow")
    jobs.cancel("slow")
    del dialog
    may_end.set()
    worker.join()
    jobs.start("next", work, print)
    player.qtbot.waitUntil(lambda: bool(freed_on))
    assert freed_on == [threading.main_thread()]
