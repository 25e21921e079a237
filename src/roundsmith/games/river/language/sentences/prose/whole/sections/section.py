"""What a section holds."""

from dataclasses import dataclass, field

from roundsmith.games.river.language.sentences.prose.tree import Logic, Noun, Repeat
from roundsmith.games.river.language.sentences.prose.whole.rows.units import Unit
from roundsmith.language.lexicon import Features


@dataclass(frozen=True)
class Term:
    """A condition, and the word that brought it in: "if", "unless", "once" and so on.

    A "setting" has no subject of its own. With `is_of_event`, it says where the event's objects are.
    """

    kind: str
    logic: Logic
    at: int = 0
    is_of_event: bool = False

    @property
    def frame(self) -> Features:
        """For a setting, a target or a demand, which is always one clause."""
        assert isinstance(self.logic, Features)
        return self.logic


@dataclass
class Section:
    units: list[Unit]
    terms: list[Term] = field(default_factory=list)
    demand: Features | None = None
    asides: list[Features] = field(default_factory=list)
    breach: Repeat | None = None
    topic: Noun | None = None
    cast: tuple[Noun, ...] = ()  # the objects of its event
    is_torn: bool = False
    # What each pronoun of its event stands for, by its token: a noun, or "boat" or "bank".
    meant: dict[int, Noun | str] = field(default_factory=dict)

    @property
    def link(self) -> str:
        first = self.units[0]
        return "and" if first.kind == "demand" and "echoes" in first.value else first.link

    @property
    def events(self) -> list[Unit]:
        return [unit for unit in self.units if unit.kind == "event"]


def logic_of(unit: Unit) -> Logic:
    """The clause of a limit, a fact or an act."""
    logic: Logic = unit.value[1] if unit.kind == "limit" else unit.value
    return logic


def is_an_if(unit: Unit) -> bool:
    return unit.kind == "limit" and unit.value[0] == "if"
