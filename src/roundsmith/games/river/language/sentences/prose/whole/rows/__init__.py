"""A rule is a row of units, each a phrase or some free text. The rows with the least free text come first."""
