"""Each level needs its chapter's technique and nothing harder, and says only what is true."""

import itertools
import random
import re
from collections import Counter
from functools import cache

import pytest

from insanity_gui.design.four_cubes import harder_than
from insanity_gui.game.arguments import argument_from
from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import BoardParts, Challenge, Occasion
from insanity_gui.game.coach import Coach
from insanity_gui.game.ghost import Conclude, PickColour
from insanity_gui.game.goals import STACK
from insanity_gui.game.goals.impostor import IMPOSTOR
from insanity_gui.game.goals.refute import REFUTE
from insanity_gui.game.hints import HintOptions
from insanity_gui.game.state import Game
from insanity_gui.puzzle.notes import Marked, Supposition, role_and_pair
from insanity_gui.puzzle.roles import HIDDEN
from insanity_gui.puzzle.sets import WILD
from insanity_gui.reasoning.luck import Habit, is_too_lucky, luck_by_habit
from insanity_gui.reasoning.options import options_of
from insanity_gui.reasoning.proof import follows
from insanity_gui.reasoning.rating import SEARCH, rate
from insanity_gui.reasoning.steps import AtLimit, Genuine, OneEachWay, Supposed
from insanity_gui.reasoning.teams import Team
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.bundled import levels
from insanity_gui.wording.marks import cubes_pair
from insanity_gui.wording.pages import page_lines
from insanity_gui.wording.roles import EDGES, PAIRS
from tests import oracle
from tests.samples import level_named

LEVELS = levels().challenges
every_level = pytest.mark.parametrize("level", LEVELS, ids=range(1, len(LEVELS) + 1))
# In order: the goals, and the highest rungs that a chapter's levels need.
CHAPTERS = {
    "Hands": ({STACK}, {1}),
    "One colour": ({STACK}, {1}),
    "The two directions": ({STACK}, {1}),
    "Two colours": ({STACK}, {2}),
    "Odd and even": ({STACK}, {3, 4}),
    "Balance": ({STACK}, {5, 6}),
    "Supposing": ({STACK}, {7, 8}),
    "Refuting": ({REFUTE}, {1, 2, 4, 7}),
    "Impostors": ({IMPOSTOR}, {1, 2, 5}),
    "Prisms": ({STACK}, {1, 7}),
    "Wild and partial": ({STACK}, {1, 2}),
    "The hardest": ({STACK, REFUTE}, {7, 8}),
}


def begin(level):
    return Game.begin(level.puzzle, random.Random(0))


@cache
def argument(level):
    return argument_from(level.goal, begin(level), Budget(), hidden_first=level.aids.hidden_first)


def steps(level):
    return [hint.pages[0].step for _, hint in argument(level)]


def test_the_chapters_climb_the_ladder():
    assert list(levels().chapters) == list(CHAPTERS)
    for chapter, members in levels().chapters.items():
        rungs = [level.rating.rung for level in members]
        assert ({level.goal for level in members}, set(rungs)) == CHAPTERS[chapter]
        assert rungs == sorted(rungs) or chapter == "The hardest"


@pytest.mark.parametrize("seed", range(3))
def test_a_chapter_and_the_campaign_end_with_their_last_win_in_any_order(seed):
    medals = Counter()
    for level in random.Random(seed).sample(LEVELS, len(LEVELS)):
        medals[level] += 1
        endings = {e.occasion: e for e in levels().endings_after(level, medals.__getitem__)}
        is_last = medals.total() == len(LEVELS)
        ends_chapter = all(medals[each] for each in levels().chapters[level.chapter])
        assert (Occasion.FINALE in endings) == is_last
        assert (Occasion.CHAPTER in endings) == (ends_chapter and not is_last)
        is_special = level == level_named("Instant Insanity") or (
            level == LEVELS[-1] and not ends_chapter
        )
        assert (Occasion.CLASSIC in endings) == is_special
        if Occasion.CHAPTER in endings:
            number = list(CHAPTERS).index(level.chapter) + 1
            assert endings[Occasion.CHAPTER].title == f"Chapter {number} complete"
    assert levels().endings_after(LEVELS[7], lambda _: 2) == []


