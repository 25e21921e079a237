"""Faulty GPS as views, captions, keys and pictures."""
