"""What a broken count on the board shows."""

from insanity_gui.game.marking import Conclusion, Finding
from insanity_gui.language import tr, tr_later
from insanity_gui.puzzle.notes import opposite
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.grades import MOST_REASONED
from insanity_gui.wording.hints import why
from insanity_gui.wording.marks import mark_clause, note_clause
from insanity_gui.wording.sentences import Line, Sentence, Style, say, series

_BROKEN = tr_later("A count is broken")
_TITLES = {
    Finding.FAILED_SUPPOSITION: tr_later("The supposition fails"),
    Finding.CLASHING_TRIALS: tr_later("The trial marks clash"),
}


def title(conclusion: Conclusion) -> str:
    return _TITLES.get(conclusion.finding, _BROKEN)()


def button(conclusion: Conclusion) -> str:
    """Return the text of the button that makes the conclusion's moves."""
    if conclusion.claim:
        return conclusion.claim.button
    if conclusion.finding == Finding.CLASHING_TRIALS:
        return tr("Undo the guess")
    was_placed = conclusion.supposed and conclusion.supposed.placed
    return tr("Take back and cross it out") if was_placed else tr("Take back and place it")


def lines(puzzle: PuzzleSet, conclusion: Conclusion) -> list[Line]:
    """Return why the count is broken, and then what that shows, if anything."""
    reason, shown = why(puzzle, conclusion.step), _what_it_shows(puzzle, conclusion)
    return [*reason, Line(shown, Style.CONCLUSION)] if shown else list(reason)


def _what_it_shows(puzzle: PuzzleSet, conclusion: Conclusion) -> Sentence:
    match conclusion.finding:
        case Finding.FOR_THE_GOAL if conclusion.claim:
            return Sentence((conclusion.claim.text,))
        case Finding.CLASHING_TRIALS if len(puzzle) > MOST_REASONED:
            return say("The set is too large to check your trial marks, so any may be wrong.")
        case Finding.CLASHING_TRIALS:
            guesses = series(note_clause(puzzle, note) for note in conclusion.guesses)
            return say(
                "That does not rule out what you supposed, since you also guessed that {guesses}.",
                guesses=guesses,
            )
        case Finding.FAILED_SUPPOSITION if conclusion.supposed:
            clause = mark_clause(puzzle, opposite(conclusion.supposed))
            if conclusion.is_conditional:
                return say("If your earlier marks are right, {clause}.", clause=clause)
            return say("So {clause}.", clause=clause)
    return Sentence()
