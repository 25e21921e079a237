"""Faulty GPS."""
