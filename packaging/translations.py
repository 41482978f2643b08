"""Keeps the catalogues in `po/` up to date, and checks them. `docs/translating.md` is its manual.

python packaging/translations.py update [CODE]    renew them all, and start one for CODE
python packaging/translations.py check [CODE]     list what is wrong, and fail if anything is
"""

import io
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po
from compile_translations import compile_all
from find_messages import ROOT, Found, all_messages

from insanity_gui.language import ENGLISH, LANGUAGES, fields_of, split_forms

FOLDER = ROOT / "po"
TEMPLATE = FOLDER / "insanity.pot"
_NO_FORMS = "Colours may be drawn in this, so it cannot have forms of its own."
_SHOWN_AS_THEY_ARE = ("level", "title", "credit", "hidden message")
_ARGPARSE_BLANK = re.compile(r"%(?:\(\w+\))?[sr]")


def template_of(messages: Iterable[Found]) -> Catalog:
    template = Catalog(project="Instant Insanity", fuzzy=False)
    for found in messages:
        template.add(
            (found.text, found.plural) if found.plural else found.text,
            locations=[(found.path.relative_to(ROOT).as_posix(), 0)],
            auto_comments=filter(None, (found.note, _NO_FORMS if found.has_tiles else "")),
            context=found.context or None,
        )
    for message in template:
        message.flags.clear()  # msgfmt would refuse our forms in a message marked as a format.
    return template


def as_bytes(catalogue: Catalog, *, with_header: bool) -> bytes:
    file = io.BytesIO()
    write_po(
        file,
        catalogue,
        100,
        omit_header=not with_header,
        ignore_obsolete=True,
        include_lineno=False,
    )
    return file.getvalue()


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(new_codes: Iterable[str]) -> None:
    template = template_of(all_messages())
    TEMPLATE.write_bytes(as_bytes(template, with_header=False))
    for code in {*new_codes, *LANGUAGES} - {ENGLISH}:
        path = FOLDER / f"{code}.po"
        catalogue = (
            read(path) if path.exists() else Catalog(code, project="Instant Insanity", fuzzy=False)
        )
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        for message in catalogue:
            message.flags &= {"fuzzy"}
        path.write_bytes(as_bytes(catalogue, with_header=True))
    compile_all(ROOT)


def blanks_in(text: str) -> set[str]:
    return {field.name for field in fields_of(text) if field.name} | {
        *_ARGPARSE_BLANK.findall(text)
    }


def source_faults(messages: Iterable[Found]) -> Iterator[str]:
    """Find calls that do not fill their blanks, and messages that gettext would mix up."""
    plurals: dict[tuple[str, str], str] = {}
    for found in messages:
        wanted, automatic = blanks_in(found.text + found.plural), {"n"} if found.plural else set()
        if found.given is not None and found.given | automatic != wanted | automatic:
            yield f"{found.path.name}: {found.text!r} is given the blanks {sorted(found.given)}."
        if plurals.setdefault((found.context, found.text), found.plural) != found.plural:
            yield f"{found.path.name}: {found.text!r} has another plural, or none, elsewhere."


def catalogue_faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    texts = [text for message in catalogue if message.id for text in _as_tuple(message.string)]
    forms = {name for text in texts for name in split_forms(text)[1]}
    for english in template:
        message = catalogue.get(english.id, english.context)
        if not english.id:
            continue
        if message is None or message.fuzzy or not all(_as_tuple(message.string)):
            yield f"{english.id!r} is not translated."
            continue
        try:
            yield from (f"{english.id!r} {fault}." for fault in _faults(message, forms))
        except ValueError:
            yield f"{english.id!r} has a brace without its partner."


def _faults(message: Message, known_forms: set[str]) -> Iterator[str]:
    english = _as_tuple(message.id)
    blanks = [blanks_in(text) for text in english]
    # A plural may spell its number out, and use the blanks of either English form.
    optional = {"n"} if message.pluralizable else set()
    needed, allowed = set.intersection(*blanks) - optional, set.union(*blanks, optional)
    for translation in _as_tuple(message.string):
        usual, forms = split_forms(translation)
        if not needed <= blanks_in(usual) or not blanks_in(translation) <= allowed:
            yield f"needs the blanks {sorted(needed)}, but has {sorted(blanks_in(translation))}"
        if unknown := {field.form for field in fields_of(translation)} - known_forms - {""}:
            yield f"asks for the forms {sorted(unknown)}, which no word has"
        if "{}" in translation:
            yield "has a blank without a name"
        if forms and (_NO_FORMS in message.auto_comments or message.context in _SHOWN_AS_THEY_ARE):
            yield "cannot have forms of its own"
        if translation.count("&") > english[0].count("&"):
            yield "has a mnemonic where the English has none"
        if message.context == "title" and _number_of(usual) != _number_of(english[0]):
            yield "must keep its number"


def _number_of(title: str) -> list[str]:
    return re.findall(r"^\d+\. ", title)


def _as_tuple(text: str | Iterable[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def all_faults(codes: Iterable[str]) -> Iterator[str]:
    messages = list(all_messages())
    template = template_of(messages)
    yield from source_faults(messages)
    if TEMPLATE.read_bytes().replace(b"\r\n", b"\n") != as_bytes(template, with_header=False):
        yield "The template is stale. Run: python packaging/translations.py update"
    for code in codes:
        faults = catalogue_faults(read(FOLDER / f"{code}.po"), template)
        yield from (f"{code}: {fault}" for fault in faults)


def main() -> int:
    job, *codes = sys.argv[1:] or [""]
    if job == "update":
        update(codes)
        return 0
    if job != "check":
        print(__doc__)
        return 2
    faults = list(all_faults(codes or sorted(LANGUAGES.keys() - {ENGLISH})))
    print("\n".join(faults) or "The translations are complete.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
