import pygame
import pytest

from tabletop.app import main
from tabletop.core.errors import Mistake
from tabletop.core.match import Match
from tabletop.core.seating import Seat, Seating
from tests.toy import RACE
from tests.toy.rules import game as rules


@pytest.fixture
def match():
    match = Match(RACE, rules.set_up(1, {}))
    match.seating = Seating((Seat(), Seat(bot="normal")))
    match.apply(0, "begin")
    match.apply(0, "step")
    return match


def test_with_no_display_it_says_so(match):
    for start in (main.launch, lambda: main.play(match, None)):
        with pytest.raises(Mistake, match=r"no display.*tabletop shot.*tabletop simulate"):
            start()


def test_a_shot_shows_the_seat_asked_for_and_changes_nothing(match, home, tmp_path):
    (home / "settings.toml").write_text("full_screen = true")
    shots = {}
    for seat in (None, 0, 1):
        main.shot(match, tmp_path / "table.png", (1000, 600), seat)
        shots[seat] = (tmp_path / "table.png").read_bytes()
    assert pygame.image.load(tmp_path / "table.png").size == (1000, 600)
    assert shots[None] == shots[1] != shots[0], "only the first seat has heard a whisper"
    assert match.played() == 2 and [file.name for file in home.iterdir()] == ["settings.toml"]


def test_a_shot_that_cannot_be_written_is_a_mistake(match, tmp_path):
    with pytest.raises(Mistake, match=r"table\.png: cannot be written"):
        main.shot(match, tmp_path / "missing" / "table.png", (640, 360), None)
