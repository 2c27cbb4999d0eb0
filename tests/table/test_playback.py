"""What is on show catches up with the game, one event at a time."""

from types import SimpleNamespace

import pytest

from tabletop.core.game import Event
from tabletop.table.playback import Playback
from tabletop.ui.animation import Steps


class Counted(Event, frozen=True):
    to: int


class Fanfare(Event, frozen=True):
    pass


class Counting(Playback[int]):
    """Its view is one number."""

    usual_seconds = 1

    def queue_event(self, event):
        if isinstance(event, Fanfare):
            self.queue_hold_up(event)
        else:
            self.queue_change(lambda: setattr(self, "shown", event.to), self.seconds_for(event), f"Now {event.to}.")


@pytest.fixture
def log():
    return []


@pytest.fixture
def playback(log):
    return Counting(SimpleNamespace(log=lambda: tuple(log)), Steps(), 0, lambda seconds: None)


def test_events_are_shown_and_announced_in_turn_while_the_game_is_already_ahead(playback):
    playback.play(9, [Counted(1), Counted(2)])
    seen = [(playback.shown, playback.headline)]
    while playback.steps.busy:
        playback.steps.advance(0.75)
        seen.append((playback.shown, playback.headline))
        assert playback.latest == 9
    assert seen == [(0, ""), (1, "Now 1."), (2, "Now 2."), (9, "")]


def test_the_log_tells_nothing_early_even_when_two_actions_are_queued(playback, log):
    for number in (1, 2):
        log.append(number)
        playback.play(number, [Counted(number)])
    logs = []
    for seconds in (0.5, 1, 1):
        playback.steps.advance(seconds)
        logs.append(playback.log)
    assert logs == [(), (1,), (1, 2)]


def test_skipping_stops_at_what_is_held_up_until_someone_carries_on(playback):
    playback.play(5, [Fanfare(), Counted(5)])
    playback.steps.skip()
    assert (playback.held_up, playback.shown) == (Fanfare(), 0)
    playback.carry_on()
    playback.steps.skip()
    assert (playback.held_up, playback.shown, playback.steps.busy) == (None, 5, False)


def test_a_jump_drops_the_news_and_what_is_held_up(playback, log):
    playback.play(5, [Counted(5), Fanfare()])
    playback.steps.skip()
    log.append("taken back")
    playback.steps.clear()
    playback.jump(3)
    assert (playback.shown, playback.latest, playback.headline, playback.held_up) == (3, 3, "", None)
    assert playback.log == ("taken back",)
