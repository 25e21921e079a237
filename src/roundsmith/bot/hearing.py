"""What each kind of event does to a match in play."""

from typing import assert_never

from roundsmith.bot.binding import Event, Notice
from roundsmith.bot.buttons import order_behind
from roundsmith.bot.desk import Desk
from roundsmith.bot.letters import Source, addressed
from roundsmith.chat.escaping import inert
from roundsmith.chat.heard import Heard, near_miss
from roundsmith.referee.hearing import hear
from roundsmith.referee.messages import EVERYONE, HOST
from roundsmith.text.phrasing import listed, quoted

EDITED = "That message was edited before I could read it, so it does not count. Send it again."
WHICH_MATCH = (
    "You are in more than one match, so that has not counted. Send it with `/play` in its match's channel, "
    "or as a reply to one of that match's messages here."
)


def hear_event(desk: Desk, event: Event) -> None:
    binding = desk.binding
    player = binding.name_of(event.user, binding.players) or ""
    match event.kind:
        case "words" if player:
            desk.pass_time(event.at)
            _words(desk, event, player)
        case "aside" if player and _heard(desk, event, player).kind == "move":
            binding.answer(
                event, player, "Nothing in a thread counts as a move. Send it here, or with `/play`."
            )
        case "ambiguous" if player:
            binding.answer(event, player, WHICH_MATCH)
        case "edit" | "deletion":
            _change(desk, event, player)
        case "order" | "button":
            _order(desk, event)
        case "words" | "aside" | "ambiguous" | "elsewhere":
            pass
        case _:
            assert_never(event.kind)


def _heard(desk: Desk, event: Event, player: str) -> Heard:
    assert desk.live is not None
    session = desk.live.session
    direct = event.channel != desk.binding.channel and event.kind != "aside"
    return hear(session.referee, session.secret_state(), player, event.text, direct=direct)


def _words(desk: Desk, event: Event, player: str) -> None:
    binding, heard = desk.binding, _heard(desk, event, player)
    # A kill may have come after the words were logged, and before that was noted.
    logged = len(desk.lines_from(event))
    in_channel = event.channel == binding.channel
    if heard.secret and in_channel and not binding.is_practice:
        binding.to_delete.append(event.id)
    if heard.kind == "move" and event.was_edited and not logged:
        heard = near_miss(EDITED, heard.secret)
        text = f"{inert(player)} edited a move before I could read it. It does not count: {_quoted(event)}"
        binding.tell(Notice(to=HOST, text=text))
    is_open = in_channel and not heard.secret
    for position, words in list(enumerate(heard.lines))[logged:]:
        desk.say(player, words, Source(event.id, position, is_open), event.at)
    if heard.kind == "move" or logged or (heard.kind == "talk" and in_channel):
        return
    hint = inert(heard.hint)
    if heard.kind == "talk":
        hint = f"I read no move in that, so nothing has changed. {hint}".strip()
    binding.answer(event, *((EVERYONE, addressed(player, hint)) if is_open else (player, hint)))
    desk.await_answer(player, event.at)


def _order(desk: Desk, event: Event) -> None:
    if desk.lines_from(event):
        return
    desk.pass_time(event.at)
    words = event.text if event.kind == "order" else order_behind(event.text, desk.next_orders())
    if words is None:
        desk.binding.answer(event, HOST, "That button is out of date, so nothing has changed.")
    else:
        desk.say(HOST, words, Source(event.id), event.at)


def _change(desk: Desk, event: Event, player: str) -> None:
    assert desk.live is not None
    binding, lines = desk.binding, desk.lines_from(event)
    heard = _heard(desk, event, player) if player else None
    if heard and heard.secret and event.channel == binding.channel and not binding.is_practice:
        binding.to_delete.append(event.id)
    if lines and (said := desk.live.session.event(lines[0])) and event.id not in binding.deleted:
        what = "deleted" if event.kind == "deletion" else f"edited to {_quoted(event)}"
        text = (
            f"{inert(said.speaker)}'s message, line {listed(lines)} of the log, has been {what}. "
            f"It stands as it was first sent: {inert(quoted(said.words, 200))}"
        )
        binding.tell(Notice(to=HOST, text=text))
    elif heard and heard.kind == "move":
        text = f"{inert(player)} has edited a message into {_quoted(event)}. An edit is no move."
        binding.tell(Notice(to=HOST, text=text))
        binding.tell(Notice(to=player, text="An edit does not count as a move. Send it as a new message."))


def _quoted(event: Event) -> str:
    return inert(quoted(" ".join(event.text.split()), 200))
