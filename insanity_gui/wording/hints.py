"""A step of reasoning in words: its name, where to look, and why."""

from collections.abc import Sequence

from insanity_gui.language import tr, tr_context, tr_later
from insanity_gui.puzzle.notes import Locked, Marked, opposite, role_and_pair
from insanity_gui.puzzle.roles import FRONT_BACK, ROLES
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.grades import SUPPOSE
from insanity_gui.reasoning.options import RowOptions, options_of
from insanity_gui.reasoning.steps import (
    AtLimit,
    Clashes,
    EitherWay,
    Evidence,
    Genuine,
    Impostor,
    Mistake,
    OddOneOut,
    OneEachWay,
    Stand,
    Step,
    Supposed,
    Symmetry,
    Trying,
    Twins,
    WayRound,
)
from insanity_gui.reasoning.teams import Count, has_exact_counts
from insanity_gui.wording import counts
from insanity_gui.wording.marks import conclusion, mark_clause, note_clause, what_follows
from insanity_gui.wording.ratings import technique_title
from insanity_gui.wording.roles import PAIRS, Terms, role_name
from insanity_gui.wording.sentences import (
    Line,
    Sentence,
    Style,
    Tiles,
    as_sentence,
    paragraph,
    say,
    series,
)
from insanity_gui.wording.words import piece_name, sentences

THREE_PAIRS = tr_later(
    "Each cube has three pairs of opposite faces. One pair is hidden, at the top and bottom, "
    "one goes front-back and one left-right."
)
_ROLES = tr_later("A cube's pairs of opposite faces go front-back, left-right and hidden.")
MIRRORED = tr_later("The same goes for the other direction.")


def name(puzzle: PuzzleSet, step: Step) -> str:
    match step.reason:
        case AtLimit(crowded=crowded) if step.rung == 1:
            return tr("One colour: too many") if crowded else tr("One colour: too few")
        case Clashes():
            return tr("Clashes")
        case Symmetry() | Twins():
            return tr("A free choice")
        case EitherWay():
            return tr("Your choice")
        case Supposed(chain=chain):
            return technique_title(step.rung or SUPPOSE) if chain else tr("Only by search")
        case Trying():
            return tr_context("title of a hint", "Try it")
        case Genuine():
            return tr("Rule one out")
        case Impostor(ticked=False):
            return tr("The impostor")
        case Mistake() | Impostor():
            return tr("A mistake")
        case WayRound():
            return tr("Which way round")
        case Stand():
            return tr("One way left")
    return technique_title(step.rung)


def pointer(puzzle: PuzzleSet, step: Step, terms: Terms = PAIRS) -> Sentence:
    """Say where to look."""
    match step.reason:
        case AtLimit(count=count) | OddOneOut(count=count):
            return _count_pointer(puzzle, step, count, terms)
        case OneEachWay(team=team):
            return say(
                "Count {team}. Any {pair} with just one of them is mixed. Where can those go?",
                team=counts.whole_team(team),
                pair=terms.pair(),
            )
        case Clashes(piece=piece):
            return say(
                "Piece {number} is placed. What would clash with it?",
                number=puzzle.number_of(piece),
            )
        case Symmetry(mark=Marked(piece=piece)) | Twins(cube=piece):
            return say(
                "{Piece} has a choice that cannot go wrong.", piece=piece_name(puzzle, piece)
            )
        case EitherWay(mark=mark):
            return say(
                "This set can be stacked in more than one way, and {piece} has a choice.",
                piece=piece_name(puzzle, mark.piece),
            )
        case Supposed(mark=mark, chain=chain) if chain:
            return say("Suppose {mark}. What breaks?", mark=mark_clause(puzzle, mark))
        case Supposed(mark=mark):
            return say(
                "No short argument helps here. Look at {piece}.",
                piece=piece_name(puzzle, mark.piece),
            )
        case Trying(mark=mark):
            return say(
                "No count decides anything. Look at cube {number}.",
                number=puzzle.number_of(mark.piece),
            )
        case Genuine(cube=cube):
            return say(
                "Suppose cube {number} is the impostor, and count the rest. What breaks?",
                number=puzzle.number_of(cube),
            )
        case Impostor(ticked=True):
            return say("One of the cubes that you have ticked as genuine is the impostor.")
        case Impostor():
            return say("Which cube is left?")
        case Mistake() as mistake:
            return _mistake_pointer(puzzle, mistake)
        case WayRound(direction=direction):
            return say(
                "Every {pair} has its role. Which way round do the {role} {pairs} go?",
                role=role_name(direction),
                pair=terms.pair(),
                pairs=terms.pairs(),
            )
        case Stand():
            return say("Every piece has one way left. Do they all stand that way?")


