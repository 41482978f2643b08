"""The version has one source, and the files for the desktop agree with it and are translated."""

import tomllib
from xml.etree import ElementTree

import desktop_files
import pytest

from insanity_gui.cli import main


def test_the_version_is_the_same_everywhere(request, capsys):
    root = request.config.rootpath
    version = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"insanity {version}\n"
    assert f"\n## {version}\n" in (root / "CHANGELOG.md").read_text("utf-8")
    metainfo = ElementTree.fromstring(desktop_files.metainfo("docs"))
    assert metainfo.find("releases/release").get("version") == version
    pictures = [each.text for each in metainfo.iter("image")]
    assert pictures and all((root / name).exists() for name in pictures)
    assert ElementTree.fromstring(desktop_files.metainfo(None)).find("screenshots") is None


def test_the_desktop_files_are_translated():
    assert "Name[es]=Locura instantánea\n" in desktop_files.translated_entry()
    assert '<name xml:lang="es">Locura instantánea<' in desktop_files.translated_xml("metainfo.xml")
    assert desktop_files.translated_xml("mime.xml").count("<comment xml:lang=") == 4
