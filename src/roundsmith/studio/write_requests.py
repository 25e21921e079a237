"""What the Write page may ask."""

from typing import Any

from pydantic import Base64Bytes, Field

from roundsmith.files.limits import MAX_FILE_BYTES, MAX_ROUNDS, MAX_TEXT
from roundsmith.games.kit.difficulty import GRADES
from roundsmith.studio import unsaved
from roundsmith.studio.calls import AboutFile, Asked

_TAB = f"^({unsaved.TAB})?$"


class WithText(AboutFile):
    text: str = Field(max_length=MAX_FILE_BYTES)


class Saving(WithText):
    version: str


class Keeping(AboutFile):
    text: str | None = Field(max_length=MAX_FILE_BYTES)
    version: str = Field(pattern="^[0-9a-f]{64}$")
    base: str = Field("", max_length=MAX_FILE_BYTES)
    tab: str = Field("", pattern=_TAB)
    replaces: str | None = Field(None, pattern=_TAB)


class Merging(WithText):
    base: str = Field(max_length=MAX_FILE_BYTES)


class Uploading(AboutFile):
    name: str = Field(max_length=MAX_TEXT)
    content: Base64Bytes


class AboutDraft(WithText):
    round: int = Field(1, ge=1, le=MAX_ROUNDS)


class AskedEdit(Asked):
    action: str = Field(pattern="^(set|insert|remove|clear|discard|swap|revise)$")
    at: tuple[int | str, ...]
    value: Any = None


class Editing(AboutDraft):
    edits: list[AskedEdit] = Field(default_factory=list)


class Swapping(AboutDraft):
    index: int = Field(ge=0)


class Completing(AboutDraft):
    sentence: str = Field(max_length=MAX_TEXT)


class Previewing(AboutDraft):
    position: int = Field(0, ge=0)


class Mending(AboutDraft):
    aim: str | None = None


class Starting(AboutFile):
    game: str
    text: str = Field("", max_length=MAX_FILE_BYTES)  # from `compose`
    generate: bool = False
    seed: int | None = Field(None, ge=0)
    rounds: int | None = Field(None, ge=1, le=MAX_ROUNDS)
    difficulty: str | None = Field(None, pattern=f"^({'|'.join(GRADES)})$")


class Searching(Asked):
    query: str = Field(max_length=MAX_TEXT)
