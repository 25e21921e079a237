"""Results as text, JSON, GitHub annotations, JUnit XML and SARIF.

Each format is a module whose `render` turns results into pieces of text, each to be followed by a new line.
The results have lost their secrets already if spoilers are off, so no format can leak one.
"""
