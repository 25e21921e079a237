"""Plain rules: a condition, or "If CONDITION, then EVENT". They are quick to read, and hold all of format 1.

New wordings belong in the prose grammar, which reads whatever has no reading here.

tokens -> wording (a frame of features for each clause) -> meaning (a claim) -> whole (a rule and its event)
"""
