"""Refereeing a whole match from chat that was copied out of Discord.

Each move is fed as the line that it has in the text, so the numbers in a report can be looked up there.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from roundsmith.chat.escaping import inert
from roundsmith.chat.heard import Heard, talk
from roundsmith.chat.times import elapsed
from roundsmith.chat.transcripts import Said, read_transcript
from roundsmith.chat.unwrapping import without_mention
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.referee.base import AnyReferee
from roundsmith.referee.hearing import hear
from roundsmith.referee.log import LineReader, plain_text, stamp
from roundsmith.referee.messages import HOST
from roundsmith.referee.names import Roster
from roundsmith.referee.pastes import Found, hosts_messages, players_messages
from roundsmith.referee.session import Session
from roundsmith.text.phrasing import counted, listed, quoted

_MOST_LISTED = 12


@dataclass
class ChatReplay:
    session: Session
    is_timed: bool
    moves: int = 0
    table_talk: list[int] = field(default_factory=list)  # lines

    def report(self) -> dict[str, object]:
        """What `replay` adds to its JSON, as `chat`."""
        talk_lines = self.table_talk
        return {
            "moves": self.moves,
            "table_talk": len(talk_lines),
            "table_talk_lines": talk_lines,
            "timed": self.is_timed,
        }


def chat_in(text: str, players: tuple[str, ...], hosts: Sequence[str] = ()) -> list[Said]:
    """The text's messages, or none if it is a log. A log may have bits of chat pasted into it."""
    known, reader = Roster((*players, HOST, *hosts)), LineReader(players)
    text = plain_text(text)
    messages = read_transcript(text, known.find)
    if not messages:
        return []
    events = dict(enumerate(map(reader.read, text.split("\n")), 1))
    logged = {number for number, event in events.items() if event and not event.fault}
    headers = [said for said in messages if (event := events[said.line]) and event.fault]
    if all(said.line in said.lines and not said.when.is_time_of_day for said in messages):
        # "[21:04] Ada: goat" is a log's line too. Only a host who speaks under another name tells them apart.
        has_orders = any(event and event.speaker == HOST for event in events.values())
        return messages if not has_orders and any(Roster(hosts).find(said.author) for said in headers) else []
    with_words = sum(not logged.issuperset(said.lines) for said in headers)
    is_chat = with_words > len(logged) and (not logged or headers[0].line < min(logged))
    return messages if is_chat else []


def replay_chat(
    referee: AnyReferee, messages: Sequence[Said], hosts: Sequence[str] = (), aliases: Sequence[str] = ()
) -> ChatReplay:
    """`hosts` are names in the chat, and `aliases` read `NAME IN THE CHAT=PLAYER`."""
    authors = list(dict.fromkeys(said.author for said in messages))
    speakers = _speakers(authors, Roster((*referee.players, HOST)), hosts, aliases)
    times = elapsed([said.when for said in messages])
    played = ChatReplay(Session(referee if times else referee.untimed()), times is not None)
    for index, said in enumerate(messages):
        prefix = f"{stamp(times[index])} " if times else ""
        speaker = speakers[said.author]
        found: Iterator[Found]
        if speaker == HOST:
            found = hosts_messages(said, referee.players)
        elif speaker:
            seconds = times[index] if times else 0
            found = players_messages(said, partial(_hear, played.session, speaker, seconds, authors))
        else:
            found = players_messages(said, lambda _: talk())
        for line, text, heard in found:
            _feed(played, line, f"{prefix}{speaker}: ", text, heard)
    onlookers = [name for name in authors if not speakers[name]]
    silent = [name for name in (*referee.players, HOST) if name not in speakers.values()]
    played.session.tell_host(inert("\n".join(_summary(played, onlookers, silent))))
    return played


def _speakers(
    authors: Sequence[str], roster: Roster, hosts: Sequence[str], aliases: Sequence[str]
) -> dict[str, str | None]:
    """Who each author is in the match, or None for an onlooker."""
    speakers = {author: roster.find(author) for author in authors}
    for typed, _, meant in (
        *((name, "=", HOST) for name in hosts),
        *(alias.rpartition("=") for alias in aliases),
    ):
        if not typed or not (speaker := roster.find(meant)):
            message = f"{quoted(meant)} is not a player of this match with their name in the chat in front."
            raise ProblemsFound(Problem("unknown-name", message, "Write it like --player ada_plays=Ada."))
        named = [author for author in authors if Roster([author]).find_decorated(typed)]
        hint = f"Those who speak are {_some(authors)}."
        if not named:
            raise ProblemsFound(Problem("unknown-name", f"Nobody called {quoted(typed)} speaks here.", hint))
        if speaker == HOST and speakers[named[0]] not in (None, HOST):
            raise ProblemsFound(Problem("unknown-name", f"{typed} is a player, so cannot be the host.", hint))
        speakers |= dict.fromkeys(named, speaker)
    return speakers


def _hear(session: Session, player: str, seconds: int, authors: Sequence[str], text: str) -> Heard:
    text = without_mention(text, authors)
    heard = hear(session.referee, session.secret_state(), player, text)
    deadline = session.deadline()
    if heard.kind == "move" or deadline is None or seconds <= deadline:
        return heard
    # A time-out may have passed the turn. Only a move logs it, since table talk changes nothing.
    later = session.copy()
    later.feed(f"{stamp(seconds)} {HOST}: time")
    return hear(session.referee, later.secret_state(), player, text)


def _feed(played: ChatReplay, line: int, opening: str, text: str, heard: Heard) -> None:
    session = played.session
    while len(session.outcomes) < line - 1:
        session.feed("")
    if heard.kind == "talk":
        played.table_talk.append(line)
    elif heard.kind == "near miss":
        session.feed(opening + " ".join(text.split()), fault=heard.hint)
    for words in heard.lines:
        session.feed(opening + words)
        played.moves += 1


def _summary(played: ChatReplay, onlookers: Sequence[str], silent: Sequence[str]) -> Iterator[str]:
    skipped = counted(len(played.table_talk), "message")
    heard = counted(played.moves, "move or order", "moves and orders")
    yield f"This is chat, with {heard}. Skipped as table talk: {skipped}."
    if onlookers:
        yield f"All that was said by {_some(onlookers)} is table talk, as the match file has no such player."
    if onlookers and (players := [name for name in silent if name != HOST]):
        yield f"Nothing is from {_some(players)}. For another name, add --player NAME={players[0]}."
    if HOST in silent:
        yield "Nobody speaks as the host, so nothing has started. Add --host and your name in the chat."
    if not played.is_timed:
        yield "The times have no seconds, so no clock was run: nobody has run out of time or been locked out."


def _some(names: Sequence[str]) -> str:
    more = [f"{len(names) - _MOST_LISTED} more"] if len(names) > _MOST_LISTED else []
    return listed([*map(quoted, names[:_MOST_LISTED]), *more])
