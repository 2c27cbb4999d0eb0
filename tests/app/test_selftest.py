import json
import os

from tabletop import cli
from tabletop.app import selftest
from tabletop.games import GAMES


def test_the_selftest_plays_every_game_and_leaves_the_players_files_alone(home):
    assert cli.main(["selftest"]) == 0
    report = json.loads((home / "logs/selftest.json").read_bytes())
    assert report["passed"] and set(GAMES) < {check["name"] for check in report["checks"]}
    assert [file.name for file in home.iterdir()] == ["logs"] and os.environ["TABLETOP_HOME"] == str(home)


def test_a_copy_without_its_pictures_fails_the_selftest(monkeypatch, tmp_path):
    monkeypatch.setattr(selftest, "GAMES", {})
    monkeypatch.setattr(selftest.folders, "ART", tmp_path)
    assert cli.main(["selftest", "--out", str(tmp_path / "result.json")]) == 1
    report = json.loads((tmp_path / "result.json").read_bytes())
    assert not report["passed"] and any("icon.png" in check["detail"] for check in report["checks"])
