"""The studio: a page on this computer for writing a match and for running it live."""
