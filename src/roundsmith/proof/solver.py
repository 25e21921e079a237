"""Questions put to Z3 under a time limit. Each is answered yes, answered no, or raises `Unproved`."""

import re
import signal
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from roundsmith.problems import Problem, ProblemsFound

DEFAULT_TIME_LIMIT = 60.0
_USES_PER_CONTEXT = 300
_VALUE = re.compile(r"\(([^\s()]+)\s+(true|false|\d+|\(- \d+\))\)")

# A Z3 context is not safe across threads, and takes longer to make than most proofs do.
_thread = threading.local()


class Unproved(ProblemsFound):
    """Nothing is known either way."""


def out_of_time(seconds: float) -> Unproved:
    message = f"The proof did not finish within {seconds:g} seconds, so nothing is known either way."
    return Unproved(Problem("unproved", message, "Allow more time with --time-limit, or make it smaller."))


def disagreement(about: str) -> Unproved:
    message = f"The search and Z3 disagree about {about}, so nothing is proved."
    hint = "This is a fault in Roundsmith. Do not play this as it is, and please report it with the file."
    return Unproved(Problem("unproved", message, hint))


class Deadline:
    """The time allowed for one round's proofs, or for one match's where it has no rounds."""

    def __init__(self, seconds: float = DEFAULT_TIME_LIMIT) -> None:
        self.seconds = seconds
        self._end = time.monotonic() + seconds

    def remaining(self) -> float:
        """The seconds left. Raises `Unproved` if there are none."""
        left = self._end - time.monotonic()
        if left <= 0:
            raise out_of_time(self.seconds)
        return left


class Solver:
    def __init__(self, logic: str, deadline: Deadline) -> None:
        import z3

        self.deadline = deadline
        self.uses = 0
        # Z3 takes over Ctrl-C during a question and may swallow it, so a program's own handler comes first.
        z3.set_param("ctrl_c", signal.getsignal(signal.SIGINT) is signal.default_int_handler)
        self._context = z3.Context()
        self._timeout = 0.0
        self.tell(f"(set-logic {logic})")

    def tell(self, commands: str) -> str:
        """Run SMT-LIB commands, such as declarations and definitions."""
        import z3

        try:
            return str(z3.Z3_eval_smtlib2_string(self._context.ref(), commands))
        except z3.Z3Exception as error:
            self.deadline.remaining()
            if "canceled" in str(error):
                raise KeyboardInterrupt from None
            raise _gave_up("it could not take the question") from error

    def assume(self, formula: str) -> None:
        self.tell(f"(assert {formula})")

    @contextmanager
    def scope(self) -> Iterator[None]:
        """Whatever is declared or assumed inside is forgotten afterwards."""
        self.tell("(push)")
        yield
        self.tell("(pop)")

    def example(self, formula: str, names: Iterable[str] = ()) -> dict[str, int] | None:
        """Values of `names` (true is 1) that satisfy the formula. None only if Z3 proves there are none."""
        self._keep_time()
        verdict = self.tell(f"(push)(assert {formula})(check-sat)").strip()
        if verdict not in ("sat", "unsat"):
            try:
                raise self._why_unknown()
            finally:
                self.tell("(pop)")
        wanted = " ".join(names) if verdict == "sat" else ""
        values = self.tell(f"(get-value ({wanted}))(pop)" if wanted else "(pop)")
        return {name: _number(value) for name, value in _VALUE.findall(values)} if verdict == "sat" else None

    def possible(self, formula: str) -> bool:
        """True for `sat`, False for `unsat`."""
        return self.example(formula) is not None

    def rules_out_soon(self, formula: str, seconds: float) -> bool:
        """True for `unsat` within that time. False means nothing: ask in another way."""
        whole, self.deadline = self.deadline, Deadline(min(seconds, self.deadline.remaining()))
        try:
            return not self.possible(formula)
        except Unproved:
            self.uses = _USES_PER_CONTEXT  # not lent again, in case it stopped partway through a command
            return False
        finally:
            self.deadline = whole

    def _keep_time(self) -> None:
        # Setting the option costs more than a small question does, so it may lag a little behind.
        remaining = min(self.deadline.remaining(), 1e6)
        if not remaining <= self._timeout <= remaining * 1.05:
            self._timeout = remaining * 1.01
            self.tell(f"(set-option :timeout {int(self._timeout * 1000) + 1})")

    def _why_unknown(self) -> BaseException:
        reason = self.tell("(get-info :reason-unknown)")
        # Z3 catches Ctrl-C itself, and answers `unknown` just as it does when time runs out.
        if "timeout" in reason or self.deadline.remaining() < 0.05:
            return out_of_time(self.deadline.seconds)
        if "keyboard" in reason or "cancel" in reason:
            return KeyboardInterrupt()
        return _gave_up("it answered unknown")


@contextmanager
def solver(deadline: Deadline) -> Iterator[Solver]:
    """An empty solver for Booleans, counts and integers."""
    lent: Solver = vars(_thread).pop("idle", None) or Solver("ALL", deadline)
    lent.deadline = deadline
    lent.uses += 1
    with lent.scope():
        yield lent
    # A context is not reused after a failure, nor for ever, since it slowly grows.
    if lent.uses < _USES_PER_CONTEXT:
        _thread.idle = lent


def _number(value: str) -> int:
    if value in ("true", "false"):
        return int(value == "true")
    return -int(value[3:-1]) if value[0] == "(" else int(value)


def _gave_up(reason: str) -> Unproved:
    message = f"Z3 gave no verdict: {reason}. Nothing is known either way."
    return Unproved(Problem("unproved", message, "Make it smaller or simpler, and check again."))
