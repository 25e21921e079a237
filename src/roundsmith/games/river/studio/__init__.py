"""Crossy River's side of the studio."""
