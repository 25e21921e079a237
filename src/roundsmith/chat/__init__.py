"""Text for Discord: making it harmless, and fitting it into posts."""
