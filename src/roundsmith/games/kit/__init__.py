"""The `Game` interface, and what several games share."""
