"""The lexicon, and the small grammar that puts its words together."""
