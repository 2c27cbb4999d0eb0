import pytest

from tabletop.core.seating import Seat
from tests.toy import RACE


@pytest.fixture
def seated(launch):
    """`seated("person", "normal")` starts a race with a person and a bot of that level."""

    def seated(*kinds, game=RACE, options=None, **details):
        player = launch([game], **details)
        seats = [Seat(bot=None if kind == "person" else kind) for kind in kinds]
        player.app.start(game, {"players": len(kinds), **(options or {})}, seats)
        player.settle()
        return player

    return seated
