"""Boundaries as views, captions, keys and pictures."""
