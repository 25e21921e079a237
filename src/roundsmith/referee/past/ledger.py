"""The messages that have been sent, and which of them a correction has since cancelled."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from roundsmith.referee.messages import Message
from roundsmith.referee.past.history import Change

Place = tuple[int, int]  # the line on which a message was sent, and its position there
Slot = tuple[int, int]  # the line whose ruling a message now is, and its position in that ruling


@dataclass
class Difference:
    """What ruling again has changed for the readers. A message that reads as before still stands."""

    cancelled: list[tuple[Slot, Message]] = field(default_factory=list)
    fresh: list[tuple[Slot, Message]] = field(default_factory=list)
    redrawn: Message | None = None  # the latest with a picture, if it reads as before but looks different


class Ledger:
    def __init__(self) -> None:
        self.cancelled: set[Place] = set()
        self._places: dict[Slot, Place] = {}  # only where the two differ

    def copy(self) -> "Ledger":
        other = Ledger()
        other.cancelled, other._places = {*self.cancelled}, {**self._places}
        return other

    def compare(self, changes: Sequence[Change]) -> Difference:
        """Marks what is cancelled. The caller sends what is fresh, and says where with `sent`."""
        changes = [change for change in changes if not _are_alike(change.old.messages, change.new.messages)]
        old: dict[Message, deque[tuple[Slot, Place, Message]]] = defaultdict(deque)
        for change in changes:
            for position, message in enumerate(change.old.messages):
                slot = (change.line, position)
                old[message].append((slot, self._places.pop(slot, slot), message))
        difference = Difference()
        for change in changes:
            for position, message in enumerate(change.new.messages):
                earlier = message
                if old[message]:
                    _, self._places[change.line, position], earlier = old[message].popleft()
                else:
                    difference.fresh.append(((change.line, position), message))
                if message.picture:
                    difference.redrawn = None if _are_alike([earlier], [message]) else message
        for slot, place, message in sorted((e for es in old.values() for e in es), key=lambda e: e[0]):
            self.cancelled.add(place)
            difference.cancelled.append((slot, message))
        return difference

    def sent(self, slots: Iterable[Slot], line: int, first: int) -> None:
        """These went out on `line`, one after another from position `first`."""
        self._places |= {slot: (line, position) for position, slot in enumerate(slots, first)}


def _are_alike(some: Sequence[Message], others: Sequence[Message]) -> bool:
    """A picture is a `partial` of a drawing function, so its arguments tell what it shows."""
    shown = [[(m, getattr(m.picture, "args", None)) for m in messages] for messages in (some, others)]
    return shown[0] == shown[1]
