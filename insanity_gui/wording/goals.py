"""What is said differently for each goal."""

from typing import NamedTuple

from insanity_gui.game.goals import IMPOSTOR, REFUTE, STACK


class GoalWords(NamedTuple):
    title: str
    promise: str  # of a generated puzzle
    rule: str = ""  # the plain goal's depends on the set, as do its tips
    tips: str = ""
    board_tips: str = ""
    supposing: str = "Follow it until a count breaks, or until it wins."


GOAL_WORDS = {
    STACK.name: GoalWords("Stack it", "It will have exactly one solution."),
    REFUTE.name: GoalWords(
        "Stack it or refute it",
        "It will have one solution or none, and Play will not say which.",
        "Stack the cubes so that no side repeats a colour, or prove that nobody can.",
        "This set may be impossible.\nA tower wins, and so does a proof: open the Board, "
        "and make marks that follow from the counts until one breaks.",
        "This set may be impossible. Make marks that follow from the counts, until you have a "
        "tower or a count breaks. A mark that does not follow becomes a supposition.",
        "It is on trial. Follow it to a broken count or a tower, or take it back. If it fails, it "
        "counts as a mistake unless you pressed Suppose first.",
    ),
    IMPOSTOR.name: GoalWords(
        "Find the impostor",
        "It will have one cube more than that, and only one can be left out.",
        "One cube is an impostor. Set it aside, and stack the rest with no colour repeated.",
        "There is one cube too many.\nPress X to set one aside, or drag its number away.\n"
        "The Board counts the cubes that are left.",
        "Click a row to set that cube aside, and count the rest. If a count must break, that "
        "cube is genuine: a right click ticks it.",
    ),
}
