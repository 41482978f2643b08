"""Each technique in a few sentences, by its rung."""

from collections.abc import Sequence

from insanity_gui.game.skills import RECENT
from insanity_gui.language import tr, tr_later, tr_plural
from insanity_gui.wording.ratings import technique_name
from insanity_gui.wording.words import sentences

EXPLANATIONS = {
    1: tr_later(
        "Each direction takes two faces of every colour, and the rest are hidden. Where a colour "
        "has no room left in a column, or nothing to spare, that decides a domino."
    ),
    2: tr_later(
        "Count two colours as one team, with the lens. Each direction takes four of its faces. "
        "Add up the least that each cube must give, and the most that it can."
    ),
    3: tr_later(
        "A domino with just one face in the team is mixed. A direction takes an even number of "
        "the team's faces, so an even number of mixed dominoes. The last open cube must make it so."
    ),
    4: tr_later(
        "Each direction needs an even number of mixed dominoes. If both are odd so far, and just "
        "two dominoes can change that, they go one each way. If both are even, the two go together."
    ),
    5: tr_later(
        "Count one colour as +1 and another as −1. Each direction must come to 0, and the hidden "
        "faces to the difference between the colours. A right click on a colour counts it as −1."
    ),
    6: tr_later(
        "From six cubes on, count three or four colours as a team. Room, spare, and odd or even "
        "all work as they do for two."
    ),
    7: tr_later(
        "Place a domino as a trial, and count single colours from there. If a count breaks, the "
        "domino cannot go there."
    ),
    8: tr_later(
        "Place a domino as a trial, as before, but follow it with the lens too: two colours, odd "
        "and even, or a balance."
    ),
}
FIND_A_STEP = tr_later(
    "Find one step that this technique gives, and place or cross out that domino."
)
FIND_A_FAILURE = tr_later("Click a domino to suppose it, and follow it until a count breaks.")
NOT_SHOWN = tr_later(
    "This technique does not show that, so the mark was not made. Try another, or a hint."
)
RIGHT = tr_later("That follows by this technique.")
DONE = tr_later("The board now has the step's marks.")
NOT_FOUND = tr_later("No position was found in time. Try again.")


def offer(rung: int) -> str:
    return tr("My weakest: {technique}", technique=technique_name(rung))


def progress(tries: Sequence[bool]) -> str:
    """Compare the latest tries of a technique with those before them."""
    if not tries:
        return ""
    latest, earlier = tries[-RECENT:], tries[-2 * RECENT : -RECENT]
    text = tr_plural(
        "You found the step unaided in {found} of {n} try.",
        "You found the step unaided in {found} of your last {n} tries.",
        len(latest),
        found=sum(latest),
    )
    if not earlier:
        return text
    return sentences(
        text, tr("Earlier, it was {found} of {tries}.", found=sum(earlier), tries=len(earlier))
    )
