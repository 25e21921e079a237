"""A match as it is played: running clocks, the log on disk, and what each reader is owed.

The studio and the bot both drive `match.LiveMatch`, which knows no page and no chat service.
"""
