"""Bring the Korean catalogue into line with the source, and compile it: `python -m resources.translate`.

New sentences are added to the .ts file as unfinished. Translate them, in Qt Linguist or any editor, and run this again.
"""

import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from resources import CONTEXT, FOLDER

CATALOGUE = FOLDER / "translations" / "gridwright_ko.ts"


def _run_tool(name: str, *arguments: object) -> None:
    tool = Path(sysconfig.get_path("scripts")) / f"pyside6-{name}"
    subprocess.run([str(tool), "-silent", *map(str, arguments)], check=True)


def translations_in(path: Path) -> dict[str, str]:
    messages = ElementTree.parse(path).iter("message")
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def sentences_in_source() -> set[str]:
    sources = [path for package in ("engine", "gui") for path in sorted((FOLDER.parent / package).rglob("*.py"))]
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder) / "found.ts"
        _run_tool("lupdate", "-tr-function-alias", "tr+=msg", *sources, "-ts", found)
        return set(translations_in(found))


def write_catalogue(translations: dict[str, str]) -> None:
    """lupdate files a sentence under the class that it stands in, which a Text does not know: use one context."""
    root = ElementTree.Element("TS", version="2.1", language="ko_KR")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for source, translation in sorted(translations.items()):
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        ElementTree.SubElement(message, "translation", {} if translation else {"type": "unfinished"}).text = translation
    ElementTree.indent(root, "")
    CATALOGUE.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def main() -> int:
    known = translations_in(CATALOGUE)
    translations = {sentence: known.get(sentence, "") for sentence in sentences_in_source()}
    write_catalogue(translations)
    _run_tool("lrelease", CATALOGUE, "-qm", CATALOGUE.with_suffix(".qm"))
    missing = sorted(sentence for sentence, translation in translations.items() if not translation)
    for sentence in missing:
        print(f"untranslated: {sentence!r}")
    return int(bool(missing))


if __name__ == "__main__":
    sys.exit(main())
