"""Loads numpy for a hard search only, since the import takes longer than most sets do."""

import importlib
import threading

from insanity_gui.solver.budget import Budget


def load_numpy(budget: Budget) -> None:
    """Import numpy on another thread, so that this one can still be cancelled."""
    thread = threading.Thread(target=importlib.import_module, args=["numpy.random"])
    thread.start()
    while thread.is_alive():
        thread.join(0.002)
        budget.check()
