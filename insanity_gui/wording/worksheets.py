from insanity_gui.teaching.worksheets import Exercise, Handout
from insanity_gui.wording.play import rule
from insanity_gui.wording.ratings import short_rating
from insanity_gui.wording.words import counted, isolated, listed, spelt, title_of

NAME_LINE = f"Name: {'_' * 46}    Date: {'_' * 20}"
PAIRS = "1. Under each cube, write down its three pairs of opposite faces."
GRAPHS = "2. Draw an edge for each pair, and number it with its cube."
TOWER_FROM_ARROWS = "4. An arrow goes from front to back, or from left to right. Fill in the tower."
DOMINOES = "2. Two opposite faces make a domino. Fill in each cube's three dominoes."
ROLES = (
    "3. Each cube has one domino hidden, one front-back and one left-right. Use your counts to "
    "find the hidden ones. In each direction, a colour has room for two faces."
)
TOWER_FROM_DOMINOES = (
    "4. Turn the dominoes round until no side repeats a colour. Fill in the tower."
)
MARKING = (
    "An answer is as right with front-back and left-right swapped, or with either of them turned "
    "round. To mark another tower, check that no side repeats a colour, and that each cube's "
    "front and back, and its left and right, are two of its pairs. The pages that follow give "
    "each set's working."
)
WITHOUT_THE_IMPOSTOR = (
    "The working below, with its counts, leaves the impostor out. To find it, leave out each cube "
    "in turn, and count the rest until something breaks."
)
SUMMARY = "Each tower has a column for each cube, and rows for the front, right, back and left."


def task(exercise: Exercise, *, doubtful: bool) -> str:
    puzzle = exercise.puzzle
    if exercise.finding:
        return exercise.goal.rule
    doubt = " It may be that this cannot be done: if so, say why on the back." if doubtful else ""
    return f"{rule(puzzle)}{doubt}"


def subgraphs(exercise: Exercise) -> str:
    is_exact = exercise.puzzle.needs_every_colour
    return (
        "3. Draw two subgraphs that share no edge. Each has one edge from every cube, and "
        f"{'' if is_exact else 'at most '}two ends at each colour. Add arrows, head to tail."
    )


def counts(exercise: Exercise) -> str:
    if exercise.goal.spare:
        return (
            "1. Count each colour's faces. At most four can show, so how many must be hidden or "
            "left out with the impostor?"
        )
    return "1. Count each colour's faces. At most four can show, so how many must be hidden?"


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
