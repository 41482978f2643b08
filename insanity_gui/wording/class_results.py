"""A class's results, in words."""

import statistics
from collections import Counter
from collections.abc import Sequence

from insanity_gui.game.records import Medal
from insanity_gui.game.student_results import Status, StudentResults, Work, stopping_puzzle
from insanity_gui.language import capital, tr, tr_later, tr_plural
from insanity_gui.wording import amounts
from insanity_gui.wording.play import clock
from insanity_gui.wording.records import medal_name
from insanity_gui.wording.words import isolated, labelled, listed, sentences, title_of

STATUS_NAMES = {
    Status.NOT_OPENED: tr_later("Not opened"),
    Status.NOT_WON: tr_later("Not won"),
    Status.STARTED: tr_later("Started"),
    Status.SHOWN: tr_later("Answer shown"),
    Status.WON: tr_later("Won"),
}


def work_text(work: Work) -> str:
    """Give the outcome on one line, and what it cost on a second."""
    outcome = STATUS_NAMES[work.status]()
    if work.win and work.win.medal:
        outcome = capital(medal_name(Medal[work.win.medal.upper()]))
    if work.is_proved:
        outcome = tr("{outcome}, proved", outcome=outcome)
    if work.cost is None:
        return outcome
    seconds, hints, mistakes = work.cost
    costs = [clock(seconds)]
    if hints:
        costs.append(amounts.hints(hints))
    if mistakes:
        costs.append(amounts.mistakes(mistakes))
    if guesses := work.win and work.win.guesses:
        costs.append(amounts.guesses(guesses))
    return f"{outcome}\n{', '.join(costs)}"


def puzzle_summary(works: Sequence[Work]) -> str:
    """Say how many won one puzzle, and in what time as a rule."""
    times = [work.cost.seconds for work in works if work.status == Status.WON and work.cost]
    if not times:
        return tr("0 of {students} won", students=len(works))
    return tr_plural(
        "{n} of {students} won, typically in {time}",
        "{n} of {students} won, typically in {time}",
        len(times),
        students=len(works),
        time=clock(statistics.median(times)),
    )


def numbered(index: int, title: str) -> str:
    """Put a puzzle's number before its title, unless the title is just "Puzzle 3"."""
    is_just_number = title == f"Puzzle {index + 1}"
    return title_of(title) if is_just_number else labelled(index + 1, isolated(title_of(title)))


def class_summary(students: Sequence[StudentResults]) -> str:
    facts = [tr("Students: {count}.", count=len(students))]
    if (index := stopping_puzzle(students)) is not None:
        puzzle = numbered(index, students[0].works[index].title)
        facts.append(tr("▲ marks the puzzle that stopped the most: {puzzle}.", puzzle=puzzle))
    if twice := [name for name, n in Counter(each.name for each in students).items() if n > 1]:
        facts.append(tr("More than one file is from {names}.", names=listed(map(isolated, twice))))
    return sentences(*facts, tr("A win is a first win, as its file reports it."))
