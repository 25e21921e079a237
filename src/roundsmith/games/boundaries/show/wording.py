"""The settings in words. Pictures and chat posts share them, so the two cannot disagree."""

from collections.abc import Sequence

from roundsmith.games.boundaries.show.views import Clock, Rules, Window
from roundsmith.text.durations import duration_text
from roundsmith.text.phrasing import counted, listed

TITLE = "Boundaries of Life and Death"


def values_text(values: Sequence[int]) -> str:
    is_long_run = len(values) > 5 and values[-1] - values[0] == len(values) - 1
    return f"a whole number from {values[0]} to {values[-1]}" if is_long_run else listed(values, "or")


def clock_text(clock: Clock) -> str:
    if clock.turn is None and clock.total is None:
        return "There is no time limit."
    limits = [f"{duration_text(clock.turn)} a turn"] if clock.turn else []
    limits += [f"a bank of {duration_text(clock.bank)} for turns that run over"] if clock.bank else []
    limits += [f"{duration_text(clock.total)} in all"] if clock.total else []
    return f"Each duellist has {', and '.join(limits)}. Running out of time loses."


def rule_lines(rules: Rules) -> list[str]:
    """How to play."""
    missed = "" if rules.default is None else f" A missed submission counts as {rules.default}."
    told = "Everyone is told it." if rules.reveal == "public" else "Only you are told it."
    asking = (
        "With each move, name a contributor whose number you want, or say nobody."
        if rules.must_learn
        else "With a move you may ask for one contributor's number."
    )
    return [
        f"Each contributor secretly submits {values_text(rules.values)}.{missed} "
        "The numbers add up to a secret sum.",
        f"The window starts as {rules.window}, ends included. The DM opponent (DMO) picks who starts.",
        "On your turn, move one end of the window inwards by a whole amount, no further than the other "
        "end. Or else challenge.",
        f"{asking} {told}",
        "A challenge reveals the sum. The challenger wins if it is outside the window, and loses if it is "
        "inside. A window of one number forces a challenge.",
        clock_text(rules.clock),
    ]


def how_to_post(window: Window, contributor: str) -> str:
    """What can be typed on a turn that starts from this window."""
    if window.width == 0:
        return 'Post "challenge".'
    return f'Post a move like "{Window(window.low + 1, window.high)} learn {contributor}", or "challenge".'


def submitting_lines(rules: Rules, contributor: str) -> list[str]:
    """How to submit, and a worked example whose window is not this match's."""
    low, high = (5, 9) if rules.window != (5, 9) else (15, 19)
    moved, nobody = Window(low + 2, high), " learn nobody" * rules.must_learn
    return [
        f'Contributors: before play, send the host your number in private, such as "{rules.values[-1]}".',
        f"Duellists: take your turns in the match's channel. {how_to_post(rules.window, contributor)}",
        f'In a made-up match the window is {Window(low, high)}. "{moved}{nobody}" is a legal move. '
        f'"{Window(low + 1, high - 1)}{nobody}" is not, since it moves both ends. If {moved} is challenged, '
        f"a sum of {low + 1} wins for the challenger, and a sum of {low + 2} loses.",
    ]


def talking_text(rules: Rules) -> str:
    return rules.talking or (
        "The duellists may talk to each other in the match's channel, and may bluff. Until the match is "
        "over, they may discuss it with nobody else but the host. Other contributors may not reveal or hint "
        "at their numbers."
    )


def contributors_text(rules: Rules) -> str:
    names = rules.contributors
    is_numbered = len(names) > 2 and names == tuple(str(at) for at in range(1, len(names) + 1))
    return (
        f"{counted(len(names), 'contributor')}, numbered 1 to {len(names)}"
        if is_numbered
        else listed(map(called, names))
    )


def called(contributor: str) -> str:
    """A contributor's name, such that `3` is not mistaken for a submission."""
    return f"Contributor {contributor}" if contributor.isdecimal() else contributor
