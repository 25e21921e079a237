"""Changing a match file without disturbing its comments and layout, and writing a new one."""

from roundsmith.files.editing.applying import apply_edits
from roundsmith.files.editing.edits import Edit, Value
from roundsmith.files.editing.encoding import encoded_like
from roundsmith.files.editing.yaml_writer import yaml_text

__all__ = ["Edit", "Value", "apply_edits", "encoded_like", "yaml_text"]