@every_level
def test_a_level_needs_its_technique_and_nothing_harder(level):
    rung = level.rating.rung
    assert level.id == Challenge.of(level.puzzle, level.goal).id
    assert level.goal.suits(level.puzzle) and not level.goal.is_won(begin(level))
    assert level.goal.rate(level.puzzle, Budget()) == level.rating
    assert max(1, *(hint.rung for _, hint in argument(level))) == rung
    assert max(level.goal.rungs_needed(level.puzzle, Budget())) == rung
    if rung > 1 and level.goal is not IMPOSTOR and level.puzzle.shape.has_pairs:
        assert rate(level.puzzle, Budget(), unique=True, highest=rung - 1).rung == SEARCH


@pytest.mark.parametrize("level", LEVELS[20:], ids=range(21, len(LEVELS) + 1))
def test_a_level_meets_its_limit_on_luck(level):
    luck, cubes = level.goal.luck(level.puzzle, Budget()), len(level.puzzle) - level.goal.spare
    is_historic = level == level_named("Instant Insanity")
    assert is_too_lucky(luck, level.rating.grade, cubes) == is_historic


@every_level
def test_a_level_has_the_tools_that_it_needs(level):
    needed = BoardParts.SUPPOSING if level.rating.rung > 6 else BoardParts.LENS
    assert level.rating.rung == 1 or level.aids.board >= needed
    if level.aids.board == BoardParts.HIDDEN:
        options = options_of(level.puzzle)
        hiding = itertools.takewhile(
            lambda step: isinstance(step.reason, AtLimit) and step.reason.count.place == HIDDEN,
            steps(level),
        )
        *_, last = hiding
        assert all(
            len(options.colours_in(n, left, HIDDEN)) == 1 for n, left in enumerate(last.after)
        )


def test_tools_are_never_taken_away_and_the_first_with_each_shows_it():
    on_board = LEVELS[8:]
    assert [level.aids.board for level in on_board] == sorted(
        level.aids.board for level in on_board
    )
    for facet in (lambda level: level.rating.rung, lambda level: level.goal):
        firsts = {facet(level): level for level in reversed(on_board)}
        assert all(level.aids.ghost for level in firsts.values() if level.rating.rung < 8)


@pytest.mark.parametrize(
    "level", [level for level in LEVELS if level.aids.ghost], ids=lambda level: level.puzzle.title
)
def test_the_ghost_hand_shows_sound_steps_in_order_and_names_what_it_points_at(level):
    game, lens, puzzle = begin(level), None, level.puzzle
    coach = Coach(level, game, automatic=False)
    for step in level.aids.ghost:
        marker, action = level.goal.marker(game), step.action
        assert coach.step_for(game, lens) == step
        moves = [action]
        assert isinstance(action, Conclude) or not marker.conclusion(lens)  # it would be skipped
        if isinstance(action, PickColour):
            assert puzzle.palette[action.colour].name.lower() in step.text
            plus, minus = lens or ((), ())
            lens = (
                Team(plus, (action.colour,))
                if action.against
                else Team((*plus, action.colour), minus)
            )
            moves = []
        elif isinstance(action, Conclude):
            moves = marker.conclusion(lens).moves
            (broken,) = team_of(level, marker.conclusion(lens).step)
            others = {colour.name for colour in puzzle.palette} - {broken}
            assert not any(name.lower() in step.text for name in others)
        elif isinstance(action, Marked) and puzzle.shape.has_pairs:
            pair = cubes_pair(puzzle, action.piece, role_and_pair(action.candidate)[1])
            assert pair.plain(puzzle) in step.text.lower()
            is_supposed = game.notes.depth and not game.notes.supposed
            assert is_supposed or follows(marker.board.options, [marker.board.noted_state], action)
            moves = (marker.place if action.placed else marker.cross_out)(
                action.piece, action.candidate
            )
        game = level.goal.after(game, moves)
    assert not (coach.step_for(game, lens) or coach.has_been_left(game, lens))


