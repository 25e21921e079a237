"""A season's own JSON Schema, which adds its limits to those of the games."""

from roundsmith.files.season.faults import season_faults
from roundsmith.files.season.reading import Season, read_season

__all__ = ["Season", "read_season", "season_faults"]
