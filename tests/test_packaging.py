import importlib
import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tabletop.core.packs import archive
from tabletop.core.storage import save_file
from tabletop.translating import installer_texts

ROOT = Path(__file__).parent.parent


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return importlib.import_module


def test_every_dependency_has_a_pin_that_it_allows():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = [Requirement(line) for line in (ROOT / "packaging/requirements.txt").read_text().splitlines()]
    for wanted in map(Requirement, project["dependencies"] + project["optional-dependencies"]["build"]):
        versions = [str(pin.specifier).removeprefix("==") for pin in pins if pin.name == wanted.name]
        assert versions and all(version in wanted.specifier for version in versions), wanted


@pytest.mark.parametrize("result", [None, '{"passed": false, "frozen": true, "checks": []}'])
def test_a_build_stops_unless_the_result_file_says_passed(script, tmp_path, result):
    (tmp_path / "result.json").write_text('{"passed": true, "frozen": true, "checks": []}')
    with pytest.raises(SystemExit, match="did not pass"):
        script("steps").self_test(lambda file: result and file.write_text(result), tmp_path / "result.json")


def test_half_of_the_notarys_credentials_is_a_mistake(script, monkeypatch):
    for name in ("APPLE_ID", "APPLE_TEAM_ID", "APPLE_APP_PASSWORD", "MACOS_SIGNING_IDENTITY"):
        monkeypatch.delenv(name, raising=False)
    assert script("macos").notary_arguments() == []
    monkeypatch.setenv("APPLE_ID", "someone")
    with pytest.raises(SystemExit, match="APPLE_TEAM_ID, APPLE_APP_PASSWORD, MACOS_SIGNING_IDENTITY"):
        script("macos").notary_arguments()


@pytest.mark.parametrize("macro", ["Associate", "Dissociate"])
def test_the_installer_claims_the_endings_that_export_gives_and_no_other(macro):
    claimed = re.findall(rf"!insertmacro {macro} (\S+)", (ROOT / "packaging/installer.nsi").read_text())
    assert claimed == [save_file.EXPORTED_SUFFIX, archive.SUFFIX]


def test_the_installer_has_each_of_its_texts_in_every_language():
    used = set(re.findall(r"\$\((\w+)\)", (ROOT / "packaging/installer.nsi").read_text()))
    given = re.findall(r'LangString (\w+) \$\{LANG_(\w+)\} (".+")', installer_texts.for_nsis())
    assert {one[:2] for one in given} == {(key, name) for key in used for name in ("English", "German", "Japanese")}
    assert len({text for _key, _name, text in given}) == len(given)
