"""What a host is told when Roundsmith itself goes wrong."""

from pathlib import Path

from roundsmith.problems import Problem

_PACKAGE = Path(__file__).parent


def unexpected(error: BaseException) -> Problem:
    """An exception's own text may quote a secret, so only its kind and place are told without spoilers."""
    import traceback

    frames = [(Path(frame.filename), frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    ours = [
        f" at {path.relative_to(_PACKAGE).as_posix()}:{line}"
        for path, line in frames
        if path.is_relative_to(_PACKAGE)
    ]
    return own_fault(type(error).__name__ + "".join(ours[-1:]), str(error)[:300])


def own_fault(cause: str, details: str = "") -> Problem:
    message = f"Roundsmith went wrong ({cause}), so nothing is proved."
    hint = "This is a fault in Roundsmith. Do not play this as it is, and please report it with the file."
    return Problem("unproved", message, hint, line=1, column=1, spoiler=details and f"{message} {details}")
