from collections import Counter

from insanity_gui.codebreaker.cipher import KEY, Unpaired, easy_letters, spellings, spelt_by
from insanity_gui.codebreaker.guessing import PAR, Suggestion, contradicted
from insanity_gui.codebreaker.run import CoveredCube, Run
from insanity_gui.codebreaker.scoring import COLOURS, Cube, Peg, Score, pegs, score
from insanity_gui.language import tr, tr_context, tr_later, tr_plural
from insanity_gui.puzzle.sets import BLANK
from insanity_gui.wording.words import listed, sentences, standard_colour

RULE = tr_later(
    "Find its colours. Black peg: right colour, right face. White peg: it belongs elsewhere."
)
RUN_RULE = tr_later("These eleven cubes hide a message. Uncover them, and work out how.")
LAST_RULE = tr_later("The eleven cubes hide a message on the board.")
PEGS = tr_later(
    "A black peg is a right colour on the right face. A white one is a colour that belongs on "
    "another face. The pegs do not say which face."
)
HOW = tr_later(
    "Paint all six faces, by mouse or with B, R, Y and G, and guess. Colours may repeat."
)
HIDDEN_MESSAGE = tr_later(
    "Eleven cubes hide a message, and each one that you uncover lights two of its letters. "
    "How a cube and the key spell them is for you to find out."
)
NUDGES = 6
PEGS_FROM = 3  # After this nudge, the notebook does the scoring.


def cube_text(cube: Cube) -> str:
    return ", ".join(
        tr_context("colour", "blank") if colour == BLANK else standard_colour(COLOURS[colour])
        for colour in cube
    )


def score_text(given: Score) -> str:
    # Translators: These count pegs.
    black = tr_plural("{n} black", "{n} black", given.black) if given.black else ""
    white = tr_plural("{n} white", "{n} white", given.white) if given.white else ""
    return ", ".join(filter(None, (black, white))) or tr("no pegs")


def peg_name(peg: Peg) -> str:
    names = {
        Peg.EMPTY: tr_context("peg", "empty"),
        Peg.WHITE: tr_context("peg", "white"),
        Peg.BLACK: tr_context("peg", "black"),
    }
    return names[peg]


def fitting_text(count: int) -> str:
    return tr_plural("{n} cube still fits", "{n} cubes still fit", count)


def progress_text(covered: CoveredCube) -> str:
    """Give the last score, and say whether what is painted agrees with the scores so far."""
    clues = covered.clues
    painted = covered.painting.now
    text = tr("Guess {number} scored {score}.", number=len(clues), score=score_text(clues[-1][1]))
    # A guess that has been made is not judged: one that cannot be the cube may tell the most.
    if (
        BLANK in painted
        or painted in covered.guesses
        or (number := contradicted(clues, painted)) is None
    ):
        verdict = (
            tr("What you have painted fits every score.") if covered.ready else tr("Try another.")
        )
        return f"{text} {verdict}"
    guess, given = clues[number]
    verdict = tr(
        "What you have painted cannot be the cube: guess {number} would then have scored {other}, "
        "and not {score}.",
        number=number + 1,
        other=score_text(score(guess, painted)),
        score=score_text(given),
    )
    return f"{text}\n{verdict}"


def suggestion_text(suggestion: Suggestion, *, fits: bool) -> str:
    return sentences(
        tr("It is painted on the net."),
        tr_plural(
            "Whatever it scores, at most {n} cube will fit afterwards.",
            "Whatever it scores, at most {n} cubes will fit afterwards.",
            suggestion.worst,
        ),
        "" if fits else tr("It cannot be the cube itself, but no guess that can leaves so few."),
    )


def cell_names(level: int) -> tuple[str, str]:
    return f"{level + 1}a", f"{level + 1}b"


