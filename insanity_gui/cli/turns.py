import json
from collections.abc import Sequence

from insanity_gui.algebra.permutations import cycles, moved, order
from insanity_gui.cli import common
from insanity_gui.formats.notation import read_turns
from insanity_gui.language import tr
from insanity_gui.solver.budget import Budget
from insanity_gui.teaching.turn_algebra import LONGEST_SOUGHT, RUBIK, shortest_form, undoing
from insanity_gui.wording.turn_algebra import facts, shortest_text

_EXAMPLES = """\
  insanity turns "R U R' U'"
  insanity turns "[R, U]3"
  insanity turns "x y x" --json"""


def main(arguments: Sequence[str]) -> int:
    description = tr("Print a turn sequence's order and its shortest form.")
    parser = common.new_parser(
        "turns",
        description,
        _EXAMPLES,
        before=tr(
            "R L U D F B turn the faces of the Rubik's cube, and x y z turn one puzzle cube.\nA ' "
            "after a turn reverses it, and a 2 doubles it. (R U)3 repeats three times,\n[R, U] is "
            "the commutator R U R' U', and [R: U] is the conjugate R U R'."
        ),
    )
    parser.add_argument("turns", metavar="TURNS", nargs="+", help=tr("the sequence"))
    parser.add_argument("--json", action="store_true", help=tr("print one JSON object"))
    options = parser.parse_args(arguments)

    cube, word = read_turns(" ".join(options.turns))
    permutation = cube.product(word)
    shortest = shortest_form(cube, word, Budget())
    if options.json:
        answer = {
            "cube": "rubik" if cube is RUBIK else "single",
            "order": order(permutation),
            "moved": moved(permutation),
            "shortest": shortest,
            "searched": LONGEST_SOUGHT,
            "inverse": undoing(word),
            "cycles": [[cube.stickers[n] for n in cycle] for cycle in cycles(permutation)],
        }
        print(json.dumps(answer))
    else:
        print(*facts(cube, word, shortest_text(shortest)), sep="\n")
    return 0
