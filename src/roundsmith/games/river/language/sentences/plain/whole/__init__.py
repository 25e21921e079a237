"""A whole sentence, in which the event is free text among the parts that the grammar reads."""
