"""Colours that have more than half of a place, or that win a vote there."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.language.grammar import Grammar


def add_majorities(grammar: Grammar) -> None:
    majority = (
        "(have|holds|hold|commands|makes up) (a|the) [outright|absolute|clear|overall] majority {where}"
    )
    grammar.add("clause", lambda hue, where: Noun("share", where).within(hue), f"{{hue}} {majority}")
    grammar.add(
        "clause",
        lambda quantity, where: (
            m.Fits(m.Hues(Noun("share", where).within(m.Hued())), quantity)
            if quantity in (m.SOME, m.NONE)
            else None
        ),
        f"{{quantity}} [single] colour {majority}",
    )
