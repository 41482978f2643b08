"""A class's results, in words."""

import statistics
from collections import Counter
from collections.abc import Sequence

from insanity_gui.game.student_results import Status, StudentResults, Work, stopping_puzzle
from insanity_gui.wording.play import clock
from insanity_gui.wording.words import capital, counted, isolated, listed

STATUS_NAMES = {
    Status.NOT_OPENED: "Not opened",
    Status.NOT_WON: "Not won",
    Status.STARTED: "Started",
    Status.SHOWN: "Answer shown",
    Status.WON: "Won",
}


def work_text(work: Work) -> str:
    """Give the outcome on one line, and what it cost on a second."""
    outcome = capital(work.win.medal) if work.win and work.win.medal else STATUS_NAMES[work.status]
    if work.is_proved:
        outcome = f"{outcome}, proved"
    if work.cost is None:
        return outcome
    seconds, hints, mistakes = work.cost
    costs = [clock(seconds)]
    if hints:
        costs.append(counted(hints, "hint"))
    if mistakes:
        costs.append(counted(mistakes, "mistake"))
    if guesses := work.win and work.win.guesses:
        costs.append("1 guess" if guesses == 1 else f"{guesses} guesses")
    return f"{outcome}\n{', '.join(costs)}"


def puzzle_summary(works: Sequence[Work]) -> str:
    """Say how many won one puzzle, and in what time as a rule."""
    times = [work.cost.seconds for work in works if work.status == Status.WON and work.cost]
    text = f"{len(times)} of {len(works)} won"
    return f"{text}, typically in {clock(statistics.median(times))}" if times else text


def numbered(index: int, title: str) -> str:
    """Put a puzzle's number before its title, unless the title is just "Puzzle 3"."""
    return title if title == f"Puzzle {index + 1}" else f"{index + 1}: {isolated(title)}"


def class_summary(students: Sequence[StudentResults]) -> str:
    sentences = [f"Students: {len(students)}."]
    if (index := stopping_puzzle(students)) is not None:
        puzzle = numbered(index, students[0].works[index].title)
        sentences.append(f"▲ marks the puzzle that stopped the most: {puzzle}.")
    if twice := [name for name, n in Counter(each.name for each in students).items() if n > 1]:
        sentences.append(f"More than one file is from {listed(map(isolated, twice))}.")
    sentences.append("A win is a first win, as its file reports it.")
    return " ".join(sentences)
