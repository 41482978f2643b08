"""A Codebreaker run as a share code. docs/formats.md gives the layout."""

from insanity_gui.codebreaker.cipher import CELLS, LEVELS, Cipher
from insanity_gui.codebreaker.scoring import CUBES, Cube
from insanity_gui.formats.codes import RUN_CODE
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import SetError

_CODE_BYTES = 29


def write_run_code(cipher: Cipher) -> str:
    number = 0
    for level, cube in enumerate(cipher.cubes):
        first, second = cipher.cells_of(level)
        number = ((number * len(CUBES) + CUBES.index(cube)) * CELLS + first) * CELLS + second
    return RUN_CODE.write(number.to_bytes(_CODE_BYTES))


def read_run_code(text: str) -> Cipher:
    body = RUN_CODE.read(text)
    number, cubes, cells = int.from_bytes(body), list[Cube](), list[int]()
    for _ in range(LEVELS):
        number, pair = divmod(number, CELLS**2)
        number, cube = divmod(number, len(CUBES))
        cubes, cells = [CUBES[cube], *cubes], [*divmod(pair, CELLS), *cells]
    if number or len(body) != _CODE_BYTES or len(set(cells)) != CELLS:
        raise SetError(tr("The share code does not hold a Codebreaker run."))
    return Cipher(tuple(cubes), tuple(cells))


def run_in(data: bytes | str) -> Cipher | None:
    """Return the run whose code is in a text. A bad code is an error only if it stands alone."""
    text = (data if isinstance(data, str) else data.decode(errors="replace")).strip()
    if not RUN_CODE.found_in(text) or text.startswith("{"):  # a set file's credit may quote one
        return None
    try:
        return read_run_code(text)
    except SetError:
        if "\n" in text:
            return None
        raise
