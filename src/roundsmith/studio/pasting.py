"""Ruling on what the host pastes or types for a player: one message, or several under Discord's headers."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from roundsmith.chat.escaping import inert
from roundsmith.chat.heard import Heard, talk
from roundsmith.chat.transcripts import read_transcript
from roundsmith.chat.unwrapping import without_mention
from roundsmith.problems import refusal
from roundsmith.referee.hearing import hear
from roundsmith.referee.live.match import LiveMatch
from roundsmith.referee.log import plain_text
from roundsmith.referee.names import Roster
from roundsmith.referee.pastes import players_messages


def paste(live: LiveMatch, speaker: str | None, text: str, hold: bool) -> list[dict[str, Any]]:
    """Logs each move, and gives what was skipped. The studio keeps its own time, not the paste's."""
    live.tick(hold=hold)
    skipped = []
    for author, words, heard in _messages(live, speaker, plain_text(text)):
        for line in heard.lines:
            live.say(author, line, hold=hold)
        if heard.kind != "move":
            is_player = author in live.session.referee.players
            found = {"speaker": author, "is_player": is_player, "words": words, "kind": heard.kind}
            skipped.append(found | {"hint": heard.hint, "post": inert(heard.hint)})
    if not hold:
        live.release()
    return skipped


def _messages(live: LiveMatch, speaker: str | None, text: str) -> Iterator[tuple[str, str, Heard]]:
    players = Roster(live.session.referee.players)
    messages = read_transcript(text, players.find)
    authors = {said.author for said in messages}
    # One author who is no player is the chosen player, under their name in Discord.
    stand_in = speaker if len(authors) == 1 else None
    above = "\n".join(text.split("\n")[: messages[0].line - 1]) if messages else text
    if speaker not in live.session.referee.players and not any(map(players.find, authors)):
        raise refusal("unknown-name", "Nobody in this match is named there.", "Choose who spoke.")
    if speaker and not messages:
        yield speaker, text, _hear(live, speaker, set(), text)
    elif above.strip():
        yield "Someone", above, talk("It stands above the first name, so who said it is not known.")
    for said in messages:
        player = players.find(said.author) or stand_in
        stranger = talk("No player has that name. If it is a player, choose who spoke and paste it alone.")
        hearing = partial(_hear, live, player, authors) if player else lambda _, heard=stranger: heard
        for _, words, heard in players_messages(said, hearing):
            yield player or said.author, words, heard


def _hear(live: LiveMatch, player: str, authors: set[str], text: str) -> Heard:
    session = live.session
    # Words alone were picked out by the host. Under headers, they come with whatever else was said.
    return hear(
        session.referee,
        session.secret_state(),
        player,
        without_mention(text, authors),
        direct=len(authors) < 2,
    )
