"""A generated round that one player tries, alone or against the computer, with the bot as its host."""

from roundsmith.bot.binding import KEY, Notice
from roundsmith.bot.desk import Desk
from roundsmith.bot.letters import Source
from roundsmith.referee.live.logbook import NOTE_ENDINGS, note_path
from roundsmith.referee.messages import EVERYONE, HOST

MOST_AT_ONCE = 5
LONGEST = 3600
_MOST_LINES_IN_A_ROW = 4


def host(desk: Desk) -> None:
    """Says the host's usual words and the computer's, and at the end gives the answer key."""
    binding = desk.binding
    for _ in range(_MOST_LINES_IN_A_ROW):
        if line := _next_line(desk):
            desk.say(*line, Source(0, binding.lines or 0), desk.now())
            desk.save()
    if binding.ended_at and not binding.is_leaving:
        text = "That is the end of this practice. For another, use `/practice` in the channel."
        binding.tell(Notice(to=EVERYONE, text=text, picture=KEY))
        binding.is_leaving = True
        desk.save()


def _next_line(desk: Desk) -> tuple[str, str] | None:
    if orders := desk.next_orders():
        return HOST, orders[0]
    if desk.opponent and desk.live and (words := desk.opponent.words(desk.live.session.secret_state())):
        return desk.opponent.name, words
    return None


def clear_away(desk: Desk) -> None:
    log = desk.folder / desk.binding.log
    for path in (desk.path, log, *(note_path(log, ending) for ending in NOTE_ENDINGS)):
        path.unlink(missing_ok=True)
