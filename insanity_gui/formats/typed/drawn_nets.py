"""Cubes drawn as nets in text. Any of the eleven nets is read by folding it."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator

from insanity_gui.formats.patterns import lazy_pattern
from insanity_gui.formats.typed.faces import face_named
from insanity_gui.formats.typed.left_out import as_title
from insanity_gui.formats.typed.listing import LABEL, PIECE_WORDS, LeftOut, Listing
from insanity_gui.formats.typed.words import has_meaning, kind_of, letters_of, words_in
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import MAX_PIECES
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.puzzle.solid import Turn

Place = tuple[int, int]  # row, column
Grid = dict[Place, str]
Block = list[tuple[int, str]]  # numbered lines

# Stepping to a neighbouring cell brings that neighbour to the front.
_STEPS = {
    (0, 1): Turn.SPIN_LEFT,
    (0, -1): Turn.SPIN_RIGHT,
    (1, 0): Turn.TIP_BACK,
    (-1, 0): Turn.TIP_FORWARD,
}
_BORDER = lazy_pattern(r"[\s+=_─-╿-]*[-=_─][\s+=_─-╿-]*")
_SQUASHED = lazy_pattern(rf"^[ \t]*(?:(?:{PIECE_WORDS}) ?\d+[ \t:]*){{2,}}$", re.I | re.M)
_OUTLINE = lazy_pattern("1311|1131|3111|1113|231|132|1221")  # the cells in each line of a net
_LONGEST_LINE = 400  # characters
_TALLEST = 5  # lines
_WORD = lazy_pattern(r"[^\s|│\[\].]+")


def read_nets(text: str) -> Listing | None:
    """Read the nets in a text, whatever stands round them. Return None if it has none.

    Where there are nets, a drawing that does not fold is an error.
    """
    lines = text.split("\n")
    if len(text) > MAX_PIECES * _LONGEST_LINE:
        return None
    listing, has_whole_block = Listing(), False
    uses = Counter(re.findall(r"[^\s|│\[\].,;]+", text))
    for block in _blocks(lines):
        start = 0
        while start < len(block):
            number = block[start][0]
            height, cubes = _nets_at_top([line for _, line in block[start : start + _TALLEST]])
            if any(_is_prose(cube, uses) for cube in cubes):
                height, cubes = 1, []
            for cube in cubes:
                listing.add(number, cube)
            if not cubes:
                listing.left_out.append(LeftOut(number, lines[number - 1].strip()))
            has_whole_block = has_whole_block or (bool(cubes) and height == len(block))
            start += height
    if not has_whole_block and len(listing.entries) < 2:  # A few lines can fold by chance.
        _check_for_lost_spacing(text, lines)
        return None
    _check_for_broken_nets(listing)
    if listing.left_out and (top := listing.left_out[0]).line < listing.entries[0].line:
        listing.title = as_title(top.text, listing.names)
    return listing


def _is_prose(cells: list[str], uses: Counter[str]) -> bool:
    """Say whether what has a net's outline is mostly words that occur nowhere else."""
    return 2 * sum(uses[cell] == 1 and kind_of(cell) == "word" for cell in cells) > len(cells)


def _check_for_broken_nets(listing: Listing) -> None:
    names = listing.names
    for line, text in listing.left_out:
        if not text.isdecimal() and _is_drawn(text.casefold(), names):  # A number may be a count.
            raise SetError.on_line(line, tr("the net that starts here does not fold into a cube."))


def _is_drawn(line: str, names: set[str]) -> bool:
    """Say whether a line holds only the set's colours, and is not a list of them."""
    cells = [word.text for word in words_in(line)]
    if len(cells) == 1 and cells[0] not in names:
        cells = list(cells[0])
    return bool(cells) and names.issuperset(cells) and sorted(cells) != sorted(names)


def _cell_count(line: str) -> int:
    """Count the words in a line, or the letters of a lone string such as RGBY."""
    words = [word.text for word in words_in(line)]
    is_string = len(words) == 1 and not words[0].islower() and letters_of(words[0])
    return len(words[0] if is_string else words)


