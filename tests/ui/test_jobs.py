"""Workers leave Qt's objects to the window's thread."""

import threading
import weakref

from insanity_gui.solver.budget import Stopped


class Dialog:
    def show_result(self, result):
        raise AssertionError("a cancelled job delivers nothing")


def test_a_dialog_that_closes_during_its_job_is_freed_on_the_windows_thread(player):
    jobs, dialog, may_end, freed_on = player.window.jobs, Dialog(), threading.Event(), []
    weakref.finalize(dialog, lambda: freed_on.append(threading.current_thread()))

    def work(budget):
        may_end.wait()
        raise Stopped

    jobs.start("slow", work, dialog.show_result)
    (worker,) = (thread for thread in threading.enumerate() if thread.name == "slow")
    jobs.cancel("slow")
    del dialog
    may_end.set()
    worker.join()
    jobs.start("next", work, print)
    player.qtbot.waitUntil(lambda: bool(freed_on))
    assert freed_on == [threading.main_thread()]
