"""The light and dark themes. A widget finds its theme from its palette, so none is global."""

from dataclasses import asdict, dataclass
from functools import lru_cache

from PySide6.QtCore import QObject, QPoint, QRect, Qt, Slot
from PySide6.QtGui import (
    QColor,
    QFont,
    QLinearGradient,
    QPainter,
    QPalette,
    QPixmap,
    QRadialGradient,
)
from PySide6.QtWidgets import QApplication, QWidget


@dataclass(frozen=True)
class Theme:
    top: str
    bottom: str
    glow: str
    panel: str
    card: str
    chosen: str
    line: str
    text: str
    muted: str
    focus: str
    accent: str
    on_accent: str
    good: str
    good_fill: str
    bad: str
    bad_fill: str
    hint: str  # A hint points with lines and text of this colour.
    trial: str
    trial_fill: str
    table: str
    table_edge: str


DARK = Theme(
    top="#1b2140", bottom="#0d1020", glow="#3b467f", panel="#11152b", card="#1b2038",
    chosen="#283059", line="#343b61", text="#eef0fb", muted="#b2bae0", focus="#b9c6ff",
    accent="#ffc93c", on_accent="#241a00", good="#5ce8b4", good_fill="#122c36",
    bad="#ffb4a8", bad_fill="#301c30", table="#8893cf", table_edge="#4c568f",
    hint="#ffc93c", trial="#c79bff", trial_fill="#1d1738",
)  # fmt: skip
LIGHT = Theme(
    top="#e6eaf8", bottom="#ccd3ec", glow="#ffffff", panel="#f8f9fe", card="#eceff9",
    chosen="#d9e0fb", line="#b9c1de", text="#181c36", muted="#4a5278", focus="#3148c4",
    accent="#ffc93c", on_accent="#241a00", good="#086746", good_fill="#dcf4e9",
    bad="#a52517", bad_fill="#fde7e3", table="#c3cbee", table_edge="#8791c4",
    hint="#9a6400", trial="#7433cf", trial_fill="#f5efff",
)  # fmt: skip
CHOICES = {"system": None, "light": LIGHT, "dark": DARK}

