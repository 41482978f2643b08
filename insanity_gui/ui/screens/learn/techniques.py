"""The page of techniques: what each is, a worked example, and positions to practise it on."""

import datetime
import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy

from insanity_gui.design.generator import new_seed
from insanity_gui.game.goals import STACK
from insanity_gui.game.practice import Exercise, Verdict, deal
from insanity_gui.game.skills import Try, weakest
from insanity_gui.game.state import Game, Move
from insanity_gui.language import tr, tr_context
from insanity_gui.reasoning.grades import SUPPOSE
from insanity_gui.reasoning.pages import StepPage
from insanity_gui.storage.bundled import classic_set
from insanity_gui.storage.skills import SkillRecords
from insanity_gui.ui.kit.actions import Menus, new_action
from insanity_gui.ui.kit.card import Card, Choice, Message
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.tones import Sound
from insanity_gui.ui.screens.learn.lesson_screen import LessonScreen
from insanity_gui.ui.screens.learn.practice_board import PracticeBoard
from insanity_gui.ui.views.board.pages import hint_message
from insanity_gui.wording import techniques as wording
from insanity_gui.wording.hints import why
from insanity_gui.wording.ratings import NAMED_RUNGS, technique_title

JOB = "exercise"
_EXAMPLE_SEED = 1  # Each technique always has the same example.
_SECONDS = 30


