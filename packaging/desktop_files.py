"""The desktop entry and the AppStream and MIME files for Linux, with their translations."""

import copy
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from insanity_gui.language import ENGLISH, LANGUAGES, load_language

FOLDER = Path(__file__).with_name("linux")
ENTRY_KEYS = ("Name", "Comment", "Keywords")
XML_TAGS = {"metainfo.xml": ("name", "summary", "p", "caption"), "mime.xml": ("comment",)}
_XML_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_MIME_NAMESPACE = "http://www.freedesktop.org/standards/shared-mime-info"


def text_of(element: ElementTree.Element, file_name: str) -> str:
    """Return an element's text if it is for people to read, or else ""."""
    is_shown = element.tag.rpartition("}")[2] in XML_TAGS[file_name]
    return " ".join((element.text or "").split()) if is_shown else ""


def translated_entry() -> str:
    lines = []
    for line in (FOLDER / "entry.desktop").read_text("utf-8").splitlines():
        key, _, value = line.partition("=")
        lines.append(line)
        if key in ENTRY_KEYS:
            lines += [f"{key}[{code}]={text}" for code, text in _translations(value)]
    return "\n".join([*lines, ""])


def translated_xml(file_name: str) -> str:
    root = ElementTree.parse(FOLDER / file_name).getroot()
    for parent in list(root.iter()):
        for index, element in reversed(list(enumerate(parent))):
            for code, text in _translations(text_of(element, file_name)):
                twin = copy.deepcopy(element)
                twin.text = text
                twin.set(_XML_LANGUAGE, code)
                parent.insert(index + 1, twin)
    ElementTree.indent(root)
    ElementTree.register_namespace("", _MIME_NAMESPACE)
    return ElementTree.tostring(root, "unicode", xml_declaration=True) + "\n"


def metainfo(pictures_url: str | None) -> str:
    """Return the AppStream file. Screenshots must be on the web, so they need its address."""
    text = translated_xml("metainfo.xml")
    if pictures_url:
        return text.replace("@PICTURES@", pictures_url)
    return re.sub(r" *<screenshots>.*</screenshots>\n", "", text, flags=re.DOTALL)


def _translations(english: str) -> Iterator[tuple[str, str]]:
    for code in LANGUAGES:
        if english and code != ENGLISH:
            yield code, load_language(code).catalogue.gettext(english)
