from io import BytesIO

import pytest
from PIL import Image

from roundsmith.drawing.stickers import image_sticker
from roundsmith.drawing.uploads import ImageTooLargeError, UnreadableImageError, inspect_image


def saved(image: Image.Image, kind: str = "PNG") -> bytes:
    file = BytesIO()
    image.save(file, kind)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP", "BMP"])
def test_usual_formats_are_drawn_whatever_their_shape(kind: str) -> None:
    data = saved(Image.new("RGB", (900, 2), "red"), kind)
    assert inspect_image(data) == (900, 2)
    assert image_sticker(data, 40).getbbox() is not None


def test_other_files_are_refused() -> None:
    with pytest.raises(UnreadableImageError, match="not a PNG"):
        inspect_image(b"<svg/>")


def test_a_file_cut_short_is_refused() -> None:
    with pytest.raises(UnreadableImageError, match="cut short"):
        inspect_image(saved(Image.radial_gradient("L"))[:500])


def test_too_many_pixels_are_refused_from_the_header_alone() -> None:
    with pytest.raises(ImageTooLargeError):
        inspect_image(saved(Image.new("1", (6000, 6000)))[:100])
