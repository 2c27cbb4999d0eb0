import pytest

from tests import pseudo_language
from tests.scythe.view.at_the_table import Group


@pytest.fixture
def seat(launch):
    """`seat(match, ADA, COMPUTER)` lays the table in the smallest window."""

    def seat(match, *seats, kind=Group, **window):
        player = launch(**{"size": (1280, 720), **window})
        player.app.change_settings(pace=4.0)
        pseudo_language.typed.update(one.name for one in seats if one.name)
        return kind(player, match, *seats)

    return seat
