"""The careful side: Z3 checks what the search claims, against its own encoding of the statements."""
