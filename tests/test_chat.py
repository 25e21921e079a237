import re

import pytest

from roundsmith.chat.escaping import inert
from roundsmith.chat.lines import duellists_line, heading_line
from roundsmith.chat.splitting import POST_LIMIT, split_posts


def as_shown(posted: str) -> str:
    return re.sub(r"\\(\W|_)", r"\1", posted).replace("\u200b", "")


@pytest.mark.parametrize(
    ("typed", "posted"),
    [
        ("*stars*", r"\*stars\*"),
        ("_a_ ~~b~~ ||c|| `d`", r"\_a\_ \~\~b\~\~ \|\|c\|\| \`d\`"),
        ("[red](x)", r"\[red\](x)"),
        ("@here", "@\u200bhere"),
        ("<@1>", "\\<@\u200b1\\>"),
        ("<b>", r"\<b\>"),
        ("# a\n> b\n  - c\n1. d", "\\# a\n\\> b\n  \\- c\n1\\. d"),
        (":goat: https://a.example", r"\:goat: https\://a.example"),
        ("back\\*slash", r"back\\\*slash"),
        ("#️⃣ 100% well-known, at 1:30.", "#️⃣ 100% well-known, at 1:30."),
    ],
)
def test_inert_text_shows_as_typed(typed: str, posted: str) -> None:
    assert inert(typed) == posted
    assert as_shown(posted) == typed


def test_short_text_is_one_post_and_blank_text_is_none() -> None:
    assert split_posts("a\n\nb\n") == ["a\n\nb"]
    assert split_posts("\n") == []


def test_posts_end_at_line_ends() -> None:
    text = "\n".join(f"line {number} " + "x" * 90 for number in range(50))
    posts = split_posts(text)
    assert len(posts) == 3
    assert "\n".join(posts) == text


@pytest.mark.parametrize("unit", ["*", "\\", "👩‍🚒", "🇺🇸", "1️⃣"])
def test_a_long_line_is_never_cut_inside_an_escape_or_emoji(unit: str) -> None:
    posts = split_posts("x" + inert(unit * 3000))
    assert max(map(len, posts)) <= POST_LIMIT
    assert sum(as_shown(post).count(unit) for post in posts) == 3000
    assert {post.replace(inert(unit), "") for post in posts} == {"x", ""}


def test_the_rest_of_a_cut_line_does_not_become_a_heading() -> None:
    assert split_posts("x" * 1999 + " # y")[1] == r"\# y"


def test_a_code_block_stays_in_one_post() -> None:
    block = "```\n" + "R G B\n" * 100 + "```"
    assert split_posts("x" * 1900 + "\n" + block) == ["x" * 1900, block]


def test_shared_lines_make_names_inert() -> None:
    assert heading_line("Game", "*Final*", "Round 1") == r"## Game · \*Final\* · Round 1"
    assert heading_line("Game", "game") == "## Game"
    assert duellists_line(["_a", "Bo"], "Bo") == [r"Duellists: \_a against Bo (DMO)"]
