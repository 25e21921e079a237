"""A section is a file here whose `rows(bench)` measures some rows of the table."""
