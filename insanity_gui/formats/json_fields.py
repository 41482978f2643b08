"""What the JSON files that people exchange have in common: sets, packs and results."""

import json
from collections import Counter
from typing import Any, TypeVar

from insanity_gui.puzzle.errors import SetError, quoted

Value = TypeVar("Value")

_TYPE_NAMES: dict[type, str] = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


def json_text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def typed_field(kind_of_file: str, value: object, kind: type[Value], name: str) -> Value:
    if type(value) is not kind:
        raise SetError(f'In the {kind_of_file}, "{name}" is missing or is not {_TYPE_NAMES[kind]}.')
    return value


def document_of(text: str, format_name: str, newest: int) -> dict[str, Any] | None:
    """Return the JSON object in a text, if it says that it is of this format."""
    document = as_json(text) if format_name in text else None
    if not isinstance(document, dict) or document.get("format") != format_name:
        return None
    if (version := typed_field("file", document.get("version"), int, "version")) not in range(
        1, newest + 1
    ):
        raise SetError(
            f"This file is of version {version}, and this program reads up to {newest}. "
            "A newer Instant Insanity may open it."
        )
    return document


def as_json(text: str) -> object:
    if not text.lstrip().startswith(("{", "[")):
        return None
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except SetError:
        raise
    except RecursionError:
        raise SetError("This is nested too deeply to be a set.") from None
    except json.JSONDecodeError as error:
        if text.lstrip()[1:].lstrip().startswith('"') and '":' in text:
            raise SetError(f"Line {error.lineno}: the JSON is damaged ({error.msg}).") from None
    except ValueError:
        raise SetError("This holds a number too long to be a colour.") from None
    return None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise SetError(f"The JSON has the key {quoted(key)} twice in one object.")
    return dict(pairs)
