"""Refereeing that is the same for every game: logs, clocks, corrections and who hears what.

A game subclasses `base.Referee`. Callers feed lines of a log to a `session.Session`.
"""