def _count_pointer(puzzle: PuzzleSet, step: Step, count: Count, terms: Terms) -> Sentence:
    team, where = counts.whole_team(count.team), counts.where(puzzle, count.place, terms.among)
    if count.team.against:
        return say(
            "Compare {team} with {against} {where}. Which cubes can shift the balance?",
            team=team,
            against=Tiles(count.team.against),
            where=where,
        )
    if isinstance(step.reason, OddOneOut):
        return say(
            "Count {team} {where}. Which cube decides whether that is odd or even?",
            team=team,
            where=where,
        )
    if len(count.team.colours) > 1:
        return say("Count {team} together {where}.", team=team, where=where)
    return say("Count {team} {where}.", team=team, where=where)


def _mistake_pointer(puzzle: PuzzleSet, mistake: Mistake) -> Sentence:
    piece, note = piece_name(puzzle, mistake.note.piece), note_clause(puzzle, mistake.note)
    if isinstance(mistake.note, Locked) and mistake.alone:
        return say("You have locked {piece}. No win has it standing that way.", piece=piece)
    if isinstance(mistake.note, Locked):
        return say(
            "You have locked {piece}. With your earlier notes, no win has it that way.", piece=piece
        )
    if mistake.alone:
        return say("You have noted that {note}. No win has that.", note=note)
    return say("You have noted that {note}. With your earlier notes, no win has that.", note=note)


def why(puzzle: PuzzleSet, step: Step, *, on_paper: bool = False) -> list[Line]:
    """Give a step's reason and conclusion. On paper, add what the board would fill in."""
    facts, result = _reason_lines(puzzle, step), result_of(puzzle, step)
    if step.mirrored:
        result = paragraph(result, as_sentence(MIRRORED()))
    if on_paper and not isinstance(step.reason, Twins):
        result = paragraph(result, what_follows(puzzle, step, _roles(step)))
    return [*facts, Line(result, Style.CONCLUSION)] if result else facts


def _reason_lines(puzzle: PuzzleSet, step: Step) -> list[Line]:
    match step.reason:
        case Supposed(mark=mark, chain=chain) if chain:
            return [
                Line(say("Suppose {mark}.", mark=mark_clause(puzzle, mark))),
                *_chain_lines(puzzle, chain),
            ]
        case Genuine(cube=cube, chain=chain) if chain:
            return [
                Line(say("Leave out cube {number}.", number=puzzle.number_of(cube))),
                *_chain_lines(puzzle, chain),
            ]
        case Mistake(note=note, chain=chain) if chain:
            return [
                Line(say("Suppose {mark}.", mark=note_clause(puzzle, note))),
                *_chain_lines(puzzle, chain),
            ]
    return [Line(paragraph(reason_sentence(puzzle, step)))]


def reason_sentence(puzzle: PuzzleSet, step: Step) -> Sentence:
    match reason := step.reason:
        case AtLimit():
            return counts.count_facts(puzzle, reason, step.before)
        case OddOneOut():
            return counts.odd_one_out_facts(puzzle, reason, step)
        case OneEachWay():
            return counts.one_each_way_facts(puzzle, reason, step)
        case Clashes(piece=piece):
            options = options_of(puzzle)
            assert isinstance(options, RowOptions)
            row = Tiles(options.rows_in(piece, step.before[piece])[0])
            return say(
                "Piece {number} reads {row}, and no other may match it on any side.",
                number=puzzle.number_of(piece),
                row=row,
            )
        case Symmetry() if puzzle.shape.has_pairs:
            return say("The two directions are still interchangeable.")
        case Symmetry():
            return say("The whole stack can be turned, so one piece may stand any way.")
        case Twins(cube=cube):
            return say(
                "Cube {number} has identical pairs, so it does not matter which goes where.",
                number=puzzle.number_of(cube),
            )
        case EitherWay(mark=mark):
            question = mark_clause(puzzle, mark if mark.placed else opposite(mark))
            return say("A search finds a win whether or not {mark}.", mark=question)
        case Supposed(mark=mark):
            return say(
                "A search of every case finds no win in which {mark}.",
                mark=mark_clause(puzzle, mark),
            )
        case Trying():
            return say("No short supposition fails, so it takes a longer one.")
        case Genuine(cube=cube):
            return say(
                "A search finds no way to stack the cubes without cube {number}.",
                number=puzzle.number_of(cube),
            )
        case Impostor(cube=cube, ticked=True):
            return say(
                "The others can be stacked without cube {number}.", number=puzzle.number_of(cube)
            )
        case Impostor():
            return say("The stack needs each of the cubes that are ticked.")
        case Mistake(note=note, evidence=Evidence.SAME_PIECE):
            return say(
                "With your other notes on {piece}, that leaves it no way to stand.",
                piece=piece_name(puzzle, note.piece),
            )
        case Mistake(evidence=Evidence.OTHER_LOCKS):
            return say(
                "These roles can win, but a locked cube would have a pair the wrong way round."
            )
        case Mistake():
            return say("No short argument shows it, but a search of every case does.")
        case WayRound():
            return _way_round(puzzle, reason)
        case Stand():
            return say("Every piece has one way left.")


