"""Sets for tests and benchmarks. Faces are front, back, left, right, top, bottom."""

import random
from functools import partial

from insanity_gui import PuzzleSet, Shape
from insanity_gui.game.history import History
from insanity_gui.game.state import Game, Placed, Turned
from insanity_gui.puzzle.notes import Locked, Marked, Supposition
from insanity_gui.reasoning.options import options_of
from insanity_gui.storage.bundled import levels

CLASSIC_FACES = ["RBGYBY", "RGGYBB", "YBRGYR", "YGBRRR"]
CLASSIC = PuzzleSet.from_colours(CLASSIC_FACES)
CLASSIC_CSV = "Cube,Front,Back,Left,Right,Top,Bottom\n" + "".join(
    f"{number},{','.join(faces)}\n" for number, faces in enumerate(CLASSIC_FACES, 1)
)
IMPOSSIBLE = PuzzleSet.from_colours(["YRGRBB", "YRYYBG", "BBGRGY", "GRYRBG"])
MUTANDO = PuzzleSet.from_colours(["YGRRBY", "YGGYGB", "GYBBRR", "RGGYGY"])
CARTEBLANCHE = PuzzleSet.from_colours(["ROOWGG", "GRROWW", "OWWGGR", "WGGRRW"])
KNUTH = PuzzleSet.from_colours(["121334", "020314", "011424", "041323", "011234"])


def balanced(count, seed, shape="cube", colours=None):
    """Every colour equally often, at random: the hardest kind."""
    size = len(Shape.named(shape).faces)
    faces = [face % (colours or count) for face in range(count * size)]
    random.Random(seed).shuffle(faces)
    return PuzzleSet.from_colours([faces[i : i + size] for i in range(0, len(faces), size)], shape)


def awkward(count, seed, shape="cube", colours=None):
    """Balanced, and then with 0 to 4 wildcards or stray colours, and perhaps a twin."""
    rng = random.Random(seed)
    pieces = [list(piece) for piece in balanced(count, seed, shape, colours).colours]
    if rng.random() < 0.25:
        pieces[0] = list(pieces[1])
    for _ in range(seed % 5):
        rng.choice(pieces)[rng.randrange(len(pieces[0]))] = rng.choice("**XY")
    return PuzzleSet.from_colours(pieces, shape)


def planted(count, seed, shape="cube"):
    """A hidden solution, with the other faces coloured at random."""
    rng, shape = random.Random(seed), Shape.named(shape)
    sides = [rng.sample(range(count), count) for _ in shape.sides]
    pieces = []
    for row in zip(*sides, strict=True):
        faces = [rng.randrange(count) for _ in shape.faces]
        for face, colour in zip(rng.choice(shape.configurations), row, strict=True):
            faces[face] = colour
        pieces.append(faces)
    return PuzzleSet.from_colours(pieces, shape)


def rings(shape, sizes, pattern):
    """Rings of pieces, each the one before with its colours moved on, so all colours look alike.

    The pattern has a group of colours and an offset for each face. Group 0 is one shared colour.
    """
    pieces = [
        [f"{ring} {group} {(n + offset) % size}" if group else "0" for group, offset in pattern]
        for ring, size in enumerate(sizes)
        for n in range(size)
    ]
    return PuzzleSet.from_colours(pieces, shape)


def random_history(start, steps, rng):
    """Every kind of move at random, from a set or from a history."""
    history = start if isinstance(start, History) else History((Game.begin(start, rng),))
    puzzle, states = history.now.puzzle, list(history.states[: history.index + 1])
    for _ in range(steps):
        game, piece = states[-1], rng.randrange(len(puzzle))
        candidates = len(options_of(puzzle).candidates(piece))
        moves = [
            *(Turned(piece, (turn,)) for turn in puzzle.shape.solid.turns),
            Placed(piece, rng.choice([None, 0, 1])),
            Locked(piece, on=piece not in game.notes.locked and rng.random() < 0.3),
            Marked(piece, rng.randrange(candidates), rng.choice([None, True, False])),
            rng.choice(list(Supposition)),
        ]
        shuffling = rng.random() < 0.03
        states.append(game.shuffled(rng) if shuffling else game.after([rng.choice(moves)]))
    return History(tuple(states), len(states) - 1)


def random_drafts(history, steps, rng):
    """Every kind of edit at random."""
    for _ in range(steps):
        draft = history.now
        puzzle, piece = draft.puzzle, rng.randrange(len(draft.puzzle))
        face, colours = rng.randrange(len(puzzle.shape.faces)), len(puzzle.palette)
        edits = [
            partial(draft.painted, [(piece, face)], rng.randrange(-2, colours)),
            partial(draft.added, piece),
            partial(draft.deleted, piece),
            partial(draft.moved, piece, 0),
            partial(draft.mirrored, piece),
            partial(draft.with_lock, piece),
            partial(draft.reshaped, Shape.named(rng.choice(["cube", "prism3", "prism6"]))),
            partial(draft.named, f"Title {piece}", "<b>"),
            partial(draft.with_colours, colours + 1),
            partial(draft.without_colour, piece),
        ]
        history = history.then(rng.choice(edits)())
    return history


def level_named(name):
    """Whatever its number is."""
    (level,) = (each for each in levels().challenges if each.puzzle.title.endswith(f". {name}"))
    return level
