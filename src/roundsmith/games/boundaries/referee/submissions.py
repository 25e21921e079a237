"""Collecting the contributors' numbers."""

import re
from collections.abc import Mapping

from roundsmith.chat.heard import Heard, move, near_miss, talk
from roundsmith.chat.unwrapping import part_of, unwrapped
from roundsmith.files.editing import Edit
from roundsmith.games.boundaries.puzzle import BoundariesMatch
from roundsmith.games.boundaries.show.wording import values_text
from roundsmith.games.kit.submissions import Submissions

_SUBMISSION = re.compile(
    r"(?i)((?:I )?(?:submit|pick|choose)|(?:my )?(?:number|submission)(?: is)?)?:? ?([-+−–]?[0-9]{1,15})[.!]*"
)


class Numbers(Submissions):
    def __init__(self, match: BoundariesMatch) -> None:
        rules = self._rules = match.rules
        self.players, self.senders = rules.duellists, rules.contributors
        self.missing = tuple(name for name in self.senders if name not in (match.submitted or {}))
        self.is_settled, self.has_default = match.submitted is not None, rules.default is not None
        self.request = f"Send one number: {values_text(rules.values)}."

    def hear(self, text: str, direct: bool) -> Heard:
        found = _SUBMISSION.fullmatch(" ".join(unwrapped(text, part_of(())).split()))
        if not found:
            return near_miss(self.request, secret=True) if direct else talk()
        number = int(re.sub("[−–]", "-", found[2]))
        if number not in self._rules.values:
            return near_miss(self.request, secret=True) if direct or found[1] else talk()
        if not direct and not found[1]:
            return near_miss("If that was your number, send it in private.", secret=True)
        return move(str(number), secret=True)

    def edits(self, values: Mapping[str, str]) -> list[Edit]:
        if not self.is_settled:
            return [Edit.set(("submissions",), {name: int(value) for name, value in values.items()})]
        return [Edit.set(("submissions", name), int(value)) for name, value in values.items()]