def _check_for_lost_spacing(text: str, lines: list[str]) -> None:
    """Refuse nets that were run together, or whose lines have all moved to the margin."""
    drawn = [line for block in _blocks(lines) for line in block]
    outlines = list(_OUTLINE.finditer("".join(str(min(_cell_count(t), 9)) for _, t in drawn)))
    if squashed := _SQUASHED.search(text):
        line = text.count("\n", 0, squashed.start()) + 1
    elif len(outlines) > 1 and 2 * sum(len(each[0]) for each in outlines) > len(drawn):
        line = drawn[outlines[0].start()][0]
    else:
        return
    raise SetError.on_line(
        line,
        tr(
            "these look like drawn nets that lost their spacing in copying. Indent them again, or "
            "type each cube on a line of its own."
        ),
    )


def _blocks(lines: list[str]) -> Iterator[Block]:
    """Yield the runs of lines between blank lines and labels, without borders and labels."""
    starts = (line[: _LONGEST_LINE + 1] for line in lines)  # A longer line is in no net.
    numbered = [(n, line) for n, line in enumerate(starts, 1) if not _BORDER.fullmatch(line)]
    for drawn, group in itertools.groupby(
        numbered, lambda each: bool(LABEL.sub("", each[1]).strip(" \t,;"))
    ):
        if drawn:
            yield [(n, LABEL.sub(lambda label: " " * len(label[0]), t, count=1)) for n, t in group]


def _nets_at_top(lines: list[str]) -> tuple[int, list[list[str]]]:
    """Fold the nets that lie side by side in the first few lines, and say how many lines."""
    for height in range(2, len(lines) + 1):
        if max(map(len, lines[:height])) > _LONGEST_LINE:
            break
        for grid in _grids(lines[:height]):
            if grid and len(grid) % 6 == 0:
                cubes = list(itertools.takewhile(bool, map(_fold, _islands(grid))))
                if 6 * len(cubes) == len(grid):
                    return height, cubes
    return 1, []


def _grids(lines: list[str]) -> Iterator[Grid]:
    for separator in "\t,;":
        if any(separator in line for line in lines):
            cells = (enumerate(line.split(separator)) for line in lines)
            yield {(r, c): t.strip() for r, row in enumerate(cells) for c, t in row if t.strip()}
            return
    words = [list(_WORD.finditer(line)) for line in lines]
    widest = max(words, key=len)
    if len(widest) > 1:
        pitch = min(b.start() - a.start() for a, b in itertools.pairwise(widest))
        starts = {(r, word.start()): word[0] for r, row in enumerate(words) for word in row}
        if len({start % pitch for _, start in starts}) == 1:
            yield {(r, start // pitch): word for (r, start), word in starts.items()}
        else:  # words of different lengths: each belongs to the nearest in the widest line
            grid = {
                (r, min(range(len(widest)), key=lambda c: _apart(widest[c], word))): word[0]
                for r, row in enumerate(words)
                for word in row
            }
            if len(grid) == len(starts):
                yield grid
    letters = [(r, word) for r, row in enumerate(words) for word in row]
    if all(len(w[0]) == 1 or (letters_of(w[0]) and not face_named(w[0])) for _, w in letters):
        yield {(r, w.start() + i): letter for r, w in letters for i, letter in enumerate(w[0])}


def _apart(a: re.Match[str], b: re.Match[str]) -> int:
    return abs(sum(a.span()) - sum(b.span()))


def _islands(grid: Grid) -> Iterator[Grid]:
    left = dict(grid)
    for start in sorted(grid, key=lambda place: place[::-1]):
        if start in left:
            island, queue = {start: left.pop(start)}, [start]
            for row, column in queue:
                for down, across in _STEPS:
                    if (place := (row + down, column + across)) in left:
                        island[place] = left.pop(place)
                        queue.append(place)
            yield island


def _fold(net: Grid) -> list[str]:
    """Return a net's colours in face order, or nothing. The cell at its heart is the front."""
    if len(net) != 6:
        return []
    solid = CUBE.solid
    heart = max(sorted(net), key=lambda p: sum((p[0] + r, p[1] + c) in net for r, c in _STEPS))
    standing, queue = {heart: 0}, [heart]
    for row, column in queue:
        for (down, across), turn in _STEPS.items():
            if (place := (row + down, column + across)) in net and place not in standing:
                standing[place] = solid.after(standing[row, column], [turn])
                queue.append(place)
    colours = {solid.orientations[number][0]: net[place] for place, number in standing.items()}
    are_names = len(colours) == 6 and all(map(has_meaning, colours.values()))
    return [colours[face] for face in range(6)] if are_names else []