@pytest.mark.parametrize("automatic", [False, True])
def test_the_coach_is_silent_about_a_position_that_is_not_its_own(automatic):
    level = level_named("What if?")
    coach = Coach(level, begin(level), automatic=automatic)
    game = begin(level).after([Supposition.BEGIN, Marked(1, 0, True)])
    assert coach.step_for(game, None)
    strayed = game.after([Marked(0, 0, True), Marked(3, 0, True)])  # a click for a right click
    assert coach.step_for(strayed, None) is None and coach.has_been_left(strayed, None)


def test_the_coach_does_not_speak_of_a_team_that_is_not_in_the_lens():
    level = level_named("The lens")
    coach, (first, second, _) = Coach(level, begin(level), automatic=False), level.aids.ghost
    for colour in range(4):
        expected = second if colour == first.action.colour else None
        assert coach.step_for(begin(level), Team((colour,))) == expected


def faces(level, name):
    return sum(cube.count(name) for cube in level.puzzle.colours)


def harder(level):
    return [step.rung for step in steps(level) if step.rung > 1]


def team_of(level, step):
    return set(level.puzzle.names(step.team.colours))


def mixed_pairs(level, team):
    return sorted(
        sum(team.value(pair) == 1 for pair in pairs) for pairs in options_of(level.puzzle).pairs
    )


def ruling_out(level):
    return [step for step in steps(level) if isinstance(step.reason, Genuine)]


# What the texts say of their sets, beyond sizes.
CLAIMS = {
    "What is hidden?": lambda level: (faces(level, "Blue"), faces(level, "Green")) == (7, 5),
    "Fill the pips": lambda level: team_of(level, steps(level)[0]) == {"Green"},
    "None to spare": lambda level: faces(level, "Blue") == 4,
    "Count them all": lambda level: min(level.puzzle.face_counts.values()) == 4,
    "Which way round": lambda level: options_of(level.puzzle).is_finished(steps(level)[1].after),
    "Front and back": lambda level: faces(level, "Blue") == 4,
    "The lens": lambda level: (
        harder(level) == [2] == [steps(level)[0].rung]
        and faces(level, "Red") + faces(level, "Green") == 8 + 3
    ),
    "Your own team": lambda level: harder(level) == [2] == [steps(level)[0].rung],
    "When it stalls": lambda level: steps(level)[0].rung == 1,
    "Six, and harder": lambda level: any(
        a == b for pairs in options_of(level.puzzle).pairs for a, b in pairs
    ),
    "Two teams": lambda level: harder(level).count(2) > 1,
    "Odd one out": lambda level: (
        (steps(level)[0].rung, team_of(level, steps(level)[0])) == (3, {"Blue"})
    ),
    "No partner": lambda level: (
        [team_of(level, step) for step in steps(level) if step.rung > 1] == [{"Red"}]
    ),
    "The last to decide": lambda level: (
        [team_of(level, step) for step in steps(level) if step.rung > 1] == [{"Blue", "Yellow"}]
    ),
    "One each way": lambda level: (
        team_of(level, steps(level)[0]) in ({"Yellow", "Green"}, {"Blue", "Red"})
        and mixed_pairs(level, steps(level)[0].team) == [0, 1, 1, 3]
    ),
    "Dress rehearsal": lambda level: (
        isinstance(steps(level)[0].reason, OneEachWay)
        and mixed_pairs(level, steps(level)[0].team) == [0, 1, 1, 3]
    ),
    "Instant Insanity": lambda level: (
        oracle.count(level.puzzle)[1] == 8
        and team_of(level, steps(level)[0]) in ({"Red", "Blue"}, {"Green", "Yellow"})
    ),
    "Plus and minus": lambda level: (faces(level, "Red"), faces(level, "Blue")) == (7, 6),
    "Both kinds of team": lambda level: steps(level)[0].rung == 5 and 2 in harder(level),
    "Three at once": lambda level: (
        harder(level) == [6, 5, 6, 2]
        and sum(faces(level, name) for name in ("Red", "Blue", "Green")) == 12 + 4
    ),
    "What if?": lambda level: steps(level)[0].rung == 7,
    "Choose your trial": lambda level: harder(level) == [7],
    "Then count again": lambda level: harder(level) == [7, 2] and steps(level)[0].rung == 7,
    "Can it be done?": lambda level: (
        faces(level, "Red") == 4 and not oracle.stackable(level.puzzle)
    ),
    "Case by case": lambda level: isinstance(steps(level)[0].reason, Supposed),
    "One too many": lambda level: (
        faces(level, "Green") - level.puzzle.colours[1].count("Green") < 4
    ),
    "The usual suspects": lambda level: min(level.puzzle.face_counts.values()) == 4,
    "Two colours again": lambda level: {step.rung for step in ruling_out(level)} == {1},
    "Doubles can show": lambda level: luck_by_habit(level.puzzle, Budget())[Habit.HIDE] == 0,
    "Six of five sides": lambda level: harder(level) == [7, 7],
    "Wild cubes": lambda level: faces(level, "Red") == 4 + 5,
    "Partial cubes": lambda level: len(level.puzzle.face_counts) == 5,
    "Wild five": lambda level: level.puzzle.count_of(WILD) > 1,
    "Four at their worst": lambda level: (
        steps(level)[0].rung == 7
        and harder_than(level.puzzle, level.rating, Budget()) == 1 - 1 / 328_092
    ),
    "The long case": lambda level: harder(level).count(7) > 1,
}


