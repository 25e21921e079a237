"""From a round's keys to a puzzle."""
