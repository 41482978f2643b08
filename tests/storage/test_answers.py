"""Every way to an answer, for every goal, and what a pack's results then say."""

import datetime
from dataclasses import replace

import pytest

from insanity_gui import PuzzleSet
from insanity_gui.design.aims import Aim
from insanity_gui.formats.results_file import class_table, results_in, write_results
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.daily import daily_challenge
from insanity_gui.game.goals import STACK, all_goals, goal_named
from insanity_gui.game.hints import HintOptions, ImpossiblePage, turn_hint
from insanity_gui.game.packs import TELLING_TITLES, PackEntry, SharedPack
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.answers import Spoiler
from insanity_gui.storage.bundled import historic_sets
from insanity_gui.storage.historic import historic_puzzles
from tests.samples import CLASSIC, IMPOSSIBLE, level_named

FIVE_WITH_AN_IMPOSTOR = goal_named("impostor").generate(CLASSIC.shape, 4, Aim(), 0, Budget())
SETS = {"stack": CLASSIC, "refute": IMPOSSIBLE, "impostor": FIVE_WITH_AN_IMPOSTOR}
every_goal = pytest.mark.parametrize("goal", all_goals(), ids=lambda goal: goal.name)


def disguised(puzzle):
    """Rename the colours, reverse the order and turn each cube."""
    cubes = ([f"x{name}" for name in (*cube[2:], *cube[:2])] for cube in reversed(puzzle.colours))
    return PuzzleSet.from_colours(cubes)


class Student:
    def __init__(self, start, goal, *, agree=True, own=False, **rules):
        self.start, self.data, self.asked = start, start(), []
        self.pack = SharedPack("Homework", (PackEntry(SETS[goal.name], goal),), **rules)
        self.copy = Challenge.of(disguised(SETS[goal.name]), goal)
        self.data.packs.add(self.pack, own=own)
        self.answers = self.data.answers
        self.answers.ask = lambda question: self.asked.append(question) or agree

    def hint(self, *, turn=False):
        attempt, goal = self.data.open_attempt(self.copy), self.copy.goal
        if self.answers.may_help(Spoiler.HINT, self.copy):
            game, budget = attempt.game, Budget()
            route = goal.route(game, budget)
            hint = turn_hint(game, route) if turn else goal.next_hint(game, budget, HintOptions())
            self.data.save_attempt(attempt, attempt.show_hint(hint))

    def play_back(self):
        attempt = self.data.open_attempt(self.copy)
        if self.answers.may_help(Spoiler.SOLUTION, self.copy):
            events = attempt.play_back(self.copy.goal.route(attempt.game, Budget()))
            while attempt.playing_back:
                events += attempt.continue_playback()
            self.data.save_attempt(attempt, events)

    def win(self, challenge=None):
        attempt = self.data.open_attempt(challenge or self.pack.challenges[0])
        attempt.shuffle()
        route = attempt.challenge.goal.route(attempt.game, Budget())
        self.data.save_attempt(attempt, attempt.make(*route.moves))
        return attempt.result

    def reported(self):
        """Return the medal and the hints in the teacher's table, after a restart."""
        data = self.start()
        results = data.results_to_hand_in("Kim", self.pack)
        row = class_table([("kim", results_in(write_results(results)))]).splitlines()[1].split(",")
        return row[2], row[4]


SOLUTIONS = {
    "a screen": lambda s: s.answers.reveal(Spoiler.SOLUTION, s.copy.puzzle),
    "a printout": lambda s: s.answers.reveal(Spoiler.SOLUTION, s.copy.puzzle, asked_for=True),
    "a copy in play": Student.play_back,
}


@every_goal
@pytest.mark.parametrize("way", SOLUTIONS)
@pytest.mark.parametrize("agree", [False, True])
def test_a_solution_is_asked_about_and_reported_whether_or_not_a_win_follows(
    start, goal, way, agree
):
    student = Student(start, goal, agree=agree)
    SOLUTIONS[way](student)
    assert [question.challenge for question in student.asked] == [student.pack.challenges[0]]
    assert student.reported() == ("shown" if agree else "not opened", "")
    student.win(student.copy)  # which must not use up what was shown
    student.win()
    assert student.reported() == ("shown" if agree else "gold", "0")


@every_goal
@pytest.mark.parametrize("secret", [False, True])
def test_a_secret_verdict_is_withheld_until_it_is_asked_for(start, goal, secret):
    student = Student(start, goal, secret=secret)
    is_secret = secret or goal is not STACK
    assert student.answers.shows_verdict(student.copy.puzzle) != is_secret
    assert (student.asked, student.reported()) == ([], ("not opened", ""))
    assert student.answers.reveal(Spoiler.VERDICT, student.copy.puzzle)
    assert len(student.asked) == is_secret and student.answers.shows_verdict(student.copy.puzzle)
    student.win()
    assert student.reported() == ("shown" if is_secret else "gold", "0")


@every_goal
@pytest.mark.parametrize("hints", [False, True])
def test_hints_on_a_copy_are_reported_and_asked_about_once_if_the_pack_has_none(start, goal, hints):
    student = Student(start, goal, hints=hints)
    student.hint()
    student.hint()
    assert student.win(student.copy).hints == 1
    student.win()
    assert (len(student.asked), student.reported()) == (not hints, ("silver", "1"))
    assert student.win().hints == 0


