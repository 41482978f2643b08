from collections import Counter

from insanity_gui.codebreaker.cipher import KEY, Unpaired, easy_letters, spellings, spelt_by
from insanity_gui.codebreaker.guessing import PAR, Suggestion, contradicted
from insanity_gui.codebreaker.run import CoveredCube, Run
from insanity_gui.codebreaker.scoring import COLOURS, Cube, Score, pegs, score
from insanity_gui.puzzle.sets import BLANK
from insanity_gui.wording.words import counted, listed

RULE = "Find its colours. Black peg: right colour, right face. White peg: it belongs elsewhere."
RUN_RULE = "These eleven cubes hide a message. Uncover them, and work out how."
LAST_RULE = "The eleven cubes hide a message on the board."
PEGS = (
    "A black peg is a right colour on the right face. A white one is a colour that belongs on "
    "another face. The pegs do not say which face."
)
HOW = "Paint all six faces, by mouse or with B, R, Y and G, and guess. Colours may repeat."
HIDDEN_MESSAGE = (
    "Eleven cubes hide a message, and each one that you uncover lights two of its letters. "
    "How a cube and the key spell them is for you to find out."
)
NUDGES = 6
PEGS_FROM = 3  # After this nudge, the notebook does the scoring.


def guesses(count: int) -> str:
    return "1 guess" if count == 1 else f"{count} guesses"


def cube_text(cube: Cube) -> str:
    return ", ".join("blank" if colour == BLANK else COLOURS[colour] for colour in cube)


def score_text(given: Score) -> str:
    parts = [f"{count} {name}" for count, name in zip(given, Score._fields, strict=True) if count]
    return ", ".join(parts) or "no pegs"


def fitting_text(count: int) -> str:
    return f"{counted(count, 'cube')} still {'fits' if count == 1 else 'fit'}"


def progress_text(covered: CoveredCube) -> str:
    """Give the last score, and say whether what is painted agrees with the scores so far."""
    clues = covered.clues
    painted = covered.painting.now
    text = f"Guess {len(clues)} scored {score_text(clues[-1][1])}."
    # A guess that has been made is not judged: one that cannot be the cube may tell the most.
    if (
        BLANK in painted
        or painted in covered.guesses
        or (number := contradicted(clues, painted)) is None
    ):
        verdict = "What you have painted fits every score." if covered.ready else "Try another."
        return f"{text} {verdict}"
    guess, given = clues[number]
    return (
        f"{text}\nWhat you have painted cannot be the cube: "
        f"guess {number + 1} would then have scored "
        f"{score_text(score(guess, painted))}, and not {score_text(given)}."
    )


def suggestion_text(suggestion: Suggestion, *, fits: bool) -> str:
    left = f"Whatever it scores, at most {counted(suggestion.worst, 'cube')} will fit afterwards."
    caveat = "" if fits else " It cannot be the cube itself, but no guess that can leaves so few."
    return f"It is painted on the net. {left}{caveat}"


def cell_names(level: int) -> tuple[str, str]:
    return f"{level + 1}a", f"{level + 1}b"


def uncovered_text(run: Run) -> str:
    name = f"Cube {run.level + 1}" if run.cells else "The cube"
    helped = f"with {counted(run.now.hints, 'suggestion')}" if run.now.hints else "unaided"
    cells = f" It lights {listed(cell_names(run.level))} in the message." if run.cells else ""
    if run.cells and len(run.solved) == 1:
        cells = (
            "\nThe boxes are the hidden message, and two have begun to glow. This cube spells "
            "those two letters in its colours. How? You need not know yet: "
            "each cube is another clue."
        )
    return f"{name} took {guesses(len(run.now.guesses))} (par {PAR}), {helped}.{cells}"


def miss_text(run: Run) -> str:
    message = run.cipher.message if run.cipher else run.written
    wrong = sum(a != b for a, b in zip(run.written, message, strict=True))
    if wrong <= 3:
        return f"Nearly: {counted(wrong, 'cell')} to put right."
    return "That is not the message. Each cube in the notebook gives its own two cells."


def nudge(run: Run, number: int) -> str:
    """Return a nudge by its number from 1, with the first uncovered cube as its example."""
    level = run.solved[0]
    cube = run.levels[level].secret
    name = f"cube {level + 1}"
    found = pegs(cube, KEY)
    digits = "".join(str(peg.value) for peg in found)
    first, second = ("a space" if letter == " " else letter for letter in spelt_by(cube))
    nudges = (
        "The key cube has been on show all along. What have you been doing with two cubes?",
        "Score each uncovered cube as if it were a guess, and the key were the covered cube.",
        "Do not sort the pegs: give each face its own, handing out the whites from face 1 on. "
        f"So {name} scores {listed(peg.name.lower() for peg in found)}. "
        "The notebook now has them all.",
        f"Three kinds of peg are three digits: black is 2, white 1 and empty 0. "
        f"So {name} is {digits}.",
        "Six digits fill two cells. Read each three as a number in base 3: "
        f"120 is 9 + 6 + 0, or 15. So {name} gives {int(digits[:3], 3)} and {int(digits[3:], 3)}.",
        f"1 to 26 are A to Z, and 0 is a space. So {name} puts {first} in {cell_names(level)[0]} "
        f"and {second} in {cell_names(level)[1]}. The message reads across the rows.",
    )
    return nudges[number - 1]


def unpaired_text(unpaired: Unpaired) -> str:
    start = f"Each cube spells two characters, and only {len(spellings())} pairs can be spelt."
    advice = f"{listed(easy_letters())} pair with anything."
    if len(unpaired.partners) >= len(unpaired.characters):
        return f"{start} Every way to pair this message needs one of the others. {advice}"
    kinds = listed(
        counted(count, "space") if character == " " else f"{count} × {character}"
        for character, count in Counter(unpaired.characters).items()
    )
    partners = counted(len(unpaired.partners), "character")
    empty = " Empty cells count as spaces." if " " in unpaired.characters else ""
    return (
        f"{start} This message has {kinds}, but only {partners} "
        f"that could be paired with them.{empty} {advice}"
    )


def hidden_text(message: str, *, filled: bool) -> str:
    how = f' as "{" ".join(message.split())}", since empty cells need partners' if filled else ""
    return f"It fits{how}. Whoever pastes this code into the game gets your run."


def run_name(run: Run) -> str:
    state = (
        f'"{run.written.strip()}"'
        if run.read
        else f"{len(run.solved)} of {len(run.levels)} uncovered"
    )
    return f"Run {run.key[:4].upper()}: {state}"
