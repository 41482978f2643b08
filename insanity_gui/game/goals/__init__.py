"""Finds the goals. To add one, add a module here, named for it, with its instance as `GOAL`.

A goal's module is imported when the goal is first wanted, which spares the start its reasoning.
"""

import importlib
import pkgutil
from functools import cache

from insanity_gui.game.goal import Goal
from insanity_gui.game.goals.stack import STACK

__all__ = ["STACK", "Goal", "all_goals", "goal_named"]


def goal_named(name: str) -> Goal | None:
    if name == STACK.name:
        return STACK
    if name not in _module_names():
        return None
    goal: Goal = importlib.import_module(f"{__name__}.{name}").GOAL
    return goal


def all_goals() -> list[Goal]:
    return sorted(filter(None, map(goal_named, _module_names())), key=lambda goal: goal.code)


@cache
def _module_names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__)]
