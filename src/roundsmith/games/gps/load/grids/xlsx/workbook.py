"""The parts of an XLSX file, unpacked within a limit."""

import io
import posixpath
import zipfile
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers.expat import ParserCreate

from roundsmith.files.limits import too_large
from roundsmith.text.phrasing import quoted

MAX_UNPACKED_BYTES = 3_000_000
_LEAST_BYTES_PER_TAG = 20


def _refuse_doctype(*_: object) -> None:
    raise ValueError("entities can expand without limit, and no spreadsheet declares any")


def _parsed(content: bytes) -> Element:
    """Tags lose their prefixes. Resolving those would copy a namespace of any length into every tag."""
    builder, parser = TreeBuilder(), ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_doctype
    parser.StartElementHandler = lambda tag, keys: builder.start(tag.rpartition(":")[2], keys)
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.Parse(content, True)
    return builder.close()


def is_set(element: Element, key: str) -> bool:
    return element.get(key) in ("1", "true")


def _part_name(folder: str, target: str) -> str:
    """Names are the same in any letter case, and some programs write them with backslashes."""
    return posixpath.normpath(posixpath.join(folder, unquote(target).replace("\\", "/"))).lower()


def _targets(links: Element, key: str, ending: str) -> list[str]:
    return [link.attrib["Target"] for link in links if f"/{link.attrib[key]}".endswith(f"/{ending}")]


class Workbook:
    def __init__(self, data: bytes, name: str) -> None:
        self.name = quoted(name)
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._entries = {_part_name("/", entry.filename): entry for entry in self._archive.infolist()}
        self._allowance = MAX_UNPACKED_BYTES
        links = self._part("/_rels/.rels") if "/_rels/.rels" in self._entries else Element("absent")
        main = _part_name("/", [*_targets(links, "Type", "officeDocument"), "xl/workbook.xml"][0])
        self._folder, file = posixpath.split(main)
        self._links = self._part(posixpath.join(self._folder, "_rels", f"{file}.rels"))
        self.root = self._part(main)

    def linked(self, key: str, ending: str) -> Element:
        """The part whose link has this `Id` or `Type`, or an empty one."""
        targets = _targets(self._links, key, ending)
        return self._part(_part_name(self._folder, targets[0])) if targets else Element("absent")

    def _part(self, name: str) -> Element:
        entry = self._entries[name]
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("other methods unpack without limit")
        with self._archive.open(entry) as file:
            content = file.read(self._allowance + 1)
        # Time goes on tags more than on bytes, so tiny tags are charged as ordinary ones.
        self._allowance -= max(len(content), content.count(b"<") * _LEAST_BYTES_PER_TAG)
        if self._allowance < 0:
            message = f"{self.name} holds more than about {MAX_UNPACKED_BYTES // 1_000_000} MB once unpacked."
            raise too_large(message, "Copy just the grid into a new file.")
        return _parsed(content)
