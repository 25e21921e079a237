"""Faulty GPS in play: judging answers, and the referee."""
