from insanity_gui.teaching.worksheets import Exercise, Handout
from insanity_gui.wording.play import rule
from insanity_gui.wording.ratings import short_rating
from insanity_gui.wording.words import counted, isolated, listed, spelt, title_of

NAME_LINE = f"Name: {'_' * 46}    Date: {'_' * 20}"
PAIRS = "1. Under each cube, write down its three pairs of opposite faces."
GRAPHS = "2. Draw an edge for each pair, and number it with its cube."
BOARD = (
    "3. Each cube has one hidden pair, one front-back and one left-right. Cross out what cannot "
    "be, and ring what must be. Tick off the faces above each column as you use them."
)
TOWER = "5. An arrow goes from front to back, or from left to right. Fill in the tower."
MARKING = (
    "An answer is as right with the two subgraphs swapped, or with all the arrows of one "
    "reversed. To mark another tower, check that no side repeats a colour, and that each cube's "
    "front and back, and its left and right, are two of its pairs. The pages that follow give "
    "each set's argument. A hidden pair is an edge that is in neither subgraph."
)
SUMMARY = "Each tower has a column for each cube, and rows for the front, right, back and left."


def task(exercise: Exercise, *, doubtful: bool) -> str:
    puzzle = exercise.puzzle
    if exercise.finding:
        return exercise.goal.rule
    doubt = " It may be that this cannot be done: if so, show why." if doubtful else ""
    return f"{rule(puzzle)}{doubt}"


def subgraphs(exercise: Exercise) -> str:
    is_exact = exercise.puzzle.needs_every_colour
    return (
        "4. Draw the front-back pairs as one subgraph, and the left-right pairs as another. Each "
        f"has {'' if is_exact else 'at most '}two ends at each colour. Put arrows along them."
    )


def class_remark(handout: Handout) -> str:
    sets, options = counted(len(handout.exercises), "set"), handout.options
    if not options:
        return f"For {sets}."
    grade = options.grade or "of any grade"
    return f"{sets} of {spelt(options.cubes)} cubes, {grade}, made with seed {options.seed}."


def findings(handout: Handout) -> str:
    titles = [title_of(each.puzzle.title) for each in handout.exercises if not each.answer.tower]
    sentences = [f"Impossible: {listed(map(isolated, titles))}."] if titles else []
    if handout.options and len(titles) < len(handout.exercises):
        sentences.append(f"Each {'of the others' if titles else 'set'} has exactly one solution.")
    if handout.repeated:
        sentences.append(
            f"Too few different puzzles of this kind were found, so {handout.repeated} of them "
            "are an earlier one in other colours."
        )
    return " ".join(sentences)


def verdict(exercise: Exercise) -> str:
    if exercise.finding:
        return exercise.finding
    if not exercise.answer.tower:
        return "impossible"
    return short_rating(exercise.answer.rating) if exercise.answer.rating else "solvable"
