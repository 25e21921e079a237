"""Questions put to Z3 under a time limit. Each is answered yes, answered no, or raises `Unproved`."""

import re
import signal
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from roundsmith.problems import Problem, ProblemsFound
from roundsmith.proof.alarm import Alarms

DEFAULT_TIME_LIMIT = 60.0
_USES_PER_CONTEXT = 300
_VALUE = re.compile(r"\(([^\s()]+)\s+(true|false|\d+|\(- \d+\))\)")

# A Z3 context is not safe across threads, and takes longer to make than most proofs do.
_thread = threading.local()
_alarms = Alarms()


class Unproved(ProblemsFound):
    """Nothing is known either way."""


class OutOfTime(Unproved):
    pass


def out_of_time(seconds: float) -> OutOfTime:
    message = f"The proof did not finish within {seconds:g} seconds, so nothing is known either way."
    return OutOfTime(Problem("unproved", message, "Allow more time with --time-limit, or make it smaller."))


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
        self.deadline = deadline
        self.uses = 0
        # What has been told in each open scope.
        self._told = [[f"(set-logic {logic})"]]
        self._unheard: list[str] = []
        self._renew()

    def tell(self, commands: str) -> None:
        """Give SMT-LIB commands, such as declarations and definitions. Z3 hears them when next asked."""
        self._told[-1].append(commands)
        self._unheard.append(commands)

    def assume(self, formula: str) -> None:
        self.tell(f"(assert {formula})")

    @contextmanager
    def scope(self) -> Iterator[None]:
        """Whatever is declared or assumed inside is forgotten afterwards."""
        self._told.append([])
        self.tell("(push)")
        try:
            yield
        finally:
            self._told.pop()
            self._unheard.append("(pop)")

    def example(self, formula: str, names: Iterable[str] = (), unknowns: str = "") -> dict[str, int] | None:
        """Values of `names` (true is 1) that satisfy the formula. None only if Z3 proves there are none.

        `unknowns` are declarations for this question alone.
        """
        with self.scope():
            verdict = self.ask(f"{unknowns}(assert {formula})(check-sat)").strip()
            if verdict not in ("sat", "unsat"):
                raise self._why_unknown()
            wanted = " ".join(names) if verdict == "sat" else ""
            values = self.ask(f"(get-value ({wanted}))") if wanted else ""
        return {name: _number(value) for name, value in _VALUE.findall(values)} if verdict == "sat" else None

    def possible(self, formula: str, unknowns: str = "") -> bool:
        """True for `sat`, False for `unsat`."""
        return self.example(formula, (), unknowns) is not None

    def rules_out_soon(self, formula: str, seconds: float, unknowns: str = "") -> bool:
        """True for `unsat` within that time. False means nothing: ask in another way."""
        whole, self.deadline = self.deadline, Deadline(min(seconds, self.deadline.remaining()))
        try:
            return not self.possible(formula, unknowns)
        except Unproved:
            # It may have stopped partway through a command.
            self._renew()
            return False
        finally:
            self.deadline = whole

    def ask(self, commands: str) -> str:
        """What Z3 answers, once it has heard all that it was told."""
        import z3

        _alarms.set(self._interrupt, time.monotonic() + self.deadline.remaining())
        text, self._unheard = "".join([*self._unheard, commands]), []
        try:
            answer = str(z3.Z3_eval_smtlib2_string(self._context.ref(), text))
        except z3.Z3Exception as error:
            self.deadline.remaining()
            if "canceled" in str(error):
                raise KeyboardInterrupt from None
            raise _gave_up("it could not take the question") from error
        finally:
            _alarms.clear(self._interrupt)
        # The alarm may have rung, and nothing that an interrupted Z3 says is taken.
        self.deadline.remaining()
        return answer

    def _renew(self) -> None:
        import z3

        # Z3 takes over Ctrl-C during a question and may swallow it, so a program's own handler comes first.
        z3.set_param("ctrl_c", signal.getsignal(signal.SIGINT) is signal.default_int_handler)
        self._context = z3.Context()
        self._unheard = [commands for scope in self._told for commands in scope]

    def _interrupt(self) -> None:
        import z3

        # The call reports any error of the context, such as the one that it has just caused.
        with suppress(z3.Z3Exception):
            self._context.interrupt()

    def _why_unknown(self) -> BaseException:
        # Z3 catches Ctrl-C itself, and answers `unknown`.
        reason = self.ask("(get-info :reason-unknown)")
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
