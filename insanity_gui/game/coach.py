"""Chooses the step of a level's lesson that the ghost hand shows.

A step's text speaks of one position. So it is shown only in that position, and never to a player
who has made other marks.
"""

from collections.abc import Hashable
from typing import NamedTuple

from insanity_gui.game.board import Status
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.ghost import Action, Conclude, GhostStep, PickColour
from insanity_gui.game.marking import Marker
from insanity_gui.game.state import Game, Move
from insanity_gui.puzzle.notes import Marked
from insanity_gui.reasoning.options import State
from insanity_gui.reasoning.teams import Team


class _Place(NamedTuple):
    """The facts of a position that a step's text may rely on."""

    layers: tuple[State, ...]  # The options left in each supposition, innermost first.
    aside: tuple[int, ...]
    goal_state: Hashable
    lens: Team | None


class Coach:
    def __init__(self, challenge: Challenge, start: Game, *, automatic: bool) -> None:
        """Play the lesson through from the start, and note where each step is taken."""
        self._goal, self._automatic = challenge.goal, automatic
        script = challenge.aids.ghost
        self._uses_lens = any(isinstance(step.action, PickColour) for step in script)
        self._steps: dict[_Place, GhostStep] = {}
        game, lens = start, None
        for step in script:
            marker, action = self._marker(game), step.action
            if marker.conclusion(lens) and not isinstance(action, Conclude):
                continue  # Automatic marks have broken a count ahead of the lesson.
            # A step that automatic marks have made is replaced here by the next one.
            self._steps[self._place(game, lens)] = step
            if isinstance(action, PickColour):
                lens = _with_colour(lens, action)
            else:
                game = self._goal.after(game, _moves(marker, action, lens))
        self._end = self._marker(game).board.meant.state
        self._steps.pop(self._place(game, lens), None)  # Automatic marks may make the last step.

    def step_for(self, game: Game, lens: Team | None) -> GhostStep | None:
        return self._steps.get(self._place(game, lens))

    def has_been_left(self, game: Game, lens: Team | None) -> bool:
        """Return whether the player has gone another way before the lesson's end."""
        state = self._marker(game).board.meant.state
        is_past_end = not any(left & ~kept for left, kept in zip(state, self._end, strict=True))
        return bool(self._steps) and not (is_past_end or self.step_for(game, lens))

    def _marker(self, game: Game) -> Marker:
        return self._goal.marker(game, automatic=self._automatic)

    def _place(self, game: Game, lens: Team | None) -> _Place:
        boards = [self._marker(game).board]
        while boards[-1].notes.depth:
            boards.append(boards[-1].outer)
        team = lens and Team(tuple(sorted(lens.colours)), tuple(sorted(lens.against)))
        layers = tuple(board.state for board in boards)
        team = team if self._uses_lens else None
        return _Place(layers, game.position.aside, game.goal_state, team)


def _with_colour(lens: Team | None, pick: PickColour) -> Team:
    colours, against = lens or ((), ())
    if pick.against:
        return Team(colours, (*against, pick.colour))
    return Team((*colours, pick.colour), against)


def _moves(marker: Marker, action: Action, lens: Team | None) -> list[Move]:
    """Return the moves made by clicking what the hand points to."""
    if isinstance(action, Conclude):
        conclusion = marker.conclusion(lens)
        return list(conclusion.moves) if conclusion else []
    if isinstance(action, Marked):
        if marker.board.status(action.piece, action.candidate) != Status.OPEN:
            return []
        click = marker.place if action.placed else marker.cross_out
        return click(action.piece, action.candidate)
    return [] if isinstance(action, PickColour) else [action]
