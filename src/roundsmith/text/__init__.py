"""Words, characters and lengths of time, as people type and read them."""