class TechniquesScreen(LessonScreen):
    manual = "reasoning"
    shows_a_set = False

    def __init__(self, jobs: Jobs, skills: SkillRecords) -> None:
        super().__init__(list(map(technique_title, NAMED_RUNGS)))
        self._jobs, self._skills = jobs, skills
        self._is_counted = True  # The present position has gone into the records, or never will.
        self.exercise: Exercise | None = None
        self.game = Game.begin(classic_set(), random.Random())  # It stands in until one is dealt.
        self._is_example = True
        self._page: int | None = None  # This page of the answer is on show.
        self._verdict = Verdict.UNFINISHED
        self.board = PracticeBoard(self, STACK.marker(self.game))
        self.about, self.card = Card(), Card()
        for card in (self.about, self.card):
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.practise = new_action(
            self, tr("Prac&tise this"), "Ctrl+G", lambda: self._deal(new_seed())
        )
        self.practise_weakest = new_action(
            self, tr("Practise my &weakest"), "Ctrl+Shift+G", self.start_practice
        )
        self._hint = new_action(self, tr("&Hint"), "H", self.turn_page)
        self.board.moved.connect(self._make)
        self.board.lens_changed.connect(self._refresh)
        self.card.answer_enter(self)
        body = row(self.board, column(self.about, self.card, STRETCH), spacing=10)
        body.setStretch(0, 66)
        body.setStretch(1, 34)
        self.main_view = self.board.view
        self.title.setText(tr("Techniques"))
        self.subtitle.setText(tr("From the simplest up. Every hint uses one of these."))
        self.frame_stages(body, with_buttons=False)  # The example has its own Back and Next.
        self.go(0)

    @property
    def _rung(self) -> int:
        return self.stage + 1

    def menus(self) -> Menus:
        return super().menus() | {
            tr("&Board"): [[self.practise, self.practise_weakest, self._hint], self.board.commands]
        }

    def go(self, stage: int) -> None:
        self.stage = stage
        self.show_stage(len(NAMED_RUNGS) - 1)
        self._deal(_EXAMPLE_SEED, is_example=True)

    def follow_user_data(self) -> None:
        """Say what the technique is and how the player does at it, and offer their weakest."""
        skills, rung = self._skills.all(), self._rung
        choices = [
            Choice(
                tr("Practise this") if self._is_example else tr_context("exercise", "Another"),
                self.practise.trigger,
            )
        ]
        if (other := weakest(skills)) and other != rung:
            choices.append(Choice(wording.offer(other), self.practise_weakest.trigger))
        text = f"{wording.EXPLANATIONS[rung]()}\n\n{wording.progress(skills.get(rung, ()))}"
        self.about.say(Message(technique_title(rung), text.strip(), "", choices))
        self.about.buttons[0].set_primary(False)  # Enter belongs to the other card.

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.follow_user_data()

    def start_practice(self, rung: int | None = None) -> None:
        """Deal a position of this technique, or else of the player's weakest.

        A player who has met no technique is shown the first one's example instead.
        """
        self.go((rung or weakest(self._skills.all()) or 1) - 1)
        if rung or self._skills.all():
            self._deal(new_seed())

    def _count_try(self, *, unaided: bool) -> None:
        """Count a position once: as missed at a wrong mark or a hint, and otherwise as found."""
        if not self._is_counted:
            self._is_counted = True
            self._skills.add([Try(self._rung, unaided)], datetime.datetime.now())
            self.follow_user_data()

    def _deal(self, seed: int, *, is_example: bool = False) -> None:
        self.exercise, self._is_example, self._is_counted = None, is_example, is_example
        self.follow_user_data()
        self.card.say(Message(tr("Dealing…"), "", quiet=True))
        failed = partial(self.card.say, Message(tr("Not found"), wording.NOT_FOUND()))
        self._jobs.start(
            JOB, partial(deal, self._rung, seed), self._begin, seconds=_SECONDS, undecided=failed
        )

    def _begin(self, exercise: Exercise) -> None:
        self.exercise, self.game, self.board.lens = exercise, exercise.game, None
        self._page, self._verdict = 0 if self._is_example else None, Verdict.UNFINISHED
        self._refresh()

    def turn_page(self, pages: int = 1) -> None:
        if self.exercise and self._verdict != Verdict.RIGHT:
            self.game, self._verdict = self.exercise.game, Verdict.UNFINISHED
            last = len(self.exercise.answer.pages) - 1
            self._page = 0 if self._page is None else max(0, min(self._page + pages, last))
            self._count_try(unaided=False)
            self._refresh()

    def _try_it(self, exercise: Exercise) -> None:
        self._is_example = False
        self._begin(exercise)

    def _apply_answer(self, exercise: Exercise) -> None:
        self.game = exercise.game.after(exercise.answer.moves)
        self._page, self._verdict, self._is_example = None, Verdict.RIGHT, True
        self._refresh()

    def _make(self, moves: Sequence[Move]) -> None:
        """Judge the moves until the step is found, and after that play them as on any board."""
        if self.exercise is None:
            return
        if self._verdict == Verdict.RIGHT:
            self.game = self.exercise.goal.after(self.game, moves)
        else:
            self.game, self._verdict = self.exercise.judge(self.game, moves)
            self._page, self._is_example = None, False
            if self._verdict != Verdict.UNFINISHED:
                self._count_try(unaided=self._verdict == Verdict.RIGHT)
            sounds = {Verdict.RIGHT: Sound.WIN, Verdict.NOT_SHOWN: Sound.BROKEN}
            self.sounded.emit(sounds.get(self._verdict, Sound.PLACE))
        self._refresh()

    def _refresh(self) -> None:
        if exercise := self.exercise:
            page = None if self._page is None else exercise.answer.pages[self._page]
            assert page is None or isinstance(page, StepPage)
            self.board.show_game(exercise.goal.marker(self.game), page)
            self.card.say(
                self._answer(exercise, self._page or 0) if page else self._progress(exercise)
            )

    def _answer(self, exercise: Exercise, page: int) -> Message:
        message = hint_message(
            exercise.answer.pages,
            page,
            self.game.notes,
            turn=self.turn_page,
            apply=partial(self._apply_answer, exercise),
            close=partial(self._try_it, exercise),
        )
        return replace(message, title=tr("An example") if self._is_example else tr("A hint"))

    def _progress(self, exercise: Exercise) -> Message:
        again = Choice(tr("Start again"), partial(self._begin, exercise))
        if self._verdict == Verdict.RIGHT:
            title, text = (
                # Translators: "Right" means correct.
                (tr("Done"), wording.DONE())
                if self._is_example
                else (tr("Right!"), wording.RIGHT())
            )
            return Message(
                title, text, "good", [Choice(tr("Deal another"), self.practise.trigger), again]
            )
        choices = [Choice(tr("Hint"), self.turn_page)]
        if self._verdict == Verdict.NOT_SHOWN:
            return Message(tr("Not that one"), wording.NOT_SHOWN(), "bad", choices)
        if self._rung < SUPPOSE:
            return Message(tr("Your turn"), wording.FIND_A_STEP(), "accent", choices)
        if conclusion := self.board.marker.conclusion(self.board.lens):
            lines = why(self.game.puzzle, conclusion.step)
            act = Choice(tr("Take back and cross it out"), partial(self._make, conclusion.moves))
            return Message.with_tiles(
                tr("The supposition fails"), self.game.puzzle, lines, "trial", [act]
            )
        return Message(tr("Your turn"), wording.FIND_A_FAILURE(), "accent", [*choices, again])
