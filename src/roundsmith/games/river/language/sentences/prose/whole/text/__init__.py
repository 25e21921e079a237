"""An event is free text, so it is checked for words that ought to be part of the condition."""
