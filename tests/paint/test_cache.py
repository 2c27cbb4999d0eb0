import subprocess
import sys

import pytest

from tabletop.paint import cache

JPEG = b"\xff\xd8 a picture \xff\xd9"


def never():
    pytest.fail("painted again")


def test_a_shipped_picture_is_not_painted(tmp_path):
    (tmp_path / "a.jpg").write_bytes(JPEG)
    assert cache.fetch("a.jpg", tmp_path, never) == tmp_path / "a.jpg"


def test_a_missing_picture_is_painted_once_into_the_cache(tmp_path, home):
    assert cache.find("a.jpg", tmp_path) is None
    path = cache.fetch("a.jpg", tmp_path, lambda: JPEG)
    assert path.is_relative_to(home)
    assert path.read_bytes() == JPEG
    assert cache.fetch("a.jpg", tmp_path, never) == cache.find("a.jpg", tmp_path) == path


@pytest.mark.parametrize("kept", [0, 1, 8])
def test_a_picture_cut_short_is_painted_again(tmp_path, kept):
    cache.fetch("a.jpg", tmp_path, lambda: JPEG).write_bytes(JPEG[:kept])
    assert cache.find("a.jpg", tmp_path) is None
    assert cache.fetch("a.jpg", tmp_path, lambda: JPEG).read_bytes() == JPEG


def test_a_cache_that_cannot_be_written_still_gives_the_picture(tmp_path, home):
    (home / "cache").write_text("a file where the folder should be")
    path = cache.fetch("a.jpg", tmp_path, lambda: JPEG)
    assert path.read_bytes() == JPEG
    assert cache.fetch("a.jpg", tmp_path, never) == path


def test_a_fingerprint_is_the_same_in_another_process_and_for_any_key_order():
    code = "from tabletop.paint.cache import fingerprint; print(fingerprint({'b': 2, 'a': 1.5}))"
    other = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.strip()
    assert other == cache.fingerprint({"a": 1.5, "b": 2}) != cache.fingerprint({"a": 1.6, "b": 2})
