"""A player of Crossy River that knows only what the room knows.

It is given a `Briefing` and `Turn`s, which have no field for a rule, and it may not import a module that
has one. Inside this package a set of objects is an integer, with a bit for each column.
"""
