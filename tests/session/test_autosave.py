"""Saving in the background."""

import threading

import pytest

import tabletop
from tabletop.core.storage import save_file
from tabletop.games import GAMES
from tabletop.session.autosave import Alerts, Autosave
from tabletop.session.band_store import BandStore
from tabletop.session.match_session import MatchSession


@pytest.fixture
def session(tmp_path):
    match = tabletop.new_game("hasha", 1)
    alerts = Alerts(pytest.fail, lambda title, message: pytest.fail(message))
    session = MatchSession(match, Autosave(match, tmp_path / "game.json", BandStore(GAMES, pytest.fail), alerts))
    yield session
    session.finish_saving()


@pytest.fixture
def disk(monkeypatch):
    """A write waits until it is set."""
    disk, write = threading.Event(), save_file.write_safely
    monkeypatch.setattr(save_file, "write_safely", lambda *details: disk.wait(60) and write(*details))
    return disk


def step(session, **details):
    session.act(seat := session.match.to_act()[0], session.match.legal_actions(seat)[0], **details)


def test_a_decision_does_not_wait_for_the_disk_but_the_next_one_does(session, disk):
    step(session)
    step(session, unasked=True)
    assert not session.autosave.path.exists()
    shown = []
    session.followers.append(type("Table", (), {"viewer": None, "show": lambda *_: shown.append(disk.is_set())})())
    threading.Timer(0.05, disk.set).start()
    step(session)
    assert shown == [True] and tabletop.load(session.autosave.path).played() >= 2


def test_a_save_encodes_only_the_latest_steps_and_is_whole_after_undos(session, monkeypatch):
    counts, take = [], save_file.Encoder.take
    with monkeypatch.context() as counting:
        counting.setattr(
            save_file.Encoder,
            "take",
            lambda self, save, kept=0: counts.append(len(save.steps)) or take(self, save, kept),
        )
        for number in range(40):
            step(session)
            if number % 7 == 6:
                session.jump_to(session.match.rewound(session.match.played() - 3))
        session.finish_saving()
    loaded = tabletop.load(session.autosave.path)
    save = save_file.read(session.autosave.path)
    assert max(counts) == 2 and save.checksum == save.history_checksum()
    assert (loaded.notices, loaded.past().timeline.snapshots) == ((), session.match.past().timeline.snapshots)
