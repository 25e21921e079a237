"""A kit for drawing cards, which knows no game. It imports nothing here, so `check` never pays for Pillow."""
