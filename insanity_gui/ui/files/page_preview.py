"""Shows the pages of a printout one at a time, and covers those that give an answer away."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from insanity_gui.language import tr
from insanity_gui.puzzle.errors import UserError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.canvas import Canvas
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import CENTRED, STRETCH, column, row
from insanity_gui.ui.kit.widgets import ActionButton, Button, Label, Panel
from insanity_gui.ui.sheets.preview import Preview
from insanity_gui.ui.sheets.print_jobs import Outputs

JOB = "preview"
_FINENESS = 2  # A page is drawn larger and then shrunk, which keeps small text smooth.


class _Page(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        name_view(self, tr("The page"))

    def draw(self, painter: QPainter) -> None:
        size = QSizeF(self.image.size()).scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        box = QRectF(QPointF(), size)
        box.moveCenter(QRectF(self.rect()).center())
        painter.drawImage(box, self.image)


class PagePreview(Panel):
    failed = Signal(object)  # Slots get the `UserError` of pages that cannot be drawn.

    def __init__(
        self, dialog: QWidget, jobs: Jobs, reveal: Callable[[Sequence[PuzzleSet]], bool]
    ) -> None:
        """Make the preview. `reveal` says whether some sets' solutions may be shown."""
        super().__init__()
        self._jobs, self._reveal = jobs, reveal
        self._outputs: Outputs | None = None
        self._paper, self.number, self.count = "a4", 0, 0
        self._revealed: set[PuzzleSet] = set()
        self._uncover: Callable[[], object] | None = None
        self.page, self.message, self.counter = _Page(), Label(wrap=True), Label(muted=True)
        self.message.setAlignment(CENTRED)
        self.show_it = Button(tr("Sho&w it"))
        self.show_it.setAutoDefault(False)
        self.show_it.clicked.connect(lambda: self._uncover and self._uncover())
        previous = new_action(dialog, tr("Previous page"), "PgUp", partial(self._turn, -1))
        following = new_action(dialog, tr("Next page"), "PgDown", partial(self._turn, 1))
        self._steps = [ActionButton(previous, "←"), ActionButton(following, "→")]
        for button in self._steps:
            button.setAutoDefault(False)
        self._cover, self._shown = QWidget(), QStackedLayout()
        self._cover.setLayout(
            column(STRETCH, self.message, row(STRETCH, self.show_it, STRETCH), STRETCH)
        )
        for widget in (self._cover, self.page):
            self._shown.addWidget(widget)
        self.body.addLayout(self._shown, 1)
        self.body.addLayout(row(self._steps[0], STRETCH, self.counter, STRETCH, self._steps[1]))
        self.setMinimumWidth(self.fontMetrics().height() * 13)
        self._count_pages(0)

    def say(self, text: str, uncover: Callable[[], object] | None = None) -> None:
        """Drop the pages, and show a message in their place, perhaps with a way to go on."""
        self.stop()
        self._outputs, self.number = None, 0
        self._count_pages(0)
        self._cover_with(text, uncover)

    def stop(self) -> None:
        self._jobs.cancel(JOB)

    def show_outputs(self, outputs: Outputs, paper: str) -> None:
        self._outputs, self._paper = outputs, paper
        self._draw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._draw()

    def _turn(self, pages: int) -> None:
        if self.count:
            self.number = (self.number + pages) % self.count
            self._count_pages(self.count)
            self._draw()

    def _draw(self) -> None:
        if self._outputs is None:
            return
        room = self._cover.size().expandedTo(self.page.size()) * _FINENESS
        preview = Preview(self._outputs, self._paper, self.number, room * self.devicePixelRatio())
        self._jobs.in_steps(JOB, self._steps_of(preview), lambda: None)

    def _steps_of(self, preview: Preview) -> Iterator[None]:
        """Show the page as soon as it is drawn, and go on to count the rest."""
        is_shown = False
        try:
            for _ in preview.drawing():
                if preview.image and not is_shown:
                    is_shown = True
                    self._show_page(preview)
                yield
        except UserError as error:
            self.failed.emit(error)
            return
        if preview.image is None:  # The new options make fewer pages.
            self.number = preview.count - 1
            self._draw()
        elif not is_shown:
            self._show_page(preview)
        self._count_pages(preview.count)

    def _show_page(self, preview: Preview) -> None:
        if self._revealed.issuperset(preview.solves) and preview.image:
            self.page.image = preview.image
            self.page.update()
            self._shown.setCurrentWidget(self.page)
        else:
            self._cover_with(tr("This page gives the answer away."), partial(self._ask, preview))

    def _ask(self, preview: Preview) -> None:
        if self._reveal(preview.solves):
            self._revealed.update(preview.solves)
            self._show_page(preview)

    def _cover_with(self, text: str, uncover: Callable[[], object] | None) -> None:
        self._uncover = uncover
        self.message.setText(text)
        self.show_it.setVisible(uncover is not None)
        self._shown.setCurrentWidget(self._cover)

    def _count_pages(self, count: int) -> None:
        self.count, number = count, self.number + 1
        self.counter.setText(
            tr("Page {number} of {count}", number=number, count=count) if count else ""
        )
        describe(self.page, self.counter.text() or tr("There are no pages yet."))
        for button in self._steps:
            button.setVisible(count > 1)
