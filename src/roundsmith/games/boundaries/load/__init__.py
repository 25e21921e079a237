"""From a file's keys to a match."""
