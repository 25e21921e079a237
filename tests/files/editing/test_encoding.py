import codecs

import pytest

from roundsmith.files.editing import encoded_like


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (b"", "cp1252"),
        (b"", "utf-16-le"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
    ],
)
def test_the_way_of_saving_is_kept(mark, encoding, end):
    original = mark + f"a: é{end}b: 1{end}".encode(encoding)
    assert encoded_like(original, "a: é\nb: 2\n") == mark + f"a: é{end}b: 2{end}".encode(encoding)


def test_text_that_the_old_encoding_cannot_hold_is_saved_as_utf8():
    assert encoded_like("a: é\r\n".encode("cp1252"), "a: é\nb: 🐐\n") == "a: é\r\nb: 🐐\r\n".encode()


def test_untouched_lines_keep_their_odd_spaces_and_line_ends():
    original = "a:\u00a01\nb: 1\r\nc: 1\r\n".encode()
    assert encoded_like(original, "a: 1\nb: 2\nc: 1\n") == original.replace(b"b: 1", b"b: 2")
