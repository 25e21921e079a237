"""Text for Discord, made harmless and fitted into posts, and text from Discord, as players type it."""
