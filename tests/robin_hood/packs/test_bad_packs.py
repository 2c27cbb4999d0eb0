import random
import stat
import struct
import tempfile
import zipfile
import zlib
from contextlib import suppress

import pytest

from tabletop.core.errors import LoadError
from tabletop.core.packs import archive
from tests.robin_hood.example_level import MAP, STORY, rewrite
from tests.robin_hood.packs.examples import entries_of, pig, run, zipped

FLAGS, CRC, PACKED_SIZE, SIZE = 8, 16, 20, 24
"""Where these lie in a record of the zip's directory."""


@pytest.fixture
def sound(tmp_path):
    return entries_of(pig(tmp_path / "draft"))


@pytest.fixture
def refusal(tmp_path, home, capsys, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))

    def refusal(file):
        before = set(tmp_path.rglob("*"))
        assert run("add", file) == 1
        assert not list(home.iterdir()) and set(tmp_path.rglob("*")) == before
        said = capsys.readouterr().err
        assert said.count("\n") == 1 and str(scratch) not in said
        return said

    return refusal


def with_last_record(file, **fields):
    content = bytearray(file.read_bytes())
    for field, value in fields.items():
        offset = {"flags": FLAGS, "crc": CRC, "packed_size": PACKED_SIZE, "size": SIZE}[field]
        struct.pack_into("<H" if field == "flags" else "<I", content, content.rfind(b"PK\1\2") + offset, value)
    file.write_bytes(content)
    return file


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["../x", "a/../../x", "..\\x", "/x", "\\x", "C:x", "C:\\x", "\\\\host\\x", "__MACOSX/../../x"], "leads out"),
        (["CON", "a/nul.png", "com1.x.y", "aux/x", "x.", "x /y", "a.png:b", "PADDOC~1.TOM"], "cannot use"),
        (["a\x1b[2J", "a\nb", "a\0b", "gnp\u202e.exe"], "cannot use"),
        (["PIG.png", "pig.png", "./pig.png", "pig.png/x"], "twice"),
        (["x" * 201, "a/" * 8 + "x"], "too long"),
    ],
)
def test_a_name_that_is_not_safe(tmp_path, sound, refusal, names, cause):
    for name in names:
        assert cause in refusal(zipped(tmp_path / "bad", [*sound, (name.encode(), "x")])), name


@pytest.mark.parametrize("attributes", [stat.S_IFLNK << 16, stat.S_IFIFO << 16, 0x400])
def test_a_link(tmp_path, sound, refusal, attributes):
    (link := zipfile.ZipInfo("link")).external_attr = attributes
    assert "is a link" in refusal(zipped(tmp_path / "bad", [*sound, (link, "draft")]))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"flags": 1}, "password"),
        ({"size": 10}, "damaged"),
        ({"size": 10, "crc": zlib.crc32(bytes(10))}, "damaged"),
        ({"size": 10, "crc": zlib.crc32(bytes(11))}, "damaged"),
        ({"size": 200_000}, "damaged"),
        ({"packed_size": 2**30}, "damaged"),
        ({"size": 2**31}, "larger than 16 MB"),
    ],
)
def test_a_header_that_lies(tmp_path, sound, refusal, fields, cause):
    assert cause in refusal(with_last_record(zipped(tmp_path / "bad", [*sound, ("x", bytes(100_000))]), **fields))


def test_the_limits(tmp_path, sound, refusal, monkeypatch):
    def with_more(count, suffix="", size=0):
        return zipped(tmp_path / "bad", [*sound, *((f"{number}{suffix}", bytes(size)) for number in range(count))])

    assert "1000 files" in refusal(with_more(1000)) and "1000 files" in refusal(with_more(2100))
    assert "200 .toml files" in refusal(with_more(200, ".toml")) and "8 MB" in refusal(with_more(1, ".toml", 2**23))
    assert "unusual way" in refusal(zipped(tmp_path / "bad", sound, zipfile.ZIP_BZIP2))
    monkeypatch.setattr(archive, "LARGEST_PACK", 2**20)
    assert "at most 1 MB" in refusal(with_more(3, size=2**19))


def test_what_is_no_playable_pack(tmp_path, sound, refusal):
    assert "not a pack" in refusal(tmp_path / "draft" / "pig.png") and "cannot be read" in refusal(tmp_path / "gone")
    assert "no adventure" in refusal(zipped(tmp_path / "bad", [])) and "no adventure" in refusal(
        zipped(tmp_path / "bad", sound[1:])
    )
    assert f"bad: {STORY}" in refusal(zipped(tmp_path / "bad", sound[:1]))
    (tmp_path / "bad").write_bytes(zipped(tmp_path / "bad", sound).read_bytes()[:-30])
    assert "not copied whole" in refusal(tmp_path / "bad")


def test_a_picture_cannot_pass_for_an_adventure(tmp_path, refusal):
    rewrite((folder := pig(tmp_path / "draft")) / MAP, "pig.png", "quarter-day.toml")
    entries = [(name.replace("pig.png", "quarter-day.toml"), content) for name, content in entries_of(folder)]
    assert "may not end in .toml" in refusal(zipped(tmp_path / "bad", entries))


def test_a_garbled_zip_is_read_or_refused(tmp_path, sound):
    whole, chance, refused = zipped(file := tmp_path / "bad", sound).read_bytes(), random.Random(1), 400
    for _try in range(refused):
        content = bytearray(whole)
        content[chance.choice([chance.randrange(60), -chance.randrange(1, 220)])] = chance.choice([0, 1, 128, 255])
        file.write_bytes(content)
        with suppress(LoadError):
            assert set(archive.read(file).values()) <= {one for _name, one in sound}
            refused -= 1
    assert refused > 100
