"""Making edits one at a time, and reading the text again after each to be sure of it."""

from collections.abc import Iterable

from roundsmith.files.document import Document, parse_document
from roundsmith.files.editing.edits import Edit, as_read, cannot_edit, edited, resolved
from roundsmith.problems import Problem, ProblemsFound


def apply_edits(document: Document, edits: Iterable[Edit]) -> str:
    """The file's new text. Raises `ProblemsFound` rather than give one that says what was not meant."""
    _, faults = _reread(document, document.text)
    for asked in edits:
        edit = resolved(asked, document.root)
        meant = as_read(edited(document.data, edit))
        if meant == document.data:
            continue
        try:
            changed, new_faults = _reread(document, _spliced(document, edit))
        except ProblemsFound:
            changed, new_faults = document, faults
        if changed.data != meant or new_faults > faults:
            raise cannot_edit(asked.at, "the way that the file is written here would change the meaning")
        document, faults = changed, new_faults
    return document.text


def _reread(document: Document, text: str) -> tuple[Document, int]:
    problems: list[Problem] = []
    again = parse_document(document.path, text, problems)
    return again, sum(problem.severity == "error" for problem in problems)


def _spliced(document: Document, edit: Edit) -> str:
    if document.syntax == "json":
        from roundsmith.files.editing.json_edits import splice
    elif document.syntax == "toml":
        from roundsmith.files.editing.toml_edits import splice
    else:
        from roundsmith.files.editing.yaml_edits import splice
    return splice(document, edit)
