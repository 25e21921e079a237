"""A whole rule in prose: its parts in a row, some understood and some free text, and what they add up to."""
