"""Crossy River as views, captions, keys and pictures."""