@pytest.mark.parametrize("name", CLAIMS)
def test_what_a_level_says_of_its_set_is_true(name):
    assert CLAIMS[name](level_named(name))


@every_level
def test_a_levels_texts_are_short_and_name_only_its_own_colours_and_size(level):
    texts = [level.text, *(step.text for step in level.aids.ghost)]
    assert max(map(len, texts)) <= 205
    said = " ".join([level.puzzle.title, *texts]).lower()
    named = set(re.findall(r"\b(red|blue|green|yellow|white|orange)s?\b", said))
    assert named <= {colour.name.lower() for colour in level.puzzle.palette}
    sizes = {"four": 4, "five": 5, "six": 6, "eight": 8}
    assert {sizes[word] for word in re.findall(r"(four|five|six|eight) cubes", said)} <= {
        len(level.puzzle)
    }


def test_the_refuting_levels_are_of_both_kinds_and_each_impostor_is_the_only_one():
    refuting, impostors = levels().chapters["Refuting"], levels().chapters["Impostors"]
    assert {oracle.stackable(level.puzzle) for level in refuting} == {True, False}
    for level in impostors:
        assert sum(oracle.stackable(level.puzzle.without(n)) for n in range(len(level.puzzle))) == 1


@every_level
def test_no_page_of_a_hint_is_over_25_words_or_says_nothing(level):
    for (_, hint), terms in itertools.product(argument(level), (PAIRS, EDGES)):
        for page in hint.pages:
            text = " ".join(line.sentence.plain(page.puzzle) for line in page_lines(page, terms))
            words = [word for word in text.split() if any(map(str.isalnum, word))]
            assert 3 <= len(words) <= 25, text


@pytest.mark.parametrize("name", ["Triangles", "Lock it", "Bricks", "A colour to spare"])
def test_an_easy_level_of_strips_is_not_won_by_its_first_mark(name):
    attempt = Attempt(level := level_named(name))
    hint = level.goal.next_hint(attempt.game, Budget(), HintOptions(attempt.automatic))
    attempt.make(*hint.moves)
    assert attempt.game.notes.written and not attempt.won
