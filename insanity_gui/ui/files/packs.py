"""Packs in the window: making and opening one, handing in results, and collecting a class's."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QInputDialog, QWidget

from insanity_gui.formats import pack_file, results_file
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.packs import PackEntry, SharedPack
from insanity_gui.language import tr, tr_plural
from insanity_gui.puzzle.errors import quoted
from insanity_gui.puzzle.sets import clean_title
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.class_results import ClassResults, read_class
from insanity_gui.storage.user_data import UserData
from insanity_gui.teaching.worksheets import has_worksheets
from insanity_gui.ui.files.pack_dialog import PackDialog
from insanity_gui.ui.files.saving import Saving
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.notice import Notice
from insanity_gui.ui.kit.widgets import show_dialog
from insanity_gui.wording.words import labelled, listed, sentences, title_of

JOB, CHECKING_JOB = "class", "checking a pack"
_CHECKING_SECONDS = 30


class PackFiles:
    def __init__(
        self,
        window: QWidget,
        user_data: UserData,
        jobs: Jobs,
        notice: Notice,
        saving: Saving,
        shelved: Callable[[], object],
    ) -> None:
        self._window, self._user_data, self._jobs = window, user_data, jobs
        self._notice, self._saving = notice, saving
        self._shelved = shelved

    def make(self, offered: Sequence[PackEntry], like: SharedPack) -> None:
        answers = self._user_data.answers
        show_dialog(PackDialog(self._window, self._jobs, answers, offered, like, self._save_pack))

    def _save_pack(self, pack: SharedPack, text: str) -> bool:
        """Save a pack, and put it on its maker's shelf to be tried, printed and changed."""
        kind = tr("Pack")
        if saved := self._save(kind, pack_file.SUFFIX, "utf-8", pack.title or kind, text):
            self._user_data.packs.add(pack, own=True)
            self._shelved()
            if has_worksheets(pack):
                self._notice.say(tr("The pack is saved. Ctrl+P prints its worksheets."), "good")
            self._jobs.start(CHECKING_JOB, pack.unwinnable, self._warn, seconds=_CHECKING_SECONDS)
        return saved

    def _warn(self, unwinnable: Sequence[Challenge]) -> None:
        shows = self._user_data.answers.shows_verdict
        if unwinnable := [each for each in unwinnable if shows(each.puzzle)]:
            titles = listed(quoted(title_of(each.puzzle.title)) for each in unwinnable)
            self._notice.say(
                tr_plural(
                    "The pack is saved, but {titles} cannot be stacked, and so cannot be won. In a "
                    "pack that hides this, up to eight plain cubes can be won by a proof.",
                    "The pack is saved, but {titles} cannot be stacked, and so cannot be won. In a "
                    "pack that hides this, up to eight plain cubes can be won by a proof.",
                    len(unwinnable),
                    titles=titles,
                )
            )

    def export_results(self, pack: SharedPack) -> None:
        settings = self._user_data.settings
        question = tr("Your name, as your teacher knows it:")
        name, accepted = QInputDialog.getText(
            self._window, tr("Export my results"), question, text=settings.get("student", "")
        )
        if accepted and not clean_title(name):
            self._notice.say(tr("The results were not saved, because they need a name."))
        elif accepted:
            settings.set("student", name := clean_title(name))
            text = results_file.write_results(self._user_data.results_to_hand_in(name, pack))
            self._save(tr("Results"), results_file.SUFFIX, "utf-8", f"{name} - {pack.title}", text)

    def choose_class(self) -> None:
        ours, others = tr("Results"), tr("All files")
        kinds = f"{ours} (*{results_file.SUFFIX});;{others} (*)"
        folder = str(self._user_data.settings.folder)
        names, _ = QFileDialog.getOpenFileNames(
            self._window, tr("Open a class's results"), folder, kinds
        )
        if names:
            self.open_class([Path(name) for name in names])

    def open_class(self, paths: Sequence[Path]) -> None:
        self._jobs.start(JOB, partial(_read_class, paths), self._show_class)

    def _show_class(self, results: ClassResults) -> None:
        if results.students:
            from insanity_gui.ui.files.class_dialog import ClassDialog

            # The byte order mark makes spreadsheets read it as UTF-8.
            save = partial(self._save, tr("CSV table"), ".csv", "utf-8-sig")
            show_dialog(ClassDialog(self._window, results, self._user_data.answers, save))
        else:
            path, cause = next(iter(results.left_out.items()))
            self._notice.say(sentences(tr("No results were opened."), labelled(path.name, cause)))

    def _save(self, kind: str, suffix: str, encoding: str, name: str, text: str) -> bool:
        path = self._saving.ask_where({suffix: kind}, name)
        return path is not None and self._saving.write(path, partial(text.encode, encoding))


def _read_class(paths: Sequence[Path], budget: Budget) -> ClassResults:
    import_module("pyqtgraph")  # The chart needs it, and the window must not wait for the import.
    return read_class(paths, budget)
