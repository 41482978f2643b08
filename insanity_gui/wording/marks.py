"""Marks, and what a step concludes, in words."""

from collections import defaultdict
from collections.abc import Sequence

from insanity_gui.language import capital
from insanity_gui.puzzle.notes import Locked, Marked, Note, role_and_pair
from insanity_gui.puzzle.roles import HIDDEN, ROLES
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.options import CubeOptions, Pair, RowOptions, options_of, roles_of
from insanity_gui.reasoning.steps import AtLimit, OneEachWay, Step
from insanity_gui.wording.roles import role_name
from insanity_gui.wording.sentences import (
    Sentence,
    Tiles,
    one_of,
    paragraph,
    say,
    say_plural,
    series,
)
from insanity_gui.wording.words import columns, piece_name, piece_names, spelt

_MOST_ROWS_NAMED = 2


def pair_tiles(puzzle: PuzzleSet, cube: int, pair: int) -> Tiles:
    return Tiles(puzzle.pair_colours(cube, pair))


def cubes_pair(puzzle: PuzzleSet, cube: int, pair: int) -> Sentence:
    return say(
        "cube {number}'s {pair}", number=puzzle.number_of(cube), pair=pair_tiles(puzzle, cube, pair)
    )


def mark_clause(puzzle: PuzzleSet, mark: Marked) -> Sentence:
    """Put a mark into words, as in "cube 1's red-blue is hidden"."""
    options = options_of(puzzle)
    if isinstance(options, RowOptions):
        number, row = puzzle.number_of(mark.piece), Tiles(options.rows[mark.piece][mark.candidate])
        if mark.placed:
            return say("piece {number} reads {row}", number=number, row=row)
        return say("piece {number} does not read {row}", number=number, row=row)
    role, pair = role_and_pair(mark.candidate)
    subject = cubes_pair(puzzle, mark.piece, pair)
    if mark.placed:
        return _placed([subject], role)
    if role == HIDDEN:
        return say("{pair} is not hidden", pair=subject)
    return say("{pair} does not go {role}", pair=subject, role=role_name(role))


def note_clause(puzzle: PuzzleSet, note: Note) -> Sentence:
    if isinstance(note, Locked):
        return say("{piece} is right as it stands", piece=piece_name(puzzle, note.piece))
    return mark_clause(puzzle, note)


def conclusion(puzzle: PuzzleSet, step: Step, roles: Sequence[int] = ROLES) -> Sentence:
    """Say what a step shows about these roles, as a clause."""
    options = options_of(puzzle)
    if isinstance(options, RowOptions):
        return _about_rows(options, step)
    if isinstance(step.reason, OneEachWay):
        return _about_two_pairs(puzzle, step, step.reason)
    clauses = []
    for role in roles:
        placed, crossed = _changes(options, step, role)
        if placed and isinstance(step.reason, AtLimit) and step.reason.crowded:
            clauses.append(_only_fitting(options, step, role))
        elif placed:
            clauses.append(_placed(placed, role))
        clauses += [_crossed(crossed, role)] if crossed else []
    return _clauses(clauses)


def what_follows(puzzle: PuzzleSet, step: Step, roles: Sequence[int]) -> Sentence:
    """Name the other roles that a step settles. The board shows these, but paper does not."""
    options = options_of(puzzle)
    if isinstance(options, RowOptions):
        return Sentence()
    named = step.reason.pairs if isinstance(step.reason, OneEachWay) else ()
    by_cube = []
    for cube in step.pieces:
        settled = [
            # Translators: It is an item of "That leaves cube 1's red-blue hidden and ...".
            say("{pair} {role}", pair=_tiles(options, cube, left[0]), role=role_name(role))
            for role in ROLES
            if role not in roles
            # No later step needs the hidden pairs of a finished state.
            and not (role == HIDDEN and options.is_finished(step.after))
            and len(left := options.colours_in(cube, step.after[cube], role)) == 1
            and len(options.colours_in(cube, step.before[cube], role)) > 1
            and (cube, options.pairs[cube].index(left[0])) not in named
        ]
        if settled:
            by_cube.append(
                say("cube {number}'s {pairs}", number=puzzle.number_of(cube), pairs=series(settled))
            )
    return (
        paragraph(say("That leaves {pairs}.", pairs=_clauses(by_cube))) if by_cube else Sentence()
    )


def _about_two_pairs(puzzle: PuzzleSet, step: Step, reason: OneEachWay) -> Sentence:
    """Conclude about just the argument's two pairs, and not about the rest of their cubes."""
    placed, crossed = defaultdict(list), defaultdict(list)
    for cube, pair in reason.pairs:
        before, after = (set(roles_of(state[cube], pair)) for state in (step.before, step.after))
        if len(after) == 1:
            placed[min(after)].append(cubes_pair(puzzle, cube, pair))
        elif lost := before - after:
            crossed[min(lost)].append(cubes_pair(puzzle, cube, pair))
    if len(crossed.get(HIDDEN, ())) == 2:
        return say("neither is hidden")
    return _clauses(
        [
            *(_placed(pairs, role) for role, pairs in placed.items()),
            *(_crossed(pairs, role) for role, pairs in crossed.items()),
        ]
    )


