"""Saving where Windows gets in the way. tests/windows/smoke.py tries the same on a Windows Python."""

import errno
from pathlib import Path

import pytest

from roundsmith.files import atomic


@pytest.mark.parametrize(("refusals", "content"), [(3, b"new"), (4, b"old")])
def test_a_save_waits_briefly_for_a_reader(tmp_path, monkeypatch, refusals, content):
    path, replace, left = tmp_path / "a.yaml", Path.replace, iter(range(refusals))
    path.write_bytes(b"old")

    def refusing(source, target):
        if next(left, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(atomic, "_RETRIES", 3)
    monkeypatch.setattr(Path, "replace", refusing)
    if content == b"new":
        atomic.write_file(path, b"new")
    else:
        with pytest.raises(atomic.Unwritable, match="Access is denied"):
            atomic.write_file(path, b"new")
    assert (path.read_bytes(), [*tmp_path.iterdir()]) == (content, [path])


def test_a_name_that_windows_refuses_is_named_as_the_cause():
    with pytest.raises(atomic.Unwritable, match="a name cannot hold"), atomic.writing(Path("Who wins?.yaml")):
        raise OSError(errno.EINVAL, "Invalid argument")
