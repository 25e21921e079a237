"""Faulty GPS's side of the studio."""
