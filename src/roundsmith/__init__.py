"""Check, prove, draw and referee Genius-style game matches for Discord.

The names in `__all__` are the public API. They are loaded on first use, so importing this is cheap.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from roundsmith.api import FileResult, Match, Problem, Report, build, check, load

__version__ = "0.2.0"
__all__ = ["FileResult", "Match", "Problem", "Report", "build", "check", "load"]

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from roundsmith import api

        return getattr(api, name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
