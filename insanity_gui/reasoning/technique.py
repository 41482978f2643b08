from abc import ABC, abstractmethod
from collections.abc import Iterator

from insanity_gui.reasoning.options import State, intersection
from insanity_gui.reasoning.steps import Reason, Step


class Technique(ABC):
    @abstractmethod
    def steps(self, state: State) -> Iterator[Step]:
        """Yield every use of the technique in this state."""

    def again(self, reason: Reason, state: State) -> Step | None:
        """Apply the same argument to another state."""
        return next((step for step in self.steps(state) if step.reason == reason), None)

    def round(self, state: State) -> State | None:
        """Take all the technique's steps at once. Return None for a contradiction."""
        left = state
        for step in self.steps(state):
            if step.broken:
                return None
            left = intersection(left, step.after)
        return left if all(left) else None

    def deductions(self, state: State) -> State:
        """Apply only the counts that still hold, which may leave a piece with no option."""
        left = state
        for step in self.steps(state):
            left = intersection(left, step.after)
        return left
