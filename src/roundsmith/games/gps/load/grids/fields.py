"""The shapes that a round's `grid` and `legend` may take in a match file."""

from typing import Annotated, Any, TypeAlias, get_args

from pydantic import BeforeValidator, Field, PlainValidator

from roundsmith.files.models import Name, Settings, Text, invalid, one_of
from roundsmith.games.gps.show.views import ColourName

MAX_GRID_TEXT = 30_000

Row: TypeAlias = str | tuple[str, ...]


class GridFile(Settings):
    """A grid that is kept in a spreadsheet."""

    file: Text = Field(description="A CSV or XLSX file in the match file's folder, such as grid.csv.")
    sheet: Name | None = Field(None, description="The XLSX sheet's name. By default, the first sheet.")


def _read_grid(value: object) -> str | tuple[Row, ...] | GridFile:
    if isinstance(value, dict | GridFile):
        return GridFile.model_validate(value)
    if isinstance(value, list | tuple):
        rows = tuple(_read_row(row, number) for number, row in enumerate(value, 1))
        _check_size(sum(len(part) + 1 for row in rows for part in ([row] if isinstance(row, str) else row)))
        return rows
    text = str(value)
    _check_size(len(text))
    if text.strip().lower().endswith((".csv", ".tsv", ".xlsx")):
        return GridFile(file=text, sheet=None)
    return text


def _read_row(row: object, number: int) -> Row:
    cells = row if isinstance(row, list | tuple) else [row]
    if any(isinstance(cell, list | tuple | dict) for cell in cells):
        hint = 'Write each row like "- R G Y" or "- [R, G, Y]", with no ": " in it.'
        raise invalid(f"has something other than colours in row {number}", hint)
    texts = tuple("" if cell is None else str(cell) for cell in cells)
    return texts if cells is row else texts[0]


def _check_size(characters: int) -> None:
    if characters > MAX_GRID_TEXT:
        raise invalid(f"is longer than {MAX_GRID_TEXT:,} characters", "Use a smaller grid.", "too-large")


def _read_legend(value: Any) -> Any:
    colours = get_args(ColourName)
    if isinstance(value, dict):
        for key, colour in value.items():
            if str(key).lower() in colours and isinstance(colour, str) and len(colour) == 1:
                raise invalid("is the wrong way round", f'Put the letter first, as in "{colour}: {key}".')
    return value


_Scalar: TypeAlias = str | float | bool | None
# One validator reads every shape, since a union would put its branches' names into the errors' paths.
GridField: TypeAlias = Annotated[
    str | tuple[Row, ...] | GridFile,
    PlainValidator(_read_grid, json_schema_input_type=str | int | list[_Scalar | list[_Scalar]] | GridFile),
]
LegendField: TypeAlias = Annotated[
    dict[Name, Annotated[ColourName, one_of(*get_args(ColourName))]], BeforeValidator(_read_legend)
]
