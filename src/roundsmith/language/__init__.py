"""Reading English: a grammar of templates that finds every reading of a sentence."""
