"""Boundaries's side of the studio."""
