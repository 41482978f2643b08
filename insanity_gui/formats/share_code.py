"""Share codes, which hold a whole set. docs/formats.md gives the layout."""

import json
import zlib

from insanity_gui.formats.codes import GOAL_CODE, SET_CODE
from insanity_gui.formats.set_file import read_shape, shape_entry
from insanity_gui.formats.text import MAX_BYTES
from insanity_gui.game.goals import STACK, Goal, all_goals
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.palette import Colour
from insanity_gui.puzzle.sets import (
    BLANK,
    PuzzleSet,
    check_piece_count,
    checked_palette,
    clean_title,
)

_RAW_DEFLATE = -15  # The stream has zlib's largest window, and no header or checksum.
_MOST_FACE_BYTES = 30_000
# This dictionary makes common text cost a byte or two. Changing it would break existing codes.
_DICTIONARY = (
    b'"prism3-flip","brick",["A","#f0483e","A"],["B","#3b78ee","B"],["C","#1fb981","C"],'
    b'["D","#fbc93d","D"],["R","#f0483e","circle"],["B","#3b78ee","plus"],'
    b'["G","#1fb981","triangle"],["Y","#fbc93d","star"],["W","#f4f5f7","diamond"],'
    b'["Black","#16171c","ring"],["Brown","#95613a","hexagon"],["Grey","#939aa7","bars"],'
    b'["Magenta","#d93bb4","cross"],["Lime","#a8d936","bolt"]]]"Instant Insanity","My set",'
    b'["cube","","",[["Red","#f0483e","circle"],["Blue","#3b78ee","plus"],'
    b'["Green","#1fb981","triangle"],["Yellow","#fbc93d","star"],["White","#f4f5f7","diamond"],'
    b'["Orange","#fb8b2c","square"],["Purple","#9558e0","moon"],["Cyan","#3ccfe6","drop"],'
    b'["Pink","#f78fc0","heart"]],4]'
)


def is_share_code(text: str) -> bool:
    return SET_CODE.found_in(text) or GOAL_CODE.found_in(text)


def write_share_code(puzzle: PuzzleSet, goal: Goal = STACK) -> str:
    palette = [[colour.name, colour.paint, colour.symbol] for colour in puzzle.palette]
    head = [shape_entry(puzzle.shape), puzzle.title, puzzle.credit, palette, len(puzzle)]
    packer = zlib.compressobj(zlib.Z_BEST_COMPRESSION, wbits=_RAW_DEFLATE, zdict=_DICTIONARY)
    body = packer.compress(json.dumps(head, separators=(",", ":"), ensure_ascii=False).encode())
    body += packer.flush()
    number = 0
    for piece in reversed(puzzle.pieces):
        for colour in reversed(piece):
            number = number * (len(palette) - BLANK) + colour - BLANK
    body += number.to_bytes((number.bit_length() + 7) // 8)
    return GOAL_CODE.write(bytes([goal.code]) + body) if goal.code else SET_CODE.write(body)


def read_share_code(text: str) -> PuzzleSet:
    return read_set_and_goal(text)[0]


def read_set_and_goal(text: str) -> tuple[PuzzleSet, Goal]:
    if not GOAL_CODE.found_in(text):
        return _read_set(SET_CODE.read(text)), STACK
    body = GOAL_CODE.read(text)
    goal = next((goal for goal in all_goals() if goal.code == body[0]), None)
    if goal is None:
        raise SetError(tr("This share code is from a newer version of Instant Insanity."))
    puzzle = _read_set(body[1:])
    if not goal.suits(puzzle):
        raise SetError(tr("The share code holds a set that does not suit its goal."))
    return puzzle, goal


def _read_set(body: bytes) -> PuzzleSet:
    try:
        return _unpack(body)
    except SetError:
        raise
    except (ValueError, TypeError, zlib.error, RecursionError):
        raise SetError(tr("The share code does not hold a set.")) from None


def _unpack(body: bytes) -> PuzzleSet:
    unpacker = zlib.decompressobj(_RAW_DEFLATE, zdict=_DICTIONARY)
    shape_field, title, credit, colours, count = json.loads(unpacker.decompress(body, MAX_BYTES))
    texts = [title, credit, *(field for colour in colours for field in colour)]
    is_too_long = len(unpacker.unused_data) > _MOST_FACE_BYTES
    if is_too_long or not all(isinstance(text, str) for text in texts):
        raise ValueError
    shape, palette = read_shape(shape_field), checked_palette(Colour(*c) for c in colours)
    check_piece_count(max(count, 0))
    number, faces = int.from_bytes(unpacker.unused_data), []
    for _ in range(count * len(shape.faces)):
        number, digit = divmod(number, len(palette) - BLANK)
        faces.append(digit + BLANK)
    size = len(shape.faces)
    pieces = tuple(tuple(faces[first : first + size]) for first in range(0, len(faces), size))
    return PuzzleSet(shape, palette, pieces, clean_title(title), clean_title(credit))
