"""What is said of a set that is a known one, or nearly."""

from insanity_gui.design.recognition import Recognition
from insanity_gui.language import tr
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.wording.words import alternatives, piece_name, sentences, title_of


def recognition_text(puzzle: PuzzleSet, recognition: Recognition) -> str:
    """Say which known set this is or nearly is, or return "" if it is like none."""
    if recognition.known_as is not None:
        return known_text(recognition)
    remarks = []
    for title in dict.fromkeys(match.title for match in recognition.near):
        faces: dict[int, list[str]] = {}
        for match in recognition.near:
            if match.title == title:
                faces.setdefault(match.piece, []).append(puzzle.shape.faces[match.face])
        places = alternatives(
            tr(
                "{piece}'s {faces}",
                piece=piece_name(puzzle, piece),
                faces=alternatives(map(slot_name, dict.fromkeys(slots))),
            )
            for piece, slots in faces.items()
        )
        remarks.append(
            tr("One face away from {set}: check {places}.", set=set_name(title), places=places)
        )
    return sentences(*remarks)


def known_text(recognition: Recognition) -> str:
    if recognition.known_as is None:
        return ""
    if recognition.other_colours:
        return tr("This is {set}, in other colours.", set=set_name(recognition.known_as))
    return tr("This is {set}.", set=set_name(recognition.known_as))


def set_name(title: str) -> str:
    """Quote a title such as "An impossible set", which would read as part of the sentence."""
    if title.split()[0] in ("A", "An"):
        return tr('the historic "{title}"', title=title_of(title))
    return title_of(title)
