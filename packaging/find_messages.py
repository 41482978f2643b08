"""Finds every message to translate: in the source, the levels, the sets and the desktop files."""

import ast
import configparser
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import desktop_files

ROOT = Path(__file__).resolve().parents[1]
_NOTE = "# Translators:"
# Each function takes these things first, as literal strings.
_FUNCTIONS = {
    "tr": ("text",),
    "say": ("text",),
    "tr_later": ("text",),
    "tr_context": ("context", "text"),
    "tr_plural": ("text", "plural"),
    "say_plural": ("text", "plural"),
}
_HIDDEN_MESSAGE = (
    "The Codebreaker hides this. Use at most 22 of A to Z and spaces. Any sense will do."
)


class Found(NamedTuple):
    path: Path
    text: str
    context: str = ""
    plural: str = ""
    note: str = ""
    has_tiles: bool = False
    given: frozenset[str] | None = None  # The call fills these blanks, if it fills any itself.


def all_messages() -> Iterator[Found]:
    for path in sorted((ROOT / "insanity_gui").rglob("*.py"), key=Path.as_posix):
        if path.name != "language.py":
            yield from in_source(path)
    yield Found(ROOT / "insanity_gui/language.py", "{number}%")
    yield from _in_levels(ROOT / "resources/levels.json")
    for path in sorted((ROOT / "resources/sets").iterdir()):
        puzzle = json.loads(path.read_bytes())
        yield from (Found(path, puzzle[key], key) for key in ("title", "credit"))
    path = ROOT / "resources/messages.json"
    for text in json.loads(path.read_bytes()):
        yield Found(path, text, "hidden message", note=_HIDDEN_MESSAGE)
    yield from _in_desktop_files()


def in_source(path: Path) -> Iterator[Found]:
    source = path.read_text(encoding="utf-8")
    tree, lines = ast.parse(source), source.split("\n")
    statements = [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if (name := ast.unparse(call.func)) not in _FUNCTIONS:
            continue
        keywords = {each.arg or "": each.value for each in call.keywords}
        parts = dict(zip(_FUNCTIONS[name], call.args, strict=False))
        if name == "tr_later" and "context" in keywords:
            parts["context"] = keywords["context"]
        start = max(each.lineno for each in statements if each.lineno <= call.lineno)
        yield Found(
            path,
            **{part: _literal(path, node) for part, node in parts.items()},
            note=_note_above(lines, call.lineno) or _note_above(lines, start),
            has_tiles=name.startswith("say"),
            given=None if name == "tr_later" else frozenset(keywords),
        )


def _literal(path: Path, node: ast.expr) -> str:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return node.value
    raise ValueError(f"{path}:{node.lineno}: a message must be a plain string.")


def _note_above(lines: list[str], number: int) -> str:
    line = lines[number - 2].strip()
    return line.removeprefix(_NOTE).strip() if line.startswith(_NOTE) else ""


def _in_levels(path: Path) -> Iterator[Found]:
    for number, level in enumerate(json.loads(path.read_bytes()), 1):
        for title in (f"{number}. {level['title']}", *level.get("saved as", ())):
            yield Found(path, title, "title")
        texts = [level["chapter"], level["text"], *(step["say"] for step in level.get("ghost", ()))]
        for ending in level.get("endings", ()):
            texts += [ending["title"], ending["text"]]
        yield from (Found(path, text, "level") for text in texts if text)


def _in_desktop_files() -> Iterator[Found]:
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(path := desktop_files.FOLDER / "entry.desktop", encoding="utf-8")
    yield from (Found(path, entry["Desktop Entry"][key]) for key in desktop_files.ENTRY_KEYS)
    for name in desktop_files.XML_TAGS:
        elements = ElementTree.parse(path := desktop_files.FOLDER / name).iter()
        texts = (desktop_files.text_of(element, name) for element in elements)
        yield from (Found(path, text) for text in texts if text)