_STYLE = """
Panel {{ background: {panel}; border: 1px solid {line}; padding: 1px; border-radius: 14px; }}
Panel[tone="accent"] {{ padding: 0; border: 2px solid {accent}; }}
Panel[tone="good"] {{ padding: 0; border: 2px solid {good}; background: {good_fill}; }}
Panel[tone="bad"] {{ padding: 0; border: 2px solid {bad}; background: {bad_fill}; }}
Panel[tone="trial"] {{ padding: 0; border: 2px dashed {trial}; background: {trial_fill}; }}
QLabel[accent="true"] {{ color: {hint}; }}
QLabel[muted="true"] {{ color: {muted}; }}
QPushButton {{ background: {card}; color: {text}; border: 1px solid {line};
    border-radius: 15px; padding: 6px 14px; min-height: 18px; font-weight: bold; outline: none; }}
QPushButton[compact="true"] {{ border-radius: 9px; padding: 3px 8px; }}
QPushButton:hover, QPushButton:checked {{ background: {chosen}; border-color: {muted}; }}
QPushButton[primary="true"], QMessageBox QPushButton:default {{
    background: {accent}; color: {on_accent}; border-color: {accent}; }}
QPushButton[primary="true"]:hover {{ background: #ffd970; }}
QPushButton:pressed {{ background: {line}; color: {text}; }}
QPushButton:focus {{ border: 2px solid {focus}; padding: 5px 13px; text-decoration: underline; }}
QPushButton[primary="true"]:focus {{ border: 2px dashed {on_accent}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QPushButton[compact="true"]:focus {{ padding: 2px 7px; }}
QPushButton:disabled {{ background: transparent; color: {faint}; border-color: {line}; }}
QPushButton[segment] {{ padding: 5px 12px; color: {muted}; background: {panel}; }}
QPushButton[segment]:disabled {{ color: {faint}; background: transparent; font-weight: normal; }}
QPushButton[segment]:focus {{ padding: 4px 11px; }}
QPushButton[segment]:checked {{ color: {panel}; background: {focus}; border-color: {focus}; }}
QPushButton[segment]:checked:focus {{ border-color: {accent}; }}
QPushButton[segment="first"], QPushButton[segment="middle"] {{
    border-top-right-radius: 0; border-bottom-right-radius: 0; }}
QPushButton[segment="last"], QPushButton[segment="middle"] {{
    border-top-left-radius: 0; border-bottom-left-radius: 0; }}
QPushButton[compact="true"]:checked {{ border-color: {focus}; }}
QPushButton[squeezable="true"] {{ padding-left: 4px; padding-right: 4px; }}
QPushButton[squeezable="true"]:focus {{ padding-left: 3px; padding-right: 3px; }}
QPushButton[aligned_left="true"] {{ text-align: left; }}
GlyphButton {{ min-height: 24px; }}
QLineEdit {{ background: {card}; border: 1px solid {line}; border-radius: 5px; padding: 2px; }}
QDialog QComboBox, QDialog QAbstractSpinBox, QDialog QLineEdit {{ min-height: 22px; }}
Panel QAbstractSpinBox {{ background: {card}; }}
QTextBrowser {{ background: {panel}; border: 1px solid {line}; border-radius: 8px; }}
QLineEdit:focus {{ border-color: {focus}; }}
QListWidget, SetCards {{ background: transparent; border: 1px solid transparent;
    border-radius: 8px; outline: none; }}
QListWidget:focus, SetCards:focus {{ border-color: {focus}; }}
QListWidget::item {{ border: 2px solid transparent; border-radius: 8px; color: {text}; }}
QListWidget::item:hover {{ background: {chosen}; }}
QListWidget::item:selected {{ background: {chosen}; border-color: {focus}; }}
QTableView {{ background: transparent; color: {text}; gridline-color: {line};
    border: 1px solid {line}; selection-background-color: {chosen}; selection-color: {text}; }}
PackTable {{ background: {panel}; }}
QTableView::item:focus {{ border: 2px solid {focus}; background: {chosen}; }}
QSlider::groove:horizontal {{ background: {line}; height: 4px; border-radius: 2px; }}
QSlider::handle:horizontal {{ background: {muted}; width: 16px; margin: -6px 0;
    border-radius: 8px; }}
QSlider::handle:horizontal:focus {{ background: {focus}; border: 2px solid {text}; }}
QTableView:focus {{ border-color: {focus}; }}
QHeaderView {{ background: transparent; }}
QHeaderView::section {{ background: {card}; color: {text}; border: none; padding: 3px 4px; }}
QCheckBox::indicator:unchecked, QTableView::indicator:unchecked {{
    width: 12px; height: 12px; border: 1px solid {muted}; border-radius: 2px; }}
#prose {{ background: transparent; border: 1px solid transparent; border-radius: 5px; }}
#prose:focus {{ border-color: {focus}; }}
QPushButton::menu-indicator {{ width: 0; }}
QScrollBar {{ background: transparent; border: none; }}
QScrollBar:vertical {{ width: 10px; }}
QScrollBar:horizontal {{ height: 10px; }}
QScrollBar::handle {{ background: {faint}; border-radius: 3px; margin: 2px; }}
QScrollBar::handle:vertical {{ min-height: 28px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; width: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
QMenu {{ background: {card}; border: 1px solid {faint}; padding: 3px; }}
QMenu::item:selected {{ background: {focus}; color: {panel}; }}
QMenu::item:disabled {{ color: {faint}; }}
QToolTip {{ background: {panel}; color: {text}; border: 1px solid {line}; padding: 4px; }}
"""


def theme_of(widget: QWidget) -> Theme:
    return DARK if widget.window().palette().window().color().lightness() < 128 else LIGHT


def mix(first: QColor | str, second: QColor | str, share: float) -> QColor:
    a, b = QColor(first), QColor(second)
    return QColor.fromRgbF(
        a.redF() + (b.redF() - a.redF()) * share,
        a.greenF() + (b.greenF() - a.greenF()) * share,
        a.blueF() + (b.blueF() - a.blueF()) * share,
    )


