"""What the JSON files that people exchange have in common: sets, packs and results."""

import json
from collections import Counter
from typing import Any, TypeVar

from insanity_gui.language import Translatable, tr, tr_later
from insanity_gui.puzzle.errors import SetError, quoted

Value = TypeVar("Value")

_TYPE_NAMES: dict[type, Translatable] = {
    str: tr_later("text", context="kind of value"),
    int: tr_later("a whole number", context="kind of value"),
    bool: tr_later("true or false", context="kind of value"),
    list: tr_later("a list", context="kind of value"),
    dict: tr_later("an object", context="kind of value"),
}


def json_text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def typed_field(kind_of_file: Translatable, value: object, kind: type[Value], name: str) -> Value:
    if type(value) is not kind:
        raise SetError(
            # Translators: The file is "the pack" or the like, and the kind "a list".
            tr(
                'In {file}, "{name}" is missing or is not {kind}.',
                file=kind_of_file(),
                name=name,
                kind=_TYPE_NAMES[kind](),
            )
        )
    return value


def document_of(text: str, format_name: str, newest: int) -> dict[str, Any] | None:
    """Return the JSON object in a text, if it says that it is of this format."""
    document = as_json(text) if format_name in text else None
    if not isinstance(document, dict) or document.get("format") != format_name:
        return None
    version = typed_field(tr_later("the file"), document.get("version"), int, "version")
    if not 1 <= version <= newest:
        raise SetError(
            tr(
                "This file is of version {version}, and this program reads up to {newest}. A "
                "newer Instant Insanity may open it.",
                version=version,
                newest=newest,
            )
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
        raise SetError(tr("This is nested too deeply to be a set.")) from None
    except json.JSONDecodeError as error:
        if text.lstrip()[1:].lstrip().startswith('"') and '":' in text:
            raise SetError.on_line(
                error.lineno, tr("the JSON is damaged ({cause}).", cause=error.msg)
            ) from None
    except ValueError:
        raise SetError(tr("This holds a number too long to be a colour.")) from None
    return None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise SetError(tr("The JSON has the key {key} twice in one object.", key=quoted(key)))
    return dict(pairs)
