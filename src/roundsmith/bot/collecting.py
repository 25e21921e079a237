"""Taking submissions before play. They go into the match file, where `replay` and the studio read them.

The room is never told who has submitted, since a missed submission may be a secret too.
"""

from contextlib import suppress

from roundsmith.bot import jobs
from roundsmith.bot.binding import Event, Notice
from roundsmith.bot.buttons import order_behind
from roundsmith.bot.desk import CLOSE, Desk
from roundsmith.bot.hearing import EDITED, WHICH_MATCH
from roundsmith.chat.escaping import inert
from roundsmith.files.atomic import write_file
from roundsmith.files.decoding import read_bytes
from roundsmith.games.kit.submissions import Submissions
from roundsmith.problems import ProblemsFound
from roundsmith.referee.messages import EVERYONE, HOST
from roundsmith.text.phrasing import listed


def collect(desk: Desk, event: Event) -> bool:
    """Says whether the event has closed the submissions and is an order for the referee as well."""
    binding, wanted = desk.binding, _wanted(desk)
    sender = binding.name_of(event.user, wanted.senders)
    if event.kind in ("order", "button"):
        return _order(desk, event)
    if event.kind == "words" and sender:
        _words(desk, event, sender)
    elif name := sender or binding.name_of(event.user, binding.players):
        if event.kind == "ambiguous":
            binding.answer(event, name, WHICH_MATCH)
        elif event.kind == "words" and event.channel != binding.channel:
            binding.answer(event, name, "Play has not started yet, and you have nothing to submit.")
        elif event.kind == "edit" and sender and wanted.hear(event.text, direct=True).kind == "move":
            binding.tell(Notice(to=name, text="An edit changes nothing. Send it as a new message."))
            binding.tell(Notice(to=HOST, text=f"{inert(name)} has edited a message. That changes nothing."))
    return False


def awaited(desk: Desk) -> list[str]:
    return [name for name in _wanted(desk).missing if name not in desk.binding.submitted]


def _wanted(desk: Desk) -> Submissions:
    assert desk.proved is not None
    wanted = desk.proved.game.submissions(desk.proved.match)
    assert wanted is not None
    return wanted


def _words(desk: Desk, event: Event, sender: str) -> None:
    binding, in_channel = desk.binding, event.channel == desk.binding.channel
    heard = _wanted(desk).hear(event.text, direct=not in_channel)
    if heard.secret and in_channel:
        binding.to_delete.append(event.id)
    if heard.kind == "near miss" or (heard.kind == "move" and event.was_edited):
        binding.answer(event, sender, inert(heard.hint or EDITED))
    elif heard.kind == "move":
        was_awaited, [value] = sender in awaited(desk), heard.lines
        binding.submitted[sender] = value
        # Closing stores them again, and tells the host of any fault.
        with suppress(ProblemsFound):
            _store(desk)
        text = f"You submit **{inert(value)}**. Until the host closes submissions, another would replace it."
        binding.answer(event, sender, text)
        if was_awaited and not awaited(desk):
            binding.tell(Notice(to=HOST, text=f"Everyone has submitted. Go on with `/host {CLOSE}`."))


def _order(desk: Desk, event: Event) -> bool:
    binding, missing = desk.binding, inert(listed(awaited(desk)))
    words = event.text if event.kind == "order" else order_behind(event.text, [CLOSE])
    closes = " ".join((words or "").casefold().split()) in (CLOSE, "close")
    if words is None:
        binding.answer(event, HOST, "That button is out of date, so nothing has changed.")
    elif missing and not _wanted(desk).has_default:
        binding.answer(event, HOST, f"Play cannot start without a submission from {missing}.")
    elif missing and not closes:
        binding.answer(event, HOST, f"Nothing has come from {missing}. To go on, say `/host {CLOSE}` first.")
    else:
        _store(desk)
        binding.is_collecting, desk.proved = False, None
        binding.tell(Notice(to=EVERYONE, text="Submissions are closed.", is_news=True))
        if missing:
            binding.answer(event, HOST, f"The default stands in for {missing}. Nobody else is told.")
        return not closes
    return False


def _store(desk: Desk) -> None:
    """Raises `ProblemsFound`, and leaves the file alone, if they are too few for it to pass `check`."""
    content = read_bytes(desk.path)
    if (new := jobs.edited(desk.path, content, _wanted(desk).edits(desk.binding.submitted))) != content:
        write_file(desk.path, new)