def result_of(puzzle: PuzzleSet, step: Step) -> Sentence:
    match step.reason:
        case _ if step.broken:
            return Sentence()
        case Symmetry(mark=mark) | EitherWay(mark=mark):
            return say("So say {mark}.", mark=mark_clause(puzzle, mark))
        case Twins():
            return say("Take them in order.")
        case Supposed(mark=mark):
            return say("So {clause}.", clause=mark_clause(puzzle, opposite(mark)))
        case Trying(mark=mark):
            return say("So suppose {mark}, and go on.", mark=mark_clause(puzzle, mark))
        case Genuine(cube=cube):
            return say("So cube {number} is genuine.", number=puzzle.number_of(cube))
        case Impostor(ticked=True):
            return say("So take its tick back.")
        case Impostor(cube=cube):
            return say("So set cube {number} aside.", number=puzzle.number_of(cube))
        case Mistake(note=Locked(piece=piece)):
            return say("So unlock {piece}.", piece=piece_name(puzzle, piece))
        case Mistake():
            return say("So that note is wrong.")
        case WayRound(direction=direction, chains=chains):
            return _near_colours(puzzle, direction, chains)
        case Stand():
            return say("So turn each to that way.")
    return say("So {clause}.", clause=conclusion(puzzle, step, _roles(step)))


def _roles(step: Step) -> Sequence[int]:
    """Return the roles that a step's own conclusion is about."""
    match step.reason:
        case AtLimit(count=count) | OddOneOut(count=count):
            return [count.place]
        case Symmetry(mark=mark) | EitherWay(mark=mark) | Supposed(mark=mark) if (
            mark.placed != isinstance(step.reason, Supposed)
        ):
            return [role_and_pair(mark.candidate)[0]]
        case Symmetry() | EitherWay() | Supposed() | OneEachWay():
            return []
    return ROLES


def _chain_lines(puzzle: PuzzleSet, chain: Sequence[Step]) -> list[Line]:
    """Write a line for each step. Only the last, where a count breaks, is given in full."""
    lines = []
    for step in chain:
        if isinstance(step.reason, AtLimit | OddOneOut | OneEachWay) and not step.broken:
            sentence = say(
                "{Cause}: {result}.",
                cause=counts.short_cause(puzzle, step.reason, step.before),
                result=conclusion(puzzle, step, _roles(step)),
            )
            if step.mirrored:
                sentence = paragraph(sentence, as_sentence(MIRRORED()))
        else:
            sentence = paragraph(*(line.sentence for line in why(puzzle, step)))
        lines.append(Line(paragraph(sentence), Style.ITEM))
    return lines


def _way_round(puzzle: PuzzleSet, reason: WayRound) -> Sentence:
    if not reason.chains:
        return say(
            "Every {role} pair is the same both ways round.", role=role_name(reason.direction)
        )
    if has_exact_counts(puzzle) and reason.direction == FRONT_BACK:
        return say("A colour at one cube's back must be at another's front.")
    if has_exact_counts(puzzle):
        return say("A colour at one cube's right must be at another's left.")
    if reason.direction == FRONT_BACK:
        return say("A colour at one cube's back cannot be at another's back.")
    return say("A colour at one cube's right cannot be at another's right.")


def _near_colours(
    puzzle: PuzzleSet, direction: int, chains: Sequence[Sequence[tuple[int, int]]]
) -> Sentence:
    instructions = []
    for chain in chains:
        first, *rest = (
            say("cube {number}'s {colour}", number=puzzle.number_of(cube), colour=Tiles((colour,)))
            for cube, colour in chain
        )
        if direction == FRONT_BACK and rest:
            instructions.append(
                say("Put {face} at the front, then {others}.", face=first, others=series(rest))
            )
        elif direction == FRONT_BACK:
            instructions.append(say("Put {face} at the front.", face=first))
        elif rest:
            instructions.append(
                say("Put {face} at the left, then {others}.", face=first, others=series(rest))
            )
        else:
            instructions.append(say("Put {face} at the left.", face=first))
    return paragraph(*instructions)


def introduction(puzzle: PuzzleSet) -> str:
    if not puzzle.shape.has_pairs:
        return tr('A piece "reads" the colours that it shows on side 1, side 2 and so on.')
    if not has_exact_counts(puzzle):
        return sentences(_ROLES(), tr("A colour shows at most four times."))
    return sentences(_ROLES(), tr("Each colour shows four times."))
