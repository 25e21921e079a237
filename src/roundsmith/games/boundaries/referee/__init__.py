"""Boundaries in play: reading moves, and the referee."""
