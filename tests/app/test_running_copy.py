import sys
import tempfile
from multiprocessing.connection import Client
from pathlib import Path

import pytest

from tabletop.app import running_copy
from tabletop.app.running_copy import hand_over, taking_files

SAVE = Path("愛子 und Jörg.tabletop-save")


@pytest.fixture
def address():
    with tempfile.TemporaryDirectory() as folder:  # short enough for a socket's name
        yield running_copy.pipe_name() if sys.platform == "win32" else f"{folder}/pipe"


def test_the_first_window_takes_files_while_it_is_open(address):
    first, second = [], []
    assert hand_over([SAVE], address) is None
    with taking_files(first.append, 71, address) as ready:
        ready.wait()
        with taking_files(second.append, 72, address) as ready_too:
            ready_too.wait()
            assert hand_over([SAVE, Path("a.tabletop")], address) == 71
        assert hand_over([SAVE], address) == 71
    assert hand_over([SAVE], address) is None
    assert (first, second) == ([str(Path.cwd() / name) for name in (SAVE, "a.tabletop", SAVE)], [])


@pytest.mark.parametrize("message", [None, b"[1]", b"\xff"])
def test_a_copy_that_breaks_off_or_talks_nonsense_does_not_end_the_listening(address, message):
    taken = []
    with taking_files(taken.append, 71, address) as ready:
        ready.wait()
        with Client(address) as pipe:
            if message:
                pipe.send_bytes(message)
        assert hand_over([SAVE], address) == 71 and len(taken) == 1


def test_each_home_folder_has_its_own_pipe(monkeypatch, tmp_path):
    ours = running_copy.pipe_name()
    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path))
    assert running_copy.pipe_name() != ours
