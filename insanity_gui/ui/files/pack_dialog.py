"""Makes a pack: which sets, in what order, with their titles and notes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox, QWidget

from insanity_gui.design.generator import new_seed
from insanity_gui.formats.pack_file import write_pack
from insanity_gui.game.challenge import ModeId
from insanity_gui.game.goals.refute import REFUTE
from insanity_gui.game.pack_making import Facts, RisingSets, facts_of
from insanity_gui.game.packs import PackEntry, SharedPack
from insanity_gui.language import capital, tr, tr_context, tr_later, tr_plural
from insanity_gui.puzzle.errors import UserError
from insanity_gui.puzzle.sets import LONGEST_TITLE, clean_title
from insanity_gui.reasoning.grades import GRADES, HARD
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.answers import Answers, Spoiler
from insanity_gui.ui.files.pack_table import USED, PackTable
from insanity_gui.ui.kit.access import announce
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.dialog import Dialog, form_of
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.questions import may_close
from insanity_gui.ui.kit.widgets import ActionButton, Button, Label, Panel, fit_on_screen
from insanity_gui.wording.ratings import grade_name
from insanity_gui.wording.words import listed, sentences

RATING_JOB, GENERATING_JOB = "rating for a pack", "sets for a pack"
_MOST_NEW, _GENERATING_SECONDS = 30, 60
_MODES = {
    None: tr_later("The mode that the player is in"),
    ModeId.HANDS: tr_later("Hands"),
    ModeId.BOARD: tr_later("Dominoes or strips"),
    ModeId.GRAPH: tr_later("The graph"),
}


class PackDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        jobs: Jobs,
        answers: Answers,
        offered: Sequence[PackEntry],
        like: SharedPack,
        save: Callable[[SharedPack, str], bool],
    ) -> None:
        """Offer sets, ticking the first few that `like` holds. `save` returns if it saved."""
        how = tr(
            "Tick sets with Space, or generate new ones. Type over a title or a note to change it."
        )
        super().__init__(parent, tr("Make a pack"), how)
        self._jobs, self._save = jobs, save
        self.title = QLineEdit(like.title or tr("My pack"), maxLength=LONGEST_TITLE)
        self.hints = QCheckBox(tr("Allow &hints"))
        self.hints.setChecked(like.hints)
        self.secret = QCheckBox(tr("Hide &whether the sets can be stacked"))
        self.secret.setChecked(like.secret)
        self.mode = QComboBox()
        self.mode.addItems([name() for name in _MODES.values()])
        self.mode.setCurrentIndex(list(_MODES).index(like.mode))
        self.status = Label(wrap=True)
        self.table = PackTable(
            lambda entry: (
                entry in offered
                and bool(answers.spoilt_by(Spoiler.VERDICT, entry.puzzle, entry.goal))
            )
        )
        self.go = self.add_main_button(tr("Save the pack…"))
        self._lay_out()
        self.table.changed.connect(self._count)
        self.table.insert(0, offered[len(like.entries) :], ticked=False)
        self.table.insert(0, offered[: len(like.entries)], ticked=True)
        self.table.setCurrentCell(0, USED)
        self.table.scrollToTop()
        jobs.stream(RATING_JOB, partial(_each_rated, offered), self._show_facts, lambda: None)
        self.finished.connect(self._stop)
        self._as_opened = self.pack, self.table.all_entries
        self.title.selectAll()
        fit_on_screen(self, 1120, 660)

    @property
    def pack(self) -> SharedPack:
        rules = self.hints.isChecked(), self.secret.isChecked()
        mode = list(_MODES)[self.mode.currentIndex()]
        return SharedPack(clean_title(self.title.text()), self.table.entries, *rules, mode)

    def accept(self) -> None:
        if self._try_to_save():
            super().accept()

    def reject(self) -> None:
        """Ask before a changed pack is dropped, since its notes and new sets are nowhere else."""
        self.title.setFocus()  # Moving the focus ends the editing of a cell.
        is_changed = (self.pack, self.table.all_entries) != self._as_opened
        if not is_changed or self._may_drop_changes():
            super().reject()

    def _may_drop_changes(self) -> bool:
        title = self.pack.title or tr("Pack")
        has_unticked = len(self.table.ticked_rows) < self.table.rowCount()
        remark = tr("Sets without a tick are not saved.") if has_unticked else ""
        return may_close(self, self.windowTitle(), title, self._try_to_save, remark)

    def _try_to_save(self) -> bool:
        self.go.setFocus()  # Moving the focus ends the editing of a cell.
        try:
            text = write_pack(self.pack)
        except UserError as error:
            self.status.setText("⚠ " + sentences(tr("Not saved."), str(error)))
            return False
        return self._save(self.pack, text)

    def _lay_out(self) -> None:
        moves = [
            ActionButton(
                new_action(self, text, keys, partial(self.table.move_row, step)), compact=True
            )
            for text, keys, step in (
                (tr("Move up"), "Shift+Up", -1),
                (tr("Move down"), "Shift+Down", 1),
            )
        ]
        for button in moves:
            button.setAutoDefault(False)
        foot = row(self.status, *moves)
        foot.setStretch(0, 1)
        names = row(
            form_of((tr("&Title"), self.title)), form_of((tr("&Opens in"), self.mode)), spacing=14
        )
        sets = column(names, row(self.hints, self.secret, STRETCH), self.table, foot)
        sets.setStretch(2, 1)
        both = row(sets, column(self._new_sets_panel(), STRETCH), spacing=14)
        both.setStretch(0, 1)
        self.body.addLayout(both)

    def _new_sets_panel(self) -> Panel:
        self.count = QSpinBox(minimum=1, maximum=_MOST_NEW, value=6)
        self.cubes = QSpinBox(minimum=min(REFUTE.sizes), maximum=max(REFUTE.sizes))
        self.impossible = QSpinBox(maximum=self.count.value())
        self.count.valueChanged.connect(self.impossible.setMaximum)
        self.first, self.last = QComboBox(), QComboBox()
        for box in (self.first, self.last):
            box.addItems([capital(grade_name(grade)) for grade in GRADES])
        self.last.setCurrentIndex(GRADES.index(HARD))
        self.generate = Button(tr("&Generate"))
        self.generate.setAutoDefault(False)
        self.generate.clicked.connect(self._generate)
        sizes = (tr("How &many"), self.count), (tr("C&ubes"), self.cubes)
        # Translators: These label the grades of the first and the last new set.
        grades = (tr_context("grade", "&From"), self.first), (tr("&Rising to"), self.last)
        panel = Panel(tr("New sets"))
        panel.body.addLayout(
            form_of(*sizes, *grades, (tr_context("how many sets", "&Impossible"), self.impossible))
        )
        panel.body.addWidget(self.generate)
        return panel

    def _generate(self) -> None:
        first, last = (GRADES[box.currentIndex()] for box in (self.first, self.last))
        wish = RisingSets(
            self.count.value(), self.cubes.value(), first, last, self.impossible.value()
        )
        if wish.impossible:
            self.secret.setChecked(True)
        added: list[PackEntry] = []

        def add(rated: tuple[PackEntry, Facts]) -> None:
            added.append(rated[0])
            place = max(self.table.ticked_rows, default=-1) + 1
            self.table.insert(place, added[-1:], ticked=True)
            self._show_facts(rated)

        def ended() -> None:
            self.generate.setEnabled(True)
            self._count()
            if len(added) < wish.count:
                warning = tr_plural(
                    "Only {n} of {wanted} such sets was found.",
                    "Only {n} of {wanted} such sets were found.",
                    len(added),
                    wanted=wish.count,
                )
                self.status.setText(f"⚠ {warning}")
            announce(self, self.status.text())

        work = partial(_new_sets_rated, wish, self.table.entries)
        self.table.setFocus()
        self.generate.setEnabled(False)
        self._jobs.stream(GENERATING_JOB, work, add, ended, seconds=_GENERATING_SECONDS)
        self._count()

    def _show_facts(self, rated: tuple[PackEntry, Facts]) -> None:
        self.table.show_facts(*rated)

    def _stop(self) -> None:
        for job in (RATING_JOB, GENERATING_JOB):
            self._jobs.cancel(job)

    def _count(self) -> None:
        count, repeats = len(self.table.ticked_rows), self.table.repeats
        news = [tr("Sets in the pack: {count}.", count=count)]
        if repeats:
            warning = tr(
                "These repeat an earlier puzzle in disguise: {numbers}.", numbers=listed(repeats)
            )
            news.append(f"⚠ {warning}")
        if self._jobs.running(GENERATING_JOB):
            news.append(tr("Generating…"))
        self.status.setText(sentences(*news))
        self.go.setEnabled(count > 0)


def _each_rated(entries: Sequence[PackEntry], budget: Budget) -> Iterator[tuple[PackEntry, Facts]]:
    return ((entry, facts_of(entry, budget)) for entry in entries)


def _new_sets_rated(
    wish: RisingSets, taken: Sequence[PackEntry], budget: Budget
) -> Iterator[tuple[PackEntry, Facts]]:
    return ((entry, facts_of(entry, budget)) for entry in wish.make(new_seed(), taken, budget))
