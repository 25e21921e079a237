"""Turns a picture into the bytes of a file."""

from io import BytesIO

from PIL import Image

# Cards are mostly flat colour, so harder compression takes much longer and saves little.
_COMPRESSION = 3


def encode(image: Image.Image) -> bytes:
    """A PNG with no date or other metadata: the same picture always gives the same bytes."""
    file = BytesIO()
    image.save(file, "PNG", compress_level=_COMPRESSION)
    return file.getvalue()