def test_a_turn_told_on_a_copy_makes_the_medal_bronze(start):
    (student := Student(start, STACK)).hint(turn=True)
    student.win()
    assert student.reported() == ("bronze", "1")


@every_goal
def test_taking_the_pack_off_the_shelf_does_not_hide_help(start, goal):
    student = Student(start, goal, hints=False)
    student.data.packs.remove(student.pack)
    student.hint()
    student.data.packs.add(student.pack, own=False)
    student.win()
    assert student.reported() == ("silver", "1")


@every_goal
def test_a_packs_author_is_not_asked_but_saving_it_again_makes_no_author(start, goal):
    author = Student(start, goal, own=True, secret=True, hints=False)
    assert author.answers.shows_verdict(author.copy.puzzle)
    author.copy = author.pack.challenges[0]
    author.hint()
    assert author.answers.reveal(Spoiler.SOLUTION, author.copy.puzzle) and not author.asked
    theirs = replace(author.pack, hints=True)
    for own in (False, True):
        author.data.packs.add(theirs, own=own)
    assert not author.data.packs.is_own(theirs.id)


def test_a_pasted_copy_opens_under_the_packs_rules(start):
    student = Student(start, STACK, hints=False)
    assert student.answers.to_play(Challenge.of(CLASSIC)) == student.pack.challenges[0]
    assert student.answers.to_play(historic_sets()[0]) == historic_sets()[0]
    student.win()
    assert student.answers.to_play(Challenge.of(CLASSIC)) == Challenge.of(CLASSIC)


@pytest.mark.parametrize("pieces", [["AAB", "ABB", "CCC"], ["ABC", "BCA", "CAB"]])
def test_a_hint_in_a_secret_pack_of_prisms_is_a_step_that_costs_a_hint(start, pieces):
    pack = SharedPack("", (PackEntry(PuzzleSet.from_colours(pieces, "prism3")),), secret=True)
    (data := start()).packs.add(pack)
    attempt = data.open_attempt(challenge := pack.challenges[0])
    options = HintOptions(hides_verdict=data.answers.hides_verdict(challenge))
    attempt.show_hint(STACK.next_hint(attempt.game, Budget(), options))
    assert not isinstance(attempt.page, ImpossiblePage) and attempt.effort.hints == 1


def test_a_secret_pack_shows_no_historic_title():
    assert set(TELLING_TITLES) == {puzzle.title for puzzle in historic_puzzles()}
    entries = tuple(map(PackEntry, (historic_puzzles()[-1], replace(CLASSIC, title="Mine"))))
    played = SharedPack("", entries, secret=True).as_played
    assert [entry.puzzle.title for entry in played] == ["Puzzle 1", "Mine"]


def test_taking_the_pack_off_the_shelf_does_not_hide_a_verdict_or_lose_its_author(start):
    student = Student(start, STACK, secret=True)
    student.data.packs.remove(student.pack)
    assert student.answers.shows_verdict(student.copy.puzzle) and not student.data.packs.all()
    student.data.packs.add(student.pack, own=True)
    assert student.reported() == ("shown", "") and not student.data.packs.is_own(student.pack.id)


def test_a_secret_that_the_player_has_won_is_not_noted_as_shown(start):
    level, data = level_named("Can it be done?"), start()
    attempt = data.open_attempt(level)
    data.save_attempt(attempt, attempt.make(*level.goal.route(attempt.game, Budget()).moves))
    assert data.answers.shows_verdict(level.puzzle)
    data.packs.add(pack := SharedPack("", (PackEntry(level.puzzle, level.goal),)))
    assert not data.answers.help_for(pack.challenges[0]).shown


def test_a_level_in_the_players_own_pack_keeps_its_secret(start):
    level, data = level_named("Can it be done?"), start()
    data.packs.add(SharedPack("", (PackEntry(level.puzzle, level.goal),)), own=True)
    assert not data.answers.shows_verdict(level.puzzle, level.goal)


def test_a_daily_in_the_players_own_pack_keeps_its_secret_until_they_agree(start):
    daily, data = daily_challenge(datetime.date(2026, 12, 18), Budget()), start()
    assert daily.secret
    data.own_sets.add(daily)
    data.packs.add(SharedPack("", (PackEntry(daily.puzzle, daily.goal),)), own=True)
    assert not data.answers.shows_verdict(daily.puzzle, daily.goal)
    assert not data.answers.reveal(Spoiler.SOLUTION, daily.puzzle, asked_for=True)
    assert not data.answers.help_for(daily).shown
    data.answers.ask = lambda _: True
    assert data.answers.reveal(Spoiler.VERDICT, daily.puzzle) and data.answers.help_for(daily).shown


def test_a_secret_stays_one_without_its_goal_or_without_a_cube(start):
    goal, answers = goal_named("impostor"), start().answers
    puzzle = FIVE_WITH_AN_IMPOSTOR
    assert not answers.shows_verdict(puzzle, goal)
    assert not any(map(answers.shows_verdict, (puzzle, *goal.stacks_in(puzzle))))
    answers.ask = lambda _: True
    assert answers.reveal(Spoiler.VERDICT, puzzle.without(0))
    assert answers.help_for(Challenge.of(puzzle, goal)).shown


def test_a_hint_from_before_a_pack_came_does_not_lift_its_rule(start):
    student = Student(start, STACK, hints=False)
    student.hint()
    student.win(student.copy)
    assert student.answers.to_play(Challenge.of(CLASSIC)) == student.pack.challenges[0]