def faded(colour: QColor | str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def luminance(colour: QColor | str) -> float:
    """Return the relative luminance, as the accessibility guidelines define it."""
    paint = QColor(colour)
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (paint.redF(), paint.greenF(), paint.blueF())
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def ink_on(paint: QColor | str) -> QColor:
    """Pick black or white, whichever contrasts more. That is always 4.5 to 1 or better."""
    return QColor("black" if luminance(paint) > 0.179 else "white")


def sized(font: QFont, factor: float, *, bold: bool = False) -> QFont:
    """Scale a font by a factor, so that sizes follow the system's font."""
    result = QFont(font)
    if font.pointSizeF() > 0:
        result.setPointSizeF(max(1.0, font.pointSizeF() * factor))
    else:
        result.setPixelSize(max(1, round(font.pixelSize() * factor)))
    result.setBold(bold)
    return result


class Appearance(QObject):
    """Applies the chosen theme, and follows the system's while that is the choice."""

    def __init__(self, app: QApplication, parent: QObject) -> None:
        super().__init__(parent)
        self._app = app
        self.choice = "system"
        app.styleHints().colorSchemeChanged.connect(self.follow)

    def choose(self, choice: str) -> None:
        self.choice = choice
        self.follow(self._app.styleHints().colorScheme())

    @Slot(Qt.ColorScheme)
    def follow(self, system: Qt.ColorScheme) -> None:
        theme = CHOICES[self.choice] or (LIGHT if system == Qt.ColorScheme.Light else DARK)
        faint = mix(theme.muted, theme.panel, 0.4)
        style = _STYLE.format(**asdict(theme), faint=faint.name())
        if style != self._app.styleSheet():
            # A new style sheet gives each widget its first font back, though it may have grown.
            fonts = [
                (widget, QFont(widget.font()))
                for widget in self._app.allWidgets()
                if widget.testAttribute(Qt.WidgetAttribute.WA_SetFont)
            ]
            self._app.setPalette(_palette(theme, faint))
            self._app.setStyleSheet(style)
            for widget, font in fonts:
                if widget.font() != font:
                    widget.setFont(font)


def _palette(theme: Theme, faint: QColor) -> QPalette:
    palette = QPalette(QColor(theme.card), QColor(theme.top))
    role = QPalette.ColorRole
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for roles, colour in (
        (texts, theme.text),
        ((role.Base, role.ToolTipBase, role.HighlightedText), theme.panel),
        ((role.AlternateBase, role.Button), theme.card),
        ((role.Highlight, role.Link, role.Accent), theme.focus),
        ((role.PlaceholderText,), theme.muted),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, faint)
    return palette


def paint_backdrop(painter: QPainter, widget: QWidget) -> None:
    """Paint the part of the window's backdrop that is behind this widget, which may be opaque."""
    window = widget.window()
    pixmap = _backdrop(theme_of(widget), window.width(), window.height(), window.devicePixelRatio())
    painter.drawPixmap(-widget.mapTo(window, QPoint()), pixmap)


@lru_cache(maxsize=1)
def _backdrop(theme: Theme, width: int, height: int, ratio: float) -> QPixmap:
    pixmap = QPixmap(int(width * ratio) + 1, int(height * ratio) + 1)
    pixmap.setDevicePixelRatio(ratio)
    vertical = QLinearGradient(0, 0, 0, height)
    vertical.setColorAt(0, QColor(theme.top))
    vertical.setColorAt(1, QColor(theme.bottom))
    glow = QRadialGradient(width / 2, height * 0.48, height * 0.62)
    glow.setColorAt(0, faded(theme.glow, 0.9))
    glow.setColorAt(1, faded(theme.glow, 0))
    with QPainter(pixmap) as painter:
        for gradient in (vertical, glow):
            painter.fillRect(QRect(0, 0, width + 1, height + 1), gradient)
    return pixmap
