"""The counter across which two outlaws trade."""

import pytest

from tabletop.robin_hood.rules.actions import Deed, Verb
from tests.robin_hood.rules.glade import MARIAN, ROBIN
from tests.robin_hood.view.at_the_table import Outlaw, Sherwood


@pytest.mark.parametrize("text_size", [1, 2])
def test_nothing_shifts_under_the_pointer_and_no_click_has_to_wait(text_size):
    band = Sherwood(players=2).equip(ROBIN, "fur", "bow", "fur").equip(MARIAN, "axe").place(MARIAN, 96, 352)
    match = band.act(ROBIN, (80, 352)).read_on().do("trade marian").match
    player = Outlaw.sits_down_to(match, size=(1280, 720), text_size=text_size)
    bow, fur, axe = (
        player.table.find(deed).rect.center
        for deed in (Deed(Verb.GIVE, "bow"), Deed(Verb.GIVE, "fur"), Deed(Verb.TAKE, "axe"))
    )
    end = player.control("End the turn").rect.center
    for pixel in (bow, bow, axe, fur, fur, end):  # the second click on the bow meets an empty place
        player.click_at(pixel)
    assert (band.outlaw(ROBIN).items, band.outlaw(MARIAN).items) == (("axe",), ("bow", "fur", "fur"))
    assert band.position.turn is None
