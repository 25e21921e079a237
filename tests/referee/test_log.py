import pytest

from roundsmith.problems import ProblemsFound
from roundsmith.referee.log import Event, LineReader, decode_log
from tests.referee.toy import played, refused_lines

AWKWARD = [
    "a: b",
    "a",
    "[TAG] Bo",
    "[0:01:00]",
    "#1",
    "host: x",
    "No",
    "007",
    "Zoë",
    "add 2m",
    "🐐",
    "x starts",
]


@pytest.mark.parametrize(
    ("line", "event"),
    [
        ("Ada: 3", Event(None, "Ada", "3")),
        ("  aDA :\t3  4 ", Event(None, "Ada", "3 4")),
        ("[1:02:03] HOST: End", Event(3723, "host", "End")),
        ("[100:00:00]Bo:x", Event(360_000, "Bo", "x")),
        ("[2:03] Bo: x", Event(123, "Bo", "x")),
        ("\ufeff**@Ada:** :goat:", Event(None, "Ada", ":goat:")),
        ("Ada： [1, 2]", Event(None, "Ada", "[1, 2]")),
        ("", None),
        (" \t", None),
        ("  # Ada: 3", None),
        ("#Ada: 3", None),
    ],
)
def test_a_line_is_read_however_it_is_typed(line, event):
    assert LineReader(("Ada", "Bo")).read(line) == event


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Adda: 3", 'Did you mean "Ada"'),
        ("everyone: 3", "Type Ada, Bo or host"),
        ("Ada:", "no words"),
        ("Ad", "a name, a colon"),
        ("[0:0", "a name, a colon"),
        ("[0:00:10]", "a name, a colon"),
        ("[0:61:00] Ada: 3", "time cannot be read"),
        ("[0:00:75] Ada: 3", "time cannot be read"),
        ("Ada: " + "9" * 30_000, "longer than"),
    ],
)
def test_an_unreadable_line_names_its_cause(line, cause):
    assert cause in LineReader(("Ada", "Bo")).read(line).fault


@pytest.mark.parametrize("name", AWKWARD)
@pytest.mark.parametrize("stamp", ["", "[0:00:05] "])
def test_any_name_works_everywhere(name, stamp):
    other = "a: b" if name == "a" else "a"
    lines = [f"host: {name} starts", f"host: add 1m {name}", f"{stamp}{name}: 3", f"host: award {name}"]
    report = played(*lines, players=(name, other))
    assert (report["refused"], report["state"]["total"], report["winner"]) == ([], 3, name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_way_of_saving_gives_the_same_text(encoding, line_end):
    text = "host: Zoë starts\nZoë: 3\n"
    assert decode_log(text.replace("\n", line_end).encode(encoding)) == text


@pytest.mark.parametrize("tail", ["Bo: 4 🐐".encode()[:-1], b"Bo: 4\0\0\0", b"B", b"[0:00"])
def test_a_last_line_cut_short_spoils_only_itself(tail):
    report = played(decode_log(b"host: Ada starts\nAda: 3\n" + tail))
    assert (refused_lines(report), report["state"]["total"]) == ([3], 3)


def test_a_file_that_is_not_text_is_refused_whole():
    with pytest.raises(ProblemsFound, match="not plain text"):
        decode_log(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + b"x" * 100)


@pytest.mark.parametrize(
    "line", ["\x1b[32m[0:00:05] Ada: 3\x1b[0m", "[0:00:05] \x1b[1;38;5;208mAda\x1b(B\x1b[m: 3\x1b[K"]
)
def test_colour_codes_from_a_terminal_are_not_part_of_a_line(line):
    assert LineReader(("Ada",)).read(line) == Event(5, "Ada", "3")
    assert played("\x1b[90m# a comment\x1b[0m", "\x1b[0m")["refused"] == []
