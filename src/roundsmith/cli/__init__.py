"""The `roundsmith` program. A command is a file here that holds `command`, and a line in `COMMANDS`.

A command's file imports the rest of Roundsmith inside its function, so that `--help` stays quick.
"""

import click

from roundsmith import __version__
from roundsmith.cli.program import Program

# In the order that `--help` lists them.
COMMANDS = {
    "new": "Start a match file from a commented example.",
    "generate": "Write a whole match, with every round proved.",
    "check": "Check match files and prove their rounds.",
    "build": "Check match files, then draw their pictures.",
    "solve": "Show a match's answer key, with reasons.",
    "suggest": "Offer small edits that mend a broken round.",
    "judge": "Rule on one player's answer or guess.",
    "replay": "Referee a match from its log.",
    "studio": "Write and run matches on a page in your browser.",
    "bot": "Referee a folder's matches in Discord.",
    "schema": "Print the JSON Schema of a game's files.",
}

main = Program(
    "roundsmith",
    COMMANDS,
    help="""Check, prove, draw and referee Genius-style game matches for Discord.

    \b
    A first match:
      roundsmith new crossy-river -o match.yaml
      roundsmith build match.yaml
    """,
    epilog="""Type "roundsmith COMMAND --help" for a command's options and examples.

    The exit code is 0 if all is well, 1 if a file has an error or an answer is wrong, and 2 if the
    command was misused.""",
)
click.version_option(__version__, "--version", "-V", message="roundsmith %(version)s")(main)
