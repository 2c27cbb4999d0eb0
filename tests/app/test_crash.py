import subprocess
import sys

import pytest

import tabletop
from tabletop import cli
from tabletop.app import crash, main
from tabletop.app.launcher import Launcher
from tabletop.commands import handlers
from tabletop.core import folders


def breaking(words):
    def fault(*_anything):
        raise ZeroDivisionError(words)

    return fault


def test_a_fault_at_the_table_is_logged_and_the_game_can_be_continued(launch, monkeypatch):
    player, match = launch(), tabletop.new_game("scythe", 1)
    player.app.sit_down(match, None)
    host = player.app.host
    host.act(0, match.legal_actions(0)[0])
    saved = host.path.read_bytes()
    monkeypatch.setattr(host.table, "tick", breaking("a mech fell over"))
    monkeypatch.setattr(player.window, "run", lambda: None)

    main.keep_running(player.app, lambda app: None)
    (log,) = folders.logs().iterdir()
    assert "ZeroDivisionError: a mech fell over" in log.read_text(encoding="utf-8")
    assert str(log) in player.window.top.message and str(host.path) in player.window.top.message
    assert host.path.read_bytes() == saved and not player.faults()
    player.click("Close")
    player.settle()
    player.click("Continue")
    assert player.app.host.match.played() == match.played()


def test_a_fault_in_the_launcher_too_ends_the_program_with_the_same_word(launch, monkeypatch):
    player = launch()
    monkeypatch.setattr(Launcher, "tick", breaking("no launcher"))
    with pytest.raises(crash.Crashed, match=r"(?s)saved games are kept in.*crash-.*\.log"):
        main.keep_running(player.app, lambda app: None)


def test_without_room_for_a_log_the_fault_itself_is_told(home):
    (home / "logs").write_text("in the way")
    assert "ZeroDivisionError: oh" in crash.report(ZeroDivisionError("oh"), None)


def test_a_fault_in_a_command_gives_a_message_and_a_log(monkeypatch, capsys):
    monkeypatch.setattr(handlers, "check", breaking("oh"))
    assert cli.main(["check"]) == 1
    (log,) = folders.logs().iterdir()
    message = capsys.readouterr().err
    assert str(log) in message and "Traceback" not in message


@pytest.mark.parametrize("ending, is_told", [("os.abort()", True), ("pass", False)])
def test_an_end_on_the_spot_is_told_once_at_the_next_start(ending, is_told):
    program = f"import os\nfrom tabletop.app import crash\nwith crash.watching(): {ending}"
    subprocess.run([sys.executable, "-c", program], cwd=folders.ART.parent, check=False)
    assert bool(crash.from_last_time()) == is_told
    assert [log.suffix for log in folders.logs().iterdir()] == [".log"] * is_told and not crash.from_last_time()


def test_a_log_that_a_running_copy_holds_on_windows_is_no_crash(monkeypatch):
    def refuse(file, target):
        raise PermissionError

    folders.logs().mkdir()
    (folders.logs() / "crash-1.running").write_text("Windows fatal exception: code 0x8001010d")
    monkeypatch.setattr("pathlib.Path.replace", refuse)
    assert crash.from_last_time() is None