def uncovered_text(run: Run) -> str:
    name = tr("Cube {number}", number=run.level + 1) if run.cells else tr("The cube")
    helped = tr_plural("with {n} suggestion", "with {n} suggestions", run.now.hints)
    text = tr_plural(
        "{cube} took {n} guess (par {par}), {helped}.",
        "{cube} took {n} guesses (par {par}), {helped}.",
        len(run.now.guesses),
        cube=name,
        par=PAR,
        helped=helped if run.now.hints else tr("unaided"),
    )
    if not run.cells:
        return text
    if len(run.solved) == 1:
        first = tr(
            "The boxes are the hidden message, and two have begun to glow. This cube spells those "
            "two letters in its colours. How? You need not know yet: each cube is another clue."
        )
        return f"{text}\n{first}"
    return sentences(
        text, tr("It lights {cells} in the message.", cells=listed(cell_names(run.level)))
    )


def miss_text(run: Run) -> str:
    message = run.cipher.message if run.cipher else run.written
    wrong = sum(a != b for a, b in zip(run.written, message, strict=True))
    if wrong <= 3:
        return tr_plural("Nearly: {n} cell to put right.", "Nearly: {n} cells to put right.", wrong)
    return tr("That is not the message. Each cube in the notebook gives its own two cells.")


def nudge(run: Run, number: int) -> str:
    """Return a nudge by its number from 1, with the first uncovered cube as its example."""
    level = run.solved[0]
    cube = run.levels[level].secret
    found = pegs(cube, KEY)
    digits = "".join(str(peg.value) for peg in found)
    first, second = (tr("a space") if letter == " " else letter for letter in spelt_by(cube))
    nudges = (
        tr("The key cube has been on show all along. What have you been doing with two cubes?"),
        tr("Score each uncovered cube as if it were a guess, and the key were the covered cube."),
        tr(
            "Do not sort the pegs: give each face its own, handing out the whites from face 1 on. "
            "So cube {number} scores {pegs}. The notebook now has them all.",
            number=level + 1,
            pegs=listed(map(peg_name, found)),
        ),
        tr(
            "Three kinds of peg are three digits: black is 2, white 1 and empty 0. So cube "
            "{number} is {digits}.",
            number=level + 1,
            digits=digits,
        ),
        tr(
            "Six digits fill two cells. Read each three as a number in base 3: 120 is 9 + 6 + 0, "
            "or 15. So cube {number} gives {first} and {second}.",
            number=level + 1,
            first=int(digits[:3], 3),
            second=int(digits[3:], 3),
        ),
        tr(
            "1 to 26 are A to Z, and 0 is a space. So cube {number} puts {first} in {first_cell} "
            "and {second} in {second_cell}. The message reads across the rows.",
            number=level + 1,
            first=first,
            second=second,
            first_cell=cell_names(level)[0],
            second_cell=cell_names(level)[1],
        ),
    )
    return nudges[number - 1]


def unpaired_text(unpaired: Unpaired) -> str:
    start = tr(
        "Each cube spells two characters, and only {count} pairs can be spelt.",
        count=len(spellings()),
    )
    advice = tr("{letters} pair with anything.", letters=listed(easy_letters()))
    if len(unpaired.partners) >= len(unpaired.characters):
        return sentences(
            start, tr("Every way to pair this message needs one of the others."), advice
        )
    kinds = listed(
        tr_plural("{n} space", "{n} spaces", count)
        if character == " "
        else f"{count} × {character}"
        for character, count in Counter(unpaired.characters).items()
    )
    shortage = tr_plural(
        "This message has {kinds}, but only {n} character that could be paired with them.",
        "This message has {kinds}, but only {n} characters that could be paired with them.",
        len(unpaired.partners),
        kinds=kinds,
    )
    empty = tr("Empty cells count as spaces.") if " " in unpaired.characters else ""
    return sentences(start, shortage, empty, advice)


def hidden_text(message: str, *, filled: bool) -> str:
    fits = tr(
        'It fits as "{message}", since empty cells need partners.',
        message=" ".join(message.split()),
    )
    return sentences(
        fits if filled else tr("It fits."),
        tr("Whoever pastes this code into the game gets your run."),
    )


def run_name(run: Run) -> str:
    name = run.key[:4].upper()
    if run.read:
        return tr('Run {name}: "{message}"', name=name, message=run.written.strip())
    return tr(
        "Run {name}: {solved} of {cubes} uncovered",
        name=name,
        solved=len(run.solved),
        cubes=len(run.levels),
    )
