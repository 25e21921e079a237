"""One match file, read: its values, where each stands, and the files that it may refer to."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path, PureWindowsPath

from roundsmith.files.decoding import position, read_bytes, tidy
from roundsmith.files.limits import MAX_ATTACHMENT_BYTES
from roundsmith.files.mix_ups import refuse_other_syntax, unfenced
from roundsmith.files.nodes import Data, Node
from roundsmith.problems import KeyPath, Problem, ProblemsFound
from roundsmith.text.phrasing import nearest, quoted

SYNTAXES = {".yaml": "yaml", ".yml": "yaml", ".json": "json", ".toml": "toml"}


def syntax_of(path: Path) -> str | None:
    """The format that a file's name promises. Notepad likes to add `.txt` to it."""
    return SYNTAXES.get(Path(path.name.lower().removesuffix(".txt")).suffix)


@dataclass(frozen=True)
class Document:
    path: Path
    syntax: str
    text: str
    root: Node

    @cached_property
    def data(self) -> Data:
        return self.root.data()

    def with_text(self, text: str) -> "Document":
        """The same file after an edit."""
        return parse_document(self.path, text, [])

    def node(self, at: KeyPath) -> Node | None:
        node: Node | None = self.root
        for step in at:
            node = node.child(step) if node else None
        return node

    def locate(self, problem: Problem) -> Problem:
        """The problem with its line, column and round filled in."""
        if problem.line:
            return replace(problem, round=problem.round or self._round_at(problem.line))
        line, column = position(self.text, self._index(problem))
        in_round = problem.at[1] if problem.at[:1] == ("rounds",) and len(problem.at) > 1 else None
        number = in_round + 1 if isinstance(in_round, int) else problem.round
        return replace(problem, line=line, column=column, round=number)

    def attachment(self, name: str) -> bytes:
        """The bytes of a file that this one names. It must lie in the same folder, or below it."""
        folder = self.path.resolve().parent
        if name.lower().startswith(("http://", "https://")):
            hint = "Download the file into the match file's folder, and give just its name."
            raise ProblemsFound(
                Problem("schema", "This is a web address, and Roundsmith works offline.", hint)
            )
        try:
            target = (folder / name.replace("\\", "/")).resolve()
            is_inside = target.is_relative_to(folder) and not PureWindowsPath(name).anchor
            exists = is_inside and target.is_file()
        except (OSError, ValueError, RuntimeError):
            target, is_inside, exists = folder / "?", True, False
        if not is_inside:
            hint = "Copy it into the match file's folder, and give just its name."
            raise ProblemsFound(
                Problem("schema", f"{quoted(name)} is outside the match file's folder.", hint)
            )
        if not exists:
            beside = [path.name for path in folder.iterdir()] if folder.is_dir() else []
            similar = nearest(target.name, beside, 0.8)
            hint = f"Did you mean {quoted(similar)}?" if similar else "Put it in the match file's folder."
            raise ProblemsFound(Problem("schema", f"There is no file called {quoted(name)}.", hint))
        return read_bytes(target, MAX_ATTACHMENT_BYTES)

    def _round_at(self, line: int) -> int | None:
        rounds = self.root.child("rounds")
        if rounds is None or not isinstance(rounds.value, list):
            return None
        line_end = sum(len(text) + 1 for text in self.text.split("\n", line)[:line]) - 1
        line_start = self.text.rfind("\n", 0, line_end) + 1
        if line_start > rounds.end:
            return None
        return sum(node.start <= line_end for node in rounds.value) or None

    def _index(self, problem: Problem) -> int:
        node, key_start = self.root, None
        for step in problem.at:
            child = node.child(step)
            if child is None:
                break
            key_start = node.key_starts.get(node.written_key(str(step)) or "")
            node = child
        if problem.offset is not None and isinstance(node.value, str) and not problem.on_key:
            return self._index_in_text(node, node.value, problem.offset)
        on_key = problem.on_key or not isinstance(node.value, str)
        return key_start if on_key and key_start is not None else node.start

    def _index_in_text(self, node: Node, value: str, offset: int) -> int:
        """Quotes, escapes and folding move characters, so follow the value's words through the source."""
        index = node.start
        if self.syntax == "yaml" and self.text[index : index + 1] in ("|", ">"):
            index = self.text.find("\n", index) + 1
        for word in re.finditer(r"\w+|\S", value):
            found = self.text.find(word[0], index, node.end)
            if word.end() > offset:
                return found + max(0, offset - word.start()) if found >= 0 else index
            if found >= 0:
                index = found + len(word[0])
        return index


def parse_document(path: Path, text: str, problems: list[Problem]) -> Document:
    """Read `text` as the content of `path`. Raises `ProblemsFound` if its syntax is broken."""
    syntax, text = syntax_of(path) or "yaml", unfenced(tidy(text))
    if not text.strip():
        return Document(path, syntax, text, Node(None, 0, 0))
    if syntax == "json":
        from roundsmith.files.json_reader import read_json as read
    elif syntax == "toml":
        from roundsmith.files.toml_reader import read_toml as read
    else:
        from roundsmith.files.yaml_reader import read_yaml as read
    try:
        document = Document(path, syntax, *read(text, problems))
    except ProblemsFound:
        refuse_other_syntax(text, syntax)
        raise
    if isinstance(document.root.value, str):
        refuse_other_syntax(text, syntax)
    return document
