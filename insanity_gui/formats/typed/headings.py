"""Finds the headings of a table, and which face each names."""

import re
from collections.abc import Sequence

from insanity_gui.formats.typed.cells import Line, count_faces
from insanity_gui.formats.typed.faces import faces_named
from insanity_gui.formats.typed.listing import Listing
from insanity_gui.formats.typed.words import is_sentence
from insanity_gui.language import capital, tr
from insanity_gui.puzzle.errors import SetError, either, quoted
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.puzzle.slot_names import slot_name


def find_headings(lines: Sequence[Line]) -> int | None:
    """Find the first line that names faces, or the next line if that names as many."""
    counts = [
        0 if _names_faces_in_passing(line.cells) else count_faces(line.cells) for line in lines
    ]
    first = next((index for index, count in enumerate(counts) if count >= 3), None)
    if first is not None and counts[first + 1 : first + 2] >= [counts[first]]:
        return first + 1
    return first


def face_places(headings: Sequence[str], lines: Sequence[int]) -> dict[str, int]:
    """Return where each face is among the headings, in the shape's own order."""
    found: dict[str, int] = {}
    for index, face in enumerate(faces_named(headings)):
        if face in found:
            raise SetError.on_line(
                lines[index], tr("the heading {face} stands twice.", face=capital(slot_name(face)))
            )
        if face:
            found[face] = index
    if found.keys() & set(CUBE.faces):
        wanted = list(CUBE.faces)
    else:
        first = 0 if "side 0" in found else 1
        wanted = [f"side {first + offset}" for offset in range(len(found))]
    if missing := [capital(slot_name(face)) for face in wanted if face not in found]:
        seen = ", ".join(quoted(heading, 12) for heading in headings[:9] if heading)
        raise SetError.on_line(
            lines[min(found.values())],
            tr(
                "there is no heading for {faces}. The headings are {headings}.",
                faces=either(missing),
                headings=seen,
            ),
        )
    return {face: found[face] for face in wanted}


def empty_listing(places: dict[str, int], above: Sequence[Line]) -> Listing:
    """Start a listing for the pieces under these headings. A lone cell above is the title."""
    title = above[0].cells[0] if above and len(above[0].cells) == 1 else ""
    cubes = "front" in places
    return Listing(faces_named=cubes, has_sides=not cubes, headed=True, title=title)


def _names_faces_in_passing(cells: Sequence[str]) -> bool:
    """Say whether this is a sentence, such as "I list them as top, front, ..."."""
    cells = cells[:100]
    named = faces_named(cells)
    places = [index for index, face in enumerate(named) if face]
    if not places:
        return False
    if sum(cell.endswith(",") for cell in cells) > 2 or "and" in cells[places[0] : places[-1]]:
        return True
    if len(places) < 6:  # a face may share its cell with the rest of the sentence
        return count_faces(re.findall(r"[^\W\d_]+", " ".join(cells))) >= 6
    return is_sentence(" ".join(cells[: places[0]]))
