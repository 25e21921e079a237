"""Writing files: whole or not at all, and never removing one that Roundsmith did not make."""
