"""What one user is shown when they ask."""

from roundsmith.bot.binding import Notice
from roundsmith.bot.collecting import awaited
from roundsmith.bot.desk import Desk
from roundsmith.chat.escaping import inert
from roundsmith.referee.live.match import LiveMatch
from roundsmith.referee.messages import HOST
from roundsmith.text.durations import duration_text
from roundsmith.text.phrasing import capitalised, listed, quoted

_LINES_SHOWN = 12
_MESSAGES_SHOWN_AGAIN = 3


def status_text(desk: Desk, user: int) -> str:
    """The host is told more: who has not submitted, or the numbers of the log's latest lines."""
    is_host = user == desk.binding.host and not desk.binding.is_practice
    if desk.proved is None:
        return "The match cannot go on just now. Its host has been told why."
    if desk.live is None:
        missing = awaited(desk) if is_host else []
        return "Submissions are open." + (
            f" Nothing has come from {inert(listed(missing))}." if missing else ""
        )
    lines = [desk.live.session.standing(), *_clock_lines(desk.live)]
    return inert("\n".join([*lines, *(_log_lines(desk.live) if is_host else ())]))


def private_messages(desk: Desk, user: int) -> list[Notice]:
    """Those that wait for the user, or else their latest few, as Discord forgets what only one user sees."""
    binding = desk.binding
    if unseen := [notice for notice in binding.unseen if binding.user_of(notice.to) == user]:
        return unseen
    posts = [post for post in desk.live.posts() if not post.is_cancelled] if desk.live else []
    return [
        Notice(to=post.to, text=post.text, picture=post.id)
        for post in posts
        if binding.user_of(post.to) == user
        and not post.is_refusal
        and not (binding.is_practice and post.to == HOST)
    ][-_MESSAGES_SHOWN_AGAIN:]


def _clock_lines(live: LiveMatch) -> list[str]:
    state, lines = live.state(), []
    for clock in state["clocks"]:
        whose = f"{clock['player']}'s {clock['label']}" if clock["player"] else capitalised(clock["label"])
        lines.append(f"{whose}: {duration_text(max(0, clock['seconds']))} left")
    lines += [
        f"{player} is locked out for {duration_text(left)}" for player, left in state["lockouts"].items()
    ]
    return [*lines, "The clocks are paused."] if state["paused"] else lines


def _log_lines(live: LiveMatch) -> list[str]:
    session, lines = live.session, []
    for line in (outcome.line for outcome in session.outcomes[-_LINES_SHOWN:]):
        if event := session.event(line):
            fate = " (struck)" if session.is_struck(line) else " (refused)" if session.refusal(line) else ""
            lines.append(f"Line {line}, {event.speaker}: {quoted(event.words)}{fate}")
    return ["", *lines] if lines else []
