"""Crossy River in play: reading what players type, judging guesses, and the referee."""
