"""The notices that a frozen copy carries."""

import importlib
import json
import re
from importlib.metadata import distribution, distributions
from pathlib import Path

import pygame
import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent


@pytest.fixture
def licences(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return importlib.import_module("licences")


def wheel(folder, name, *files):
    """Installs a pretended package, and gives its files."""
    (info := folder / f"{name}-1.0.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\n")
    (info / "RECORD").write_text("".join(f"{file},,\n" for file in files))
    for file in files:
        (folder / file).parent.mkdir(exist_ok=True)
        (folder / file).write_text(file)
    return [folder / file for file in files]


def gather(licences, folder, files):
    licences.gather(files, distributions(path=[str(folder)]), folder / "out")
    return {entry.name for entry in (folder / "out").iterdir()} - {"README.txt", "Tabletop"}


def test_notices_are_for_what_is_shipped_and_not_for_what_is_installed(licences, tmp_path):
    module, geos, _text = wheel(tmp_path, "shapely", "shapely/a.py", "shapely/libgeos.3.14.dylib", "shapely/LICENSE")
    wheel(tmp_path, "rich", "rich/a.py", "rich/LICENSE")
    assert gather(licences, tmp_path, [module, geos, ROOT / "art/icon.png"]) == {"Shapely", "GEOS"}
    index = (tmp_path / "out/README.txt").read_text(encoding="utf-8")
    assert "Shapely 1.0" in index and geos.name in index and licences.NOTICES["GEOS"].source in index
    assert (tmp_path / "out/Shapely/LICENSE").read_text() == "shapely/LICENSE"
    assert gather(licences, tmp_path, [module]) == {"Shapely"}


def test_what_is_compiled_into_a_library_has_its_notice_too(licences, tmp_path):
    assert gather(licences, tmp_path, [tmp_path / "SDL2_ttf.dll"]) == {"SDL_ttf", "FreeType", "HarfBuzz"}
    assert "The FreeType Project" in (tmp_path / "out/README.txt").read_text(encoding="utf-8")
    assert "Python" in gather(licences, tmp_path, [Path(json.__file__)])


def test_a_file_without_a_notice_stops_the_build(licences, tmp_path):
    strays = [
        *wheel(tmp_path, "stranger", "stranger/a.py"),
        *wheel(tmp_path, "numpy", "numpy/libreadline-0a1b2c3d.so.8"),
        tmp_path / "nobodys.dat",
        ROOT / "art/smuggled.dll",
    ]
    with pytest.raises(SystemExit) as stop:
        gather(licences, tmp_path, strays)
    assert set(str(stop.value).splitlines()[1:]) == set(map(str, strays))


def test_a_package_without_its_text_stops_the_build(licences, tmp_path):
    with pytest.raises(SystemExit, match="rich comes with no licence file"):
        gather(licences, tmp_path, wheel(tmp_path, "rich", "rich/a.py"))


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("libSDL2-2-50d19f93.0.so.0.3200.10", "sdl2"),
        ("libSDL2_mixer-2.0.0.800.2.dylib", "sdl2_mixer"),
        ("geos-bf067cd6ff74ee0ad5f3ff52c7ef08c9.dll", "geos"),
        ("VCRUNTIME140_1.DLL", "vcruntime140_1"),
        ("Python.framework/Versions/3.11/Python", "python"),
        ("_imaging.cpython-311-x86_64-linux-gnu.so", None),
        ("_prism_cffi.abi3.so", None),
        ("base.cp311-win_amd64.pyd", None),
    ],
)
def test_a_library_has_one_name_on_every_system(licences, file, name):
    assert licences.library_name(Path(file)) == name


def test_this_systems_pygame_is_covered(licences, tmp_path):
    package = distribution("pygame-ce")
    files = [
        file for file in licences.files_of(package) if licences.library_name(file) not in licences.UNUSED_LIBRARIES
    ]
    assert Path(pygame.__file__) in files
    licences.gather(files, [package], tmp_path)
    assert {"pygame-ce", "SDL", "FreeType", "WebP", "Opus"} < {entry.name for entry in tmp_path.iterdir()}


def test_the_entries_agree_with_the_pins_and_the_texts(licences):
    pins = {Requirement(line).name for line in (ROOT / "packaging/requirements.txt").read_text().splitlines()}
    notices = licences.NOTICES.values()
    assert {notice.package for notice in notices} - {""} == pins - licences.ONLY_FOR_BUILDING
    assert {text for notice in notices for text in notice.texts} == {file.name for file in licences.TEXTS.iterdir()}
    assert all(notice.package or notice.texts for notice in notices)
    assert all(part in licences.NOTICES for notice in notices for part in notice.contains)


def test_the_docs_say_where_each_copyleft_source_is(licences):
    page = (ROOT / "docs/players/licences.md").read_text(encoding="utf-8")
    for name, notice in licences.NOTICES.items():
        if re.search("LGPL|MPL", notice.licence):
            assert f"<{notice.source}>" in page, name
        assert not re.search(r"\bGPL-[\w.-]+(?![\w.-]| WITH)", notice.licence), f"{name} does not suit the MIT licence"
