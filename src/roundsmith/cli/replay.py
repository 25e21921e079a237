"""`roundsmith replay`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from roundsmith.cli import options, terminal

if TYPE_CHECKING:
    from roundsmith.output.transcript import Filed
    from roundsmith.referee.session import Session


@click.command("replay")
@options.file_argument
@click.argument("log", type=options.EXISTING_FILE)
@click.option("--output", "-o", type=options.OUTPUT_FOLDER, help="Write the messages and pictures here.")
@click.option(
    "--from",
    "first_line",
    type=click.IntRange(min=1),
    default=1,
    metavar="LINE",
    help="Show and write only the messages of this line of the log and later ones.",
)
@click.option(
    "--host",
    "hosts",
    multiple=True,
    metavar="NAME",
    help="In chat copied from Discord, who speaks as the host. Repeat it for a second host.",
)
@click.option(
    "--player",
    "aliases",
    multiple=True,
    metavar="NAME=PLAYER",
    help="In such chat, NAME is the match file's PLAYER. Repeat it for each whose names differ.",
)
@options.format_option()
@options.time_limit_option
def command(
    file: Path,
    log: Path,
    output: Path | None,
    first_line: int,
    hosts: tuple[str, ...],
    aliases: tuple[str, ...],
    format_name: str,
    time_limit: float,
) -> None:
    """Referee a match from its log, or from chat copied out of Discord, and give every message.

    \b
    A log has one event a line:
      host: round 1
      [0:00:42] Ada: D1, East

    \b
    Examples:
      roundsmith replay match.yaml match.log
      roundsmith replay match.yaml match.log -o night --from 14
      roundsmith replay match.yaml chat.txt --host Hana
    """
    from roundsmith.output.folders import write_folder
    from roundsmith.output.transcript import file_messages, transcript_files

    as_json = format_name == "json"
    session, about_chat = _replayed(file, log, hosts, aliases, as_json, time_limit)
    filed = [entry for entry in file_messages(session) if entry.line >= first_line]
    if output:
        refusals = [f"Line {line}: {reason}" for line, reason in session.refused()]
        if remark := write_folder(output, transcript_files(filed, refusals), "replay", log).remark:
            terminal.say(remark, err=True)
    if as_json:
        messages = [
            {"line": e.line, "to": e.message.to, "text": e.message.text, "image": e.image if output else None}
            for e in filed
        ]
        terminal.say_json(session.report() | {"messages": messages} | about_chat)
    else:
        _print(session, filed, output)


def _replayed(
    file: Path, log: Path, hosts: tuple[str, ...], aliases: tuple[str, ...], as_json: bool, time_limit: float
) -> tuple[Session, dict[str, object]]:
    """The match, and the keys that chat adds to its JSON."""
    from roundsmith.cli.refereeing import give_up
    from roundsmith.cli.reporting import examine_with_progress
    from roundsmith.files.decoding import read_bytes
    from roundsmith.problems import ProblemsFound
    from roundsmith.referee.chat_replay import chat_in, replay_chat
    from roundsmith.referee.log import decode_log
    from roundsmith.referee.session import replay

    if file.suffix.lower() == ".log":
        raise click.UsageError("The match file comes first, and then the log.")
    examined = examine_with_progress(file, time_limit, None)
    consequence = "The match was not refereed. Mend the file first."
    if not examined.ok or examined.game is None or examined.document is None:
        give_up(file, [p for p in examined.problems if p.severity == "error"], as_json, consequence)
    try:
        referee = examined.game.referee(examined.match, examined.findings)
    except ProblemsFound as refusal:
        give_up(file, [examined.document.locate(p) for p in refusal.problems], as_json, consequence)
    try:
        text = decode_log(read_bytes(log))
        if messages := chat_in(text, referee.players, hosts):
            consequence = "The match was not refereed."
            played = replay_chat(referee, messages, hosts, aliases)
            return played.session, {"chat": played.report()}
        return replay(referee, text), {}
    except ProblemsFound as refusal:
        give_up(log, refusal.problems, as_json, consequence)


def _print(session: Session, filed: list[Filed], output: Path | None) -> None:
    from roundsmith.text.durations import short_duration
    from roundsmith.text.phrasing import counted

    blocks = []
    for entry in filed:
        picture = f", with {output / entry.image}" if output and entry.image else ""
        text = entry.message.text.replace("\n", "\n    ")
        fate = " (since cancelled)" if entry.is_cancelled else ""
        blocks.append(f"Line {entry.line}, to {entry.message.to}{picture}{fate}:\n    {text}\n")
    blocks += [f"Line {line} is refused: {reason}" for line, reason in session.refused()]
    blocks.append(f"Now: {session.standing()}")
    state = session.state()
    for clock in state["clocks"]:
        whose = f" of {clock['player']}" if clock["player"] else ""
        blocks.append(f"    The {clock['label']} clock{whose} has {short_duration(clock['seconds'])} left.")
    for player, seconds in state["lockouts"].items():
        blocks.append(f"    The lockout of {player} has {short_duration(seconds)} left.")
    if state["paused"]:
        blocks.append("    The clocks are paused.")
    if output:
        advice = "Only its public folder is for everyone."
        blocks.append(f"Wrote {counted(len(filed), 'message')} in {output}. {advice}")
    elif any(entry.image for entry in filed):
        blocks.append("Add -o FOLDER to draw the pictures.")
    terminal.say("\n".join(blocks))
