import pytest

from tests.scythe.view.at_the_table import Group


@pytest.fixture
def seat(launch):
    """`seat(match, ADA, COMPUTER)` lays the table in the smallest window."""

    def seat(match, *seats, **window):
        player = launch(**{"size": (1280, 720), **window})
        player.app.change_settings(pace=4.0)
        return Group(player, match, *seats)

    return seat
