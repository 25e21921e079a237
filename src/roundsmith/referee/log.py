"""Reading a log: one event a line, `[H:MM:SS] NAME: words`."""

import codecs
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from roundsmith.files.decoding import encoding_of, tidy
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.referee.clocks import Seconds
from roundsmith.referee.messages import HOST, RefusedWords
from roundsmith.referee.names import Roster

MAX_LINE = 20_000
_DAMAGED = "\ufffd"
_STAMP = re.compile(r"\[ ?(?:([0-9]{1,5}):(?=[0-5]?[0-9]:))?([0-9]{1,4}):([0-5][0-9])(?:\.([0-9]{3}))? ?\] ?")
_BAD_STAMP = re.compile(r"\[[-0-9:., hms]*\]")
# What a terminal, or a chat's `ansi` block, leaves in copied text to colour it.
_COLOUR_CODE = re.compile(r"\x1b(?:\[[0-9;:]*[mK]|\(B)")
_COLON = re.compile("[:：]")
# A name has at most 80 characters, so a later colon is among the words.
_NAME_REACH = 200


@dataclass(frozen=True)
class Event:
    """One line. `seconds` is None if it gives no time. `fault` says why it could not be read."""

    seconds: Seconds | None
    speaker: str = ""
    words: str = ""
    fault: str = ""
    may_be_time_of_day: bool = field(default=False, compare=False)  # as `[21:04]` may


def decode_log(data: bytes) -> str:
    """A log's text. A damaged or half-written character spoils only its own line."""
    encoding = encoding_of(data)
    if encoding == "cp1252" and _is_utf8_cut_short(data):
        encoding = "utf-8"
    text = data.decode(encoding, "replace")
    # A crash can leave a run of zeros where the last line should be.
    whole = text.rstrip("\0")
    if "\0" in whole:
        hint = "Save the log as plain text in UTF-8 (Notepad: Save as, Encoding)."
        raise ProblemsFound(Problem("syntax", "The log is not plain text.", hint, line=1, column=1))
    return tidy(whole if whole == text else whole + _DAMAGED)


def _is_utf8_cut_short(data: bytes) -> bool:
    try:
        codecs.getincrementaldecoder("utf-8")().decode(data, final=False)
    except UnicodeDecodeError:
        return False
    return True


def plain_text(text: str) -> str:
    """Typed or pasted text without what nobody can see in it."""
    if text.isascii() and text.isprintable():
        return text
    return tidy(_COLOUR_CODE.sub("", text))


def stamp(seconds: Seconds) -> str:
    """`[0:01:30]` or `[0:01:30.250]`, to put in front of a line."""
    whole, thousandths = divmod(int(seconds * 1000), 1000)
    fraction = f".{thousandths:03}" if thousandths else ""
    return f"[{whole // 3600}:{whole // 60 % 60:02}:{whole % 60:02}{fraction}]"


def line_of(speaker: str, words: str) -> str:
    """`NAME: words`, as one line whatever the words hold."""
    printable = (" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in words)
    words = " ".join("".join(printable).split())
    if not 0 < len(words) <= MAX_LINE:
        message = f"A line needs 1 to {MAX_LINE:,} characters."
        raise ProblemsFound(Problem("schema", message, "Type what was said."))
    return f"{' '.join(speaker.split())}: {words}"


class LineReader:
    def __init__(self, players: tuple[str, ...], former_names: Mapping[str, str] | None = None) -> None:
        self._speakers = Roster((*players, HOST), former_names)

    def read(self, line: str) -> Event | None:
        """The line's event, or None for a blank line or a comment."""
        text = " ".join(unicodedata.normalize("NFC", plain_text(line)).split())
        # A name is looked for first, since one may begin like a time or a comment.
        seconds: Seconds | None = None
        spoken, may_be_time_of_day = self.split(text), False
        if spoken is None and (timed := _STAMP.match(text)):
            hours, minutes, rest, thousandths = (int(part or 0) for part in timed.groups())
            seconds, text = hours * 3600 + minutes * 60 + rest, text[timed.end() :]
            may_be_time_of_day = timed[1] is None and minutes < 24
            if thousandths:
                seconds += Fraction(thousandths, 1000)
            spoken = self.split(text)
        if spoken is None and (text.startswith("#") or (seconds is None and not text)):
            return None
        if _DAMAGED in (spoken[1] if spoken else text):
            return Event(
                seconds, fault="The line is cut short, or a character in it is damaged. Type it again."
            )
        if len(text) > MAX_LINE:
            return Event(seconds, fault=f"The line is longer than {MAX_LINE:,} characters.")
        speaker, words = spoken or ("", "")
        if not speaker:
            try:
                speaker, words = self._split_loosely(text)
            except RefusedWords as refused:
                return Event(seconds, fault=str(refused))
        fault = "" if words else "The line has a name but no words after it."
        return Event(seconds, speaker, words, fault, may_be_time_of_day)

    def split(self, text: str) -> tuple[str, str] | None:
        """The longest name that ends at a colon, and the words after it."""
        for colon in reversed(list(_COLON.finditer(text, 0, _NAME_REACH))):
            if speaker := self._speakers.find(text[: colon.start()]):
                return speaker, text[colon.end() :].strip()
        return None

    def _split_loosely(self, text: str) -> tuple[str, str]:
        if _BAD_STAMP.match(text):
            raise RefusedWords("The time cannot be read. Write it as [H:MM:SS], such as [0:01:30].")
        name, *words = _COLON.split(text, maxsplit=1)
        if not words or (name.startswith("[") and "]" not in name):
            raise RefusedWords('A line needs a name, a colon and some words, such as "host: pause".')
        try:
            return self._speakers.require(name), words[0].removeprefix("**").strip()
        except RefusedWords as unknown:
            advice = 'If the match file has respelt the name, add the line "host: rename OLD to NEW".'
            raise RefusedWords(f"{unknown} {advice}") from None
