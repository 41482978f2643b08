"""What the File menu needs of the window."""

from typing import TYPE_CHECKING, Protocol

from insanity_gui.ui.kit.card import Notice
from insanity_gui.ui.kit.screen import Screen

if TYPE_CHECKING:
    from insanity_gui.codebreaker.cipher import Cipher


class Host(Protocol):
    notice: Notice
    screens: dict[str, Screen]
    current: str

    def screen_named(self, name: str) -> Screen: ...

    def go_to(self, name: str) -> Screen: ...

    def open_run(self, cipher: "Cipher") -> None: ...