def _changes(options: CubeOptions, step: Step, role: int) -> tuple[list[Sentence], list[Sentence]]:
    """Name the pairs that now have the role, and those of other cubes that have lost it."""
    placed, crossed = list[Sentence](), list[Sentence]()
    for cube in step.pieces:
        before, after = (options.colours_in(cube, s[cube], role) for s in (step.before, step.after))
        lost = [pair for pair in before if pair not in after]
        for pair in (after if len(after) == 1 else lost) if lost else ():
            named = cubes_pair(options.puzzle, cube, options.pairs[cube].index(pair))
            (placed if len(after) == 1 else crossed).append(named)
    return placed, crossed


def _tiles(options: CubeOptions, cube: int, colours: Pair) -> Tiles:
    return pair_tiles(options.puzzle, cube, options.pairs[cube].index(colours))


def _placed(pairs: Sequence[Sentence], role: int) -> Sentence:
    count, named = len(pairs), series(pairs)
    if role == HIDDEN:
        return say_plural("{pairs} is hidden", "{pairs} are hidden", count, pairs=named)
    return say_plural(
        "{pairs} goes {role}", "{pairs} go {role}", count, pairs=named, role=role_name(role)
    )


def _only_fitting(options: CubeOptions, step: Step, role: int) -> Sentence:
    """Name the pairs that get a role because nothing else of their cube fits there."""
    parts: list[Sentence] = []
    for cube in step.pieces:
        before, after = (options.colours_in(cube, s[cube], role) for s in (step.before, step.after))
        if len(after) == 1 < len(before):
            number, pair = options.puzzle.number_of(cube), _tiles(options, cube, after[0])
            if parts:
                # Translators: It follows "cube 1 can only hide red-blue", and leaves out the verb.
                parts.append(say("cube {number} only {pair}", number=number, pair=pair))
            elif role == HIDDEN:
                parts.append(say("cube {number} can only hide {pair}", number=number, pair=pair))
            else:
                parts.append(
                    say("cube {number} can only put {pair} there", number=number, pair=pair)
                )
    return series(parts)


def _crossed(pairs: Sequence[Sentence], role: int) -> Sentence:
    count, named = len(pairs), series(pairs)
    if role == HIDDEN:
        return say_plural(
            "{pairs} cannot be hidden", "{pairs} cannot be hidden", count, pairs=named
        )
    return say_plural(
        "{pairs} cannot go {role}",
        "{pairs} cannot go {role}",
        count,
        pairs=named,
        role=role_name(role),
    )


def _about_rows(options: RowOptions, step: Step) -> Sentence:
    clauses, by_ways_left = [], defaultdict(list)
    for piece in step.pieces:
        number = options.puzzle.number_of(piece)
        left = options.rows_in(piece, step.after[piece])
        lost = options.rows_in(piece, step.before[piece] & ~step.after[piece])
        if len(left) == 1:
            clauses.append(say("piece {number} reads {row}", number=number, row=Tiles(left[0])))
        elif len(left) <= _MOST_ROWS_NAMED and len(step.pieces) == 1:
            rows = one_of(map(Tiles, left))
            clauses.append(say("piece {number} reads {row}", number=number, row=rows))
        elif len(lost) <= _MOST_ROWS_NAMED and len(step.pieces) == 1:
            clauses.append(_cannot_read(number, [*map(Tiles, lost)]))
        else:
            by_ways_left[len(left)].append(piece)
    for ways, pieces in by_ways_left.items():
        who = piece_names(options.puzzle, pieces)
        clauses.append(
            say_plural(
                "{pieces} has {ways} ways left",
                "{pieces} have {ways} ways left each",
                len(pieces),
                pieces=who,
                ways=spelt(ways),
            )
        )
    return _clauses(clauses)


def _cannot_read(number: int, rows: Sequence[Tiles]) -> Sentence:
    if len(rows) == 1:
        return say("piece {number} cannot read {row}", number=number, row=rows[0])
    return say(
        "piece {number} cannot read {first} or {second}",
        number=number,
        first=rows[0],
        second=rows[1],
    )


def _clauses(clauses: Sequence[Sentence]) -> Sentence:
    if len(clauses) == 2:
        return say("{first}, and {second}", first=clauses[0], second=clauses[1])
    return series(clauses) if clauses else Sentence()


def pieces_table(puzzle: PuzzleSet) -> list[str]:
    rows = []
    for number, piece in enumerate(puzzle.pieces):
        if puzzle.shape.has_pairs:
            cells = [pair_tiles(puzzle, number, pair).named(puzzle) for pair in range(3)]
        else:
            cells = [Tiles(piece).named(puzzle)]
        rows.append([f"  {capital(piece_name(puzzle, number))}:", *cells])
    return columns(rows)
