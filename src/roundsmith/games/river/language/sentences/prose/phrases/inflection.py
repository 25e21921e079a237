"""The forms of a verb."""

from collections.abc import Iterator

from roundsmith.language.lexicon import Features as F

# The past and the participle, where they are not regular.
_IRREGULAR = {
    "ride": "rode ridden", "go": "went gone", "come": "came come", "get": "got got|gotten", "set": "set set",
    "take": "took taken", "make": "made made", "leave": "left left", "bring": "brought brought",
    "put": "put put", "send": "sent sent", "keep": "kept kept", "hold": "held held", "split": "split split",
    "meet": "met met", "sit": "sat sat", "stand": "stood stood", "spend": "spent spent", "have": "had had",
    "lie": "lay lain", "find": "found found", "wind": "wound wound", "show": "showed shown",
    "stick": "stuck stuck",
}  # fmt: skip
_DOUBLED = ("get", "set", "put", "split", "sit", "drop", "ship", "tag", "step", "travel", "hop")


def spelt(verbs: str) -> Iterator[tuple[F, str, str]]:
    """Each form's features, the symbol that it is filed under, and its words."""
    spellings = [_forms(verb) for verb in verbs.split()]
    for form in ("finite", "ing", "past", "participle"):
        words = "|".join(spelling[form] for spelling in spellings)
        yield F(form=form), "mark" if form == "ing" else "verb", f"({words})"


def _forms(verb: str) -> dict[str, str]:
    stem = verb + verb[-1] if verb in _DOUBLED else verb.removesuffix("e")
    past = f"{verb[:-1]}ied" if verb.endswith("rry") else f"{stem}ed"
    past, participle = _IRREGULAR.get(verb, f"{past} {past}").split()
    ing = "lying" if verb == "lie" else f"{stem}ing"
    if verb == "travel":
        ing, past = f"{ing}|traveling", f"{past}|traveled"
        participle = past
    return {"finite": f"{verb}|{_third_person(verb)}", "ing": ing, "past": past, "participle": participle}


def _third_person(verb: str) -> str:
    if verb.endswith("rry"):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if verb.endswith(("s", "sh", "ch", "o", "x")) else f"{verb}s"
