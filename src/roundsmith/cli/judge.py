"""`roundsmith judge`."""

import re
import sys
from pathlib import Path

import click

from roundsmith.cli import options, terminal


class _Judge(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """A guess may start with a dash, as a bullet or an empty boat. That is not an option."""
        return super().parse_args(ctx, [f" {arg}" if re.match(r"-[^\w-]", arg) else arg for arg in args])


@click.command("judge", cls=_Judge)
@options.file_argument
@click.argument("answer", nargs=-1, required=True, metavar="ANSWER")
@options.round_option("The round that the answer is for. A match of one round needs none.")
@options.format_option()
@options.time_limit_option
def command(
    file: Path, answer: tuple[str, ...], round_number: int | None, format_name: str, time_limit: float
) -> None:
    """Rule on one player's answer or guess. An ANSWER of - is read from stdin.

    The exit code is 0 if it is right, 1 if it is wrong or the round has an error, and 2 if it is not
    understood.

    \b
    Examples:
      roundsmith judge gps.yaml --round 3 "D1, East"
      roundsmith judge river.yaml --round 1 "goat; -; cabbage; goat; wolf; -; goat"
      roundsmith judge river.yaml --round 1 - < guess.txt
    """
    from roundsmith.cli.refereeing import give_up, show_errors
    from roundsmith.cli.reporting import examine_with_progress
    from roundsmith.referee.messages import RefusedWords

    as_json, text = format_name == "json", _answer_text(answer)
    number = round_number or 1
    examined = examine_with_progress(file, time_limit, number)
    errors = [p for p in examined.problems if p.severity == "error" and p.round in (None, number)]
    if examined.game is None or examined.match is None:
        give_up(file, errors, as_json, "Nothing was judged.")
    try:
        verdict = examined.game.judge(examined.match, round_number, text)
    except RefusedWords as refused:
        if as_json:
            terminal.say_json({"error": str(refused)})
        terminal.say(f"Error: {refused}", err=True)
        sys.exit(2)
    if verdict is None:
        give_up(file, errors, as_json, "Nothing was judged.")
    problems = show_errors(file, errors, "This round is not proved, so think before you rely on the ruling.")
    if as_json:
        terminal.say_json({"correct": verdict.correct, **verdict.details, **problems})
    else:
        terminal.say("\n".join(verdict.lines))
    sys.exit(0 if verdict.correct and not errors else 1)


def _answer_text(words: tuple[str, ...]) -> str:
    from roundsmith.files.limits import MAX_FILE_BYTES
    from roundsmith.referee.log import decode_log, plain_text

    if words == ("-",):
        return plain_text(decode_log(sys.stdin.buffer.read(MAX_FILE_BYTES + 1)))
    return plain_text(" ".join(words))
