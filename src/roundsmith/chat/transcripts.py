"""Finding who said what in chat that was copied from Discord, or exported by DiscordChatExporter."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from roundsmith.chat.times import When, read_when

IsKnown = Callable[[str], object]

_LONGEST_HEADER = 250
_CLIENT = re.compile(r"(?:(?P<name>.*\S) ?|)(?P<dash>[—–]|(?<= )-) (?P<when>[^—–]+)")
_UNDASHED = re.compile(r"(?P<name>.*?\S) ?(?P<when>(?:Today|Yesterday) at .+)")
_BRACKETED = re.compile(r"\[(?P<when>[^\[\]]+)\] ?(?P<rest>.*)")
# What the client puts after a name: a server's tag, a role's icon, a badge. The exporter adds a number.
_ADORNMENTS = re.compile(
    r" ?Role icon, .*$|(?: ?\[[^\[\]]{1,8}\],?| (?:APP|BOT|OP)| \(pinned\)|#[0-9]{4})$|,$"
)
_BADGE = re.compile(r"|OP|APP|BOT|SERVER|\[[^\[\]]{1,8}\],?|Role icon, .*")
_AFTER_THE_WORDS = re.compile(
    r"\{(?:Attachments|Embed|Reactions|Stickers|Components|Forwarded Message)\}|={20,}"
)
_FURNITURE = re.compile(r"|Image|NEW|\(edited\)|Add Reaction|Reply|Forward|More")


@dataclass
class Said:
    """What stands under one header: `lines` by their numbers in the text, from 1.

    The client shows one header for a run of messages, so unless `is_one_message`, each line may be one.
    """

    author: str
    when: When
    line: int
    is_one_message: bool
    lines: dict[int, str] = field(default_factory=dict)


def read_transcript(text: str, is_known: IsKnown) -> list[Said]:
    """Nothing, if the text has no header. `is_known` finds the names that are expected to speak."""
    lines = [" ".join(line.split()) for line in text.split("\n")]
    return _under_headers(lines, is_known) or list(_compact(lines, is_known))


def _under_headers(lines: Sequence[str], is_known: IsKnown) -> list[Said]:
    found: list[Said] = []
    is_open = False
    for number, line in enumerate(lines, 1):
        if said := _header(lines, number, is_known) if len(line) <= _LONGEST_HEADER else None:
            if found:
                found[-1].lines = {at: text for at, text in found[-1].lines.items() if at < said.line}
                if not said.is_one_message:
                    _drop_reply_preview(found)
            found.append(said)
            is_open = True
        elif _AFTER_THE_WORDS.fullmatch(line):
            is_open = False
        elif (
            is_open
            and not found[-1].is_one_message
            and (later := _timed(line))
            and not _speaker(later[1], is_known)
        ):
            # The client may show the time of each message in a run.
            found.append(
                Said(found[-1].author, later[0], number, False, {number: later[1]} if later[1] else {})
            )
        elif is_open and not _FURNITURE.fullmatch(line) and not _is_date(line):
            found[-1].lines[number] = line
    return found


def _header(lines: Sequence[str], number: int, is_known: IsKnown) -> Said | None:
    line = lines[number - 1]
    if timed := _timed(line):
        when, name = timed[0], _bare_name(timed[1], is_known)
        is_header = is_known(name) or (when.day and name and ": " not in name)
        return Said(name, when, number, True) if is_header else None
    header = _CLIENT.fullmatch(line) or _UNDASHED.fullmatch(line)
    if not header or not (at := read_when(header["when"])):
        return None
    name = header["name"] or ""
    # With a badge or a tag, the name stands on a line of its own above.
    while _BADGE.fullmatch(name) and not is_known(name) and number > 1:
        number -= 1
        name = lines[number - 1]
    name = _bare_name(name, is_known)
    is_header = name and ("—" in line or at.day or is_known(name))
    return Said(name, at, number, False) if is_header else None


def _compact(lines: Sequence[str], is_known: IsKnown) -> Iterator[Said]:
    """The client's compact mode: `[9:04 PM] Ada: words`, with any further lines of the message below."""
    said = None
    for number, line in enumerate(lines, 1):
        if (timed := _timed(line)) and (spoken := _speaker(timed[1], is_known) or _stranger(timed[1])):
            yield (said := Said(spoken[0], timed[0], number, True, {number: spoken[1]}))
        elif said and not _FURNITURE.fullmatch(line) and not _is_date(line):
            said.lines[number] = line


def _timed(line: str) -> tuple[When, str] | None:
    bracketed = _BRACKETED.fullmatch(line)
    when = bracketed and read_when(bracketed["when"].strip())
    return (when, bracketed["rest"]) if bracketed and when else None


def _speaker(text: str, is_known: IsKnown) -> tuple[str, str] | None:
    """The longest known name that ends at a colon, and the words after it."""
    for colon in reversed(list(re.finditer(":", text[:_LONGEST_HEADER]))):
        if is_known(name := _bare_name(text[: colon.start()], is_known)):
            return name, text[colon.end() :].strip()
    return None


def _stranger(text: str) -> tuple[str, str] | None:
    name, colon, words = text.partition(":")
    return (_bare_name(name, lambda _: False), words.strip()) if colon and name else None


def _bare_name(name: str, is_known: IsKnown) -> str:
    name = name.strip()
    while not is_known(name) and (bare := _ADORNMENTS.sub("", name).strip()) not in (name, ""):
        name = bare
    return name


def _is_date(line: str) -> bool:
    when = read_when(line)
    return bool(when and when.day and not line[0].isdigit())


def _drop_reply_preview(found: Sequence[Said]) -> None:
    """Above a reply's header, the client repeats the name and the words that it replies to."""
    lines = found[-1].lines
    for count in (2, 1):
        numbers = list(lines)[-count:]
        preview = " ".join(lines[number] for number in numbers).removeprefix("@")
        if len(lines) > count and any(_is_preview(preview, said) for said in found[-50:]):
            for number in numbers:
                del lines[number]
            return


def _is_preview(preview: str, said: Said) -> bool:
    words = preview.removeprefix(said.author).strip().removesuffix("(edited)").rstrip(" .…")
    return (
        preview.startswith(said.author)
        and bool(words)
        and any(line.startswith(words) for line in (*said.lines.values(), " ".join(said.lines.values())))
    )
