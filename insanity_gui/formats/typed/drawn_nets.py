"""Cubes drawn as nets in text. Any of the eleven nets is read by folding it."""

import itertools
import re
from collections.abc import Iterator

from insanity_gui.formats.typed.legend import is_legend
from insanity_gui.formats.typed.listing import LABEL, LeftOut, Listing
from insanity_gui.formats.typed.words import kind_of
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
_BORDER = re.compile(r"[\s+=_─-╿-]*[-=_─][\s+=_─-╿-]*")
_WORD = re.compile(r"[^\s|│\[\].]+")


def read_nets(text: str) -> Listing | None:
    """None unless the text holds a net. One that does not fold is then an error."""
    if len(text) > MAX_PIECES * 400 or any(len(line) > 400 for line in text.split("\n")):
        return None
    blocks = [(block, _fold_block(block)) for block in _blocks(text)]
    if not any(cubes for _, cubes in blocks):
        return None
    listing = Listing()
    for index, (block, cubes) in enumerate(blocks):
        number, first = block[0]
        if cubes:
            for cube in cubes:
                listing.add(number, cube)
        elif _is_prose(block):
            listing.left_out += [LeftOut(n, line.strip()) for n, line in block]
            if index == 0 and len(block) == 1:
                listing.title = first.strip()
        else:
            raise SetError(f"Line {number}: the net that starts here does not fold into a cube.")
    return listing


def _is_prose(block: Block) -> bool:
    """A title, a sentence or a legend. Anything else was meant as a net."""
    words = [word for _, line in block if not is_legend(line) for word in re.findall(r"\w+", line)]
    in_lower_case = [word for word in words if kind_of(word) == "word" and not word.isupper()]
    return len(block) == 1 or not words or len(words) > 8 < 2 * len(in_lower_case) > len(words)


def _blocks(text: str) -> Iterator[Block]:
    lines = [(n, line) for n, line in enumerate(text.split("\n"), 1) if not _BORDER.fullmatch(line)]
    for drawn, group in itertools.groupby(
        lines, lambda n: bool(LABEL.sub("", n[1]).strip(" \t,;"))
    ):
        if drawn:
            yield list(group)


def _fold_block(block: Block) -> list[list[str]]:
    """The nets that lie side by side, or one under another, in these lines."""
    lines = [LABEL.sub(lambda label: " " * len(label[0]), line, count=1) for _, line in block]
    for grid in _grids(lines):
        for groups in (_islands(grid), _bands(grid)):
            cubes = list(itertools.takewhile(bool, map(_fold, groups)))
            if cubes and 6 * len(cubes) == len(grid):
                return cubes
    return []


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


def _bands(grid: Grid) -> Iterator[Grid]:
    places = sorted(grid)
    for first in range(0, len(places), 6):
        band = places[first : first + 6]
        if first and band[0][0] == places[first - 1][0]:
            return
        yield {place: grid[place] for place in band}


def _fold(net: Grid) -> list[str]:
    """The colours in face order, or nothing. The cell at the heart of the net is the front."""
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
    is_code = any(re.search(r"[(){};=]", name) for name in colours.values())
    return [colours[face] for face in range(6)] if len(colours) == 6 and not is_code else []
