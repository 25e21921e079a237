"""What objects, sets and places are called.

Until `spelt`, each name is one private character, so that a host's words are never taken for ours.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from roundsmith.games.river.language.terms import Place
from roundsmith.text.phrasing import listed

if TYPE_CHECKING:
    from roundsmith.games.river.load.objects import Cast

# Stands before a verb whose subject is one object, as that object's name may be a plural.
AGREES = "\U000f3000"
THING = re.compile("[\U000f0000-\U000f0fff]")
_THINGS, _FIXED, _GROUPS = 0xF0000, 0xF1000, 0xF2000
_PLURAL_VERBS = {"is": "are", "was": "were", "has": "have", "rides": "ride"}
_PLURAL = re.compile(r"(?:^| )[a-z]{2,}[^aisuo\W]s$")
_CONFUSING = re.compile(
    r"[,;()]|\b(?:and|or|nor|not|with|without|than|is|are|in|on|there)\b"
    r"|^(?:the )?(?:boat|bank|cargo|crossing|things?|objects?|nothing|everything|that one|x)$",
    re.IGNORECASE,
)
_PLACES = {
    "cargo": "the boat",
    "behind": "the unattended bank",
    "ahead": "the bank where the boat lands",
    "far": "the far bank",
    "start": "the starting bank",
}


@dataclass(frozen=True)
class Voice:
    """How to speak just now. Inside a `Here`, `places` stand for the cargo, or else "there" does."""

    cast: "Cast"
    is_past: bool = False
    places: tuple[Place, ...] = ()
    says_there: bool = False

    @property
    def everything(self) -> frozenset[int]:
        return frozenset(range(len(self.cast.things)))

    def tense(self, present: str, past: str) -> str:
        return past if self.is_past else present

    @property
    def is_(self) -> str:
        return self.tense("is", "was")

    @property
    def this(self) -> str:
        return self.tense("this", "that")

    def is_boat(self, place: Place) -> bool:
        return not self.says_there and (self.places or (place,)) == ("cargo",)

    def where(self, place: Place) -> str:
        """Such as "in the boat or on either bank"."""
        if self.says_there:
            return "there"
        names = self._place_names(place, "either bank")
        return listed((f"{'in' if name == 'the boat' else 'on'} {name}" for name in names), "or")

    def place(self, place: Place) -> str:
        return "that place" if self.says_there else listed(self._place_names(place, "one of the banks"), "or")

    def _place_names(self, place: Place, both: str) -> list[str]:
        places = set(self.places or (place,))
        if places >= {"behind", "ahead"} or places >= {"far", "start"}:
            return ["the boat", both] if "cargo" in places else [both]
        return [name for place, name in _PLACES.items() if place in places]

    def group(self, things: Collection[int]) -> str:
        """A name for the whole set, or "" if it is best listed."""
        members = frozenset(things)
        known = [(chr(_GROUPS + at), group.members) for at, group in enumerate(self.cast.groups)]
        wider = [(name, whole - members) for name, whole in known if whole >= members]
        wider += [("the objects", self.everything - members)]
        name, others = min(wider, key=lambda entry: len(entry[1]))
        if len(members) < 2 or (others and len(members) < len(others) + 2):
            return ""
        return f"{name} other than {each(others)}" if others else name

    def with_groups_listed(self, text: str) -> str:
        """With the members' names in place of each "all of the pets"."""
        for at, group in enumerate(self.cast.groups):
            text = re.sub(f"all of {chr(_GROUPS + at)}(?! other)", each(group.members), text)
        return text

    def among(self, things: Collection[int]) -> str:
        return self.group(things) or each(things)


def each(things: Iterable[int], joiner: str = "and") -> str:
    return listed((chr(_THINGS + thing) for thing in sorted(things)), joiner)


def thing_of(name: str) -> int:
    return ord(name) - _THINGS


def fixed(text: str) -> str:
    """With names that `THING` no longer finds."""
    return THING.sub(lambda name: chr(_FIXED + thing_of(name[0])), text)


def spelt(text: str, cast: "Cast") -> str:
    names = {_GROUPS + at: _called(group.name, True) for at, group in enumerate(cast.groups)}
    for at, thing in enumerate(cast.things):
        names[_THINGS + at] = names[_FIXED + at] = _called(thing.label, not thing.label[:1].isupper())

    def agreeing(found: re.Match[str]) -> str:
        is_plural = _PLURAL.search(names.get(ord(found[1]), ""))
        return f"{found[1]} {_PLURAL_VERBS.get(found[2], found[2]) if is_plural else found[2]}"

    return re.sub(rf"(.) {AGREES}(\w+)", agreeing, text).translate(names)


def _called(name: str, takes_the: bool) -> str:
    if _CONFUSING.search(name):
        return f'"{name}"'
    return f"the {name}" if takes_the and not name.casefold().startswith("the ") else name


def ago(crossings: int) -> str:
    return "on the crossing before" if crossings == 1 else f"{crossings} crossings earlier"


def ordinal(number: float) -> str:
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(int(number % 10), "th")
    return f"{number}{ending}"


def quantity(low: float | None, high: float | None) -> str:
    """Such as "at least 2". None is an open end."""
    if low is None or high is None:
        return f"at most {high}" if low is None else f"at least {low}"
    return f"exactly {low}" if low == high else f"from {low} to {high}"
