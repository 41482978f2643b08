from insanity_gui.language import tr, tr_later, tr_plural
from insanity_gui.teaching.worksheets import Exercise, Handout
from insanity_gui.wording import amounts
from insanity_gui.wording.play import rule
from insanity_gui.wording.ratings import grade_name, short_rating
from insanity_gui.wording.words import isolated, listed, sentences, spelt, title_of

PAIRS = tr_later("1. Under each cube, write down its three pairs of opposite faces.")
GRAPHS = tr_later("2. Draw an edge for each pair, and number it with its cube.")
TOWER_FROM_ARROWS = tr_later(
    "4. An arrow goes from front to back, or from left to right. Fill in the tower."
)
DOMINOES = tr_later("2. Two opposite faces make a domino. Fill in each cube's three dominoes.")
ROLES = tr_later(
    "3. Each cube has one domino hidden, one front-back and one left-right. Use your counts to "
    "find the hidden ones. In each direction, a colour has room for two faces."
)
TOWER_FROM_DOMINOES = tr_later(
    "4. Turn the dominoes round until no side repeats a colour. Fill in the tower."
)
MARKING = tr_later(
    "An answer is as right with front-back and left-right swapped, or with either of them turned "
    "round. To mark another tower, check that no side repeats a colour, and that each cube's "
    "front and back, and its left and right, are two of its pairs. The pages that follow give "
    "each set's working."
)
WITHOUT_THE_IMPOSTOR = tr_later(
    "The working below, with its counts, leaves the impostor out. To find it, leave out each cube "
    "in turn, and count the rest until something breaks."
)
SUMMARY = tr_later(
    "Each tower has a column for each cube, and rows for the front, right, back and left."
)


def task(exercise: Exercise, *, doubtful: bool) -> str:
    if exercise.finding:
        return rule(exercise.puzzle, exercise.goal)
    doubt = tr("It may be that this cannot be done: if so, say why on the back.")
    return sentences(rule(exercise.puzzle), doubt if doubtful else "")


def name_line() -> str:
    return tr("Name: {name}    Date: {date}", name="_" * 44, date="_" * 20)


def subgraphs(exercise: Exercise) -> str:
    if exercise.puzzle.needs_every_colour:
        return tr(
            "3. Draw two subgraphs that share no edge. Each has one edge from every cube, and two "
            "ends at each colour. Add arrows, head to tail."
        )
    return tr(
        "3. Draw two subgraphs that share no edge. Each has one edge from every cube, and at most "
        "two ends at each colour. Add arrows, head to tail."
    )


def counts(exercise: Exercise) -> str:
    if exercise.goal.spare:
        return tr(
            "1. Count each colour's faces. At most four can show, so how many must be hidden or "
            "left out with the impostor?"
        )
    return tr("1. Count each colour's faces. At most four can show, so how many must be hidden?")


def class_remark(handout: Handout) -> str:
    sets, options = amounts.sets(len(handout.exercises)), handout.options
    if not options:
        return tr("For {sets}.", sets=sets)
    return tr_plural(
        "{n} set of {cubes} cubes, {grade}, made with seed {seed}.",
        "{n} sets of {cubes} cubes, {grade}, made with seed {seed}.",
        len(handout.exercises),
        cubes=spelt(options.cubes),
        grade=grade_name(options.grade) if options.grade else tr("of any grade"),
        seed=options.seed,
    )


def findings(handout: Handout) -> str:
    titles = [title_of(each.puzzle.title) for each in handout.exercises if not each.answer.tower]
    facts = [tr("Impossible: {titles}.", titles=listed(map(isolated, titles)))] if titles else []
    if handout.options and not titles:
        facts.append(tr("Each set has exactly one solution."))
    elif handout.options and len(titles) < len(handout.exercises):
        facts.append(tr("Each of the others has exactly one solution."))
    if handout.repeated:
        facts.append(
            tr_plural(
                "Too few different puzzles of this kind were found, so {n} of them is an earlier "
                "one in other colours.",
                "Too few different puzzles of this kind were found, so {n} of them are an earlier "
                "one in other colours.",
                handout.repeated,
            )
        )
    return sentences(*facts)


def verdict(exercise: Exercise) -> str:
    if exercise.finding:
        return exercise.finding
    if not exercise.answer.tower:
        return grade_name("impossible")
    return short_rating(exercise.answer.rating) if exercise.answer.rating else tr("solvable")
