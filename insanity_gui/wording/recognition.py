"""What is said of a set that is a known one, or nearly."""

from insanity_gui.design.recognition import Recognition
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.wording.words import listed, piece_name


def recognition_text(puzzle: PuzzleSet, recognition: Recognition) -> str:
    """Say which known set this is or nearly is, or return "" if it is like none."""
    if recognition.known_as is not None:
        return known_text(recognition)
    sentences = []
    for title in dict.fromkeys(match.title for match in recognition.near):
        faces: dict[int, list[str]] = {}
        for match in recognition.near:
            if match.title == title:
                faces.setdefault(match.piece, []).append(puzzle.shape.faces[match.face])
        places = ", or ".join(
            f"{piece_name(puzzle, piece)}'s {listed(dict.fromkeys(names), 'or')}"
            for piece, names in faces.items()
        )
        sentences.append(f"One face away from {set_name(title)}: check {places}.")
    return " ".join(sentences)


def known_text(recognition: Recognition) -> str:
    if recognition.known_as is None:
        return ""
    if recognition.other_colours:
        return f"This is {set_name(recognition.known_as)}, in other colours."
    return f"This is {set_name(recognition.known_as)}."


def set_name(title: str) -> str:
    """Quote a title such as "An impossible set", which would read as part of the sentence."""
    return f'the historic "{title}"' if title.startswith(("A ", "An ")) else title
