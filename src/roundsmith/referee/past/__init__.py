"""Mending what has happened: corrections, ruling on the later lines again, and telling each reader."""
