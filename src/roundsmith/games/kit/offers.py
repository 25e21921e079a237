"""What a game adds to `generate`, `suggest` and practice.

A game states it as `OFFERS` in its `__init__.py`, so that `--help` can list it without loading the game.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Flag:
    """`--name VALUE`. It reaches the generator as typed, in `Order.options`."""

    name: str
    metavar: str
    help: str
    is_file: bool = False


@dataclass(frozen=True)
class Offers:
    """`usual_rounds` is how many rounds `generate` makes unless told, or None if the game has no generator.

    `aims` are what `suggest --make` can make a sound round, such as "longer".
    """

    usual_rounds: int | None = None
    flags: tuple[Flag, ...] = ()
    aims: tuple[str, ...] = ()
    has_opponent: bool = False  # whether `Game.opponent` gives one

    @property
    def generates(self) -> bool:
        return self.usual_rounds is not None
