"""A formula as a tree. It is written as a Python expression, but is only ever parsed, never run."""

import ast
import re
import warnings

from roundsmith.problems import Problem, ProblemsFound
from roundsmith.text.phrasing import quoted

MAX_LENGTH = 2_000
MAX_NESTING = 50

# Each swap keeps every character in its place, so that a fault's column is the one that was typed.
_PLAIN = str.maketrans(dict(zip("“”„‘’−–\n\r\t\xa0", '"""\'\'--    ', strict=True)))
_QUOTED = re.compile(r""""[^"]*"|'[^']*'""")
# What Python would pass over in silence, and slips that its own messages do not explain.
_SLIPS = (
    (r"#", 'A formula cannot hold a comment, or a "#".', "Remove it, or put a name that has one in quotes."),
    (r"\\", "A formula cannot hold a backslash.", "Remove it. A formula may simply go on to the next line."),
    (
        r"\"\s*\"",
        "These quotes hold nothing, or stand side by side.",
        "Put one name in each pair, and join them.",
    ),
    (r"(?<![=!<>])=(?![=<>])", 'One "=" does not compare.', 'Type "==".'),
    (r"=[<>]|<>|[≤≥≠]", "This is not one of the comparisons.", "Type <=, >=, == or !=."),
    (r"&&|\|\||!(?!=)", "Truths are joined by words here.", 'Type "and", "or" or "not".'),
    (r"\b(?:AND|OR|NOT|IN)\b", "The words of a formula are in lower case.", "Type it in lower case."),
)
_SYNTAX_HINT = (
    "Check the brackets, and put double quotes round any name that is an emoji or has a space in it."
)


class Formula:
    """Raises `ProblemsFound`, with an offset into the text, if the text is no expression within limits.

    A problem's plain message quotes nothing, since a formula may be a secret.
    """

    def __init__(self, text: str) -> None:
        if len(text) > MAX_LENGTH:
            raise _too_large(f"This formula has {len(text):,} characters, and the most is {MAX_LENGTH:,}.")
        plain = text.translate(_PLAIN)
        self._source = plain.strip()
        self._indent = len(plain) - len(plain.lstrip())
        self._refuse_slips()
        self.tree = self._parsed()
        if _nesting(self.tree) > MAX_NESTING:
            raise _too_deep()

    def typed(self, node: ast.expr) -> str:
        return self._source[self._index(node.col_offset) : self._index(node.end_col_offset or 0)]

    def span(self, node: ast.expr) -> tuple[int, int]:
        """Where a part stands in the text."""
        start = self._indent + self._index(node.col_offset)
        return start, start + len(self.typed(node))

    def fault(
        self, node: ast.expr, cause: str, hint: str, code: str = "unreadable-sentence", secret_hint: str = ""
    ) -> ProblemsFound:
        """`cause` and `hint` must be safe for anyone to read. The spoiler adds the words at fault."""
        return ProblemsFound(
            Problem(
                code,
                cause,
                hint,
                offset=self._indent + self._index(node.col_offset),
                spoiler=f"{cause.removesuffix('.')}: {quoted(self.typed(node))}.",
                spoiler_hint=secret_hint,
            )
        )

    def _index(self, byte: int) -> int:
        """Python counts a node's place in bytes."""
        return len(self._source.encode()[:byte].decode(errors="ignore"))

    def _refuse_slips(self) -> None:
        bare = _QUOTED.sub(lambda name: '"' + "_" * (len(name[0]) - 2) + '"', self._source)
        for pattern, cause, hint in _SLIPS:
            if slip := re.search(pattern, bare):
                raise self._unreadable(slip.start(), cause, hint)

    def _parsed(self) -> ast.expr:
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(self._source, mode="eval").body
        except SyntaxError as error:
            if "too many nested" in error.msg:
                raise _too_deep() from None
            at = min(max((error.offset or len(self._source)) - 1, 0), max(len(self._source) - 1, 0))
            raise self._unreadable(at, _cause(error.msg), _SYNTAX_HINT) from None
        except (RecursionError, MemoryError):
            raise _too_deep() from None
        except ValueError:
            raise self._unreadable(0, _cause("invalid character"), _SYNTAX_HINT) from None

    def _unreadable(self, index: int, cause: str, hint: str) -> ProblemsFound:
        return ProblemsFound(Problem("unreadable-sentence", cause, hint, offset=self._indent + index))


def _cause(python_message: str) -> str:
    for sign, cause in (
        ("never closed", "A bracket in this formula is never closed."),
        ("unmatched", "This formula closes a bracket that is not open."),
        ("does not match", "This formula closes a bracket with another kind of bracket."),
        ("unterminated", "A quote in this formula is never closed."),
        ("character", "This formula has a character that can only stand inside quotes."),
    ):
        if sign in python_message:
            return cause
    return "This formula is not understood at the marked place: something is missing there, or is extra."


def _nesting(tree: ast.AST) -> int:
    level, depth = [tree], 0
    while level:
        level, depth = [child for node in level for child in ast.iter_child_nodes(node)], depth + 1
    return depth


def _too_large(message: str) -> ProblemsFound:
    return ProblemsFound(Problem("too-large", message, "Split it into shorter formulas.", offset=0))


def _too_deep() -> ProblemsFound:
    return _too_large(f"The parts of this formula are nested more than {MAX_NESTING} deep.")
