"""What a table has kept follows a change of language."""

import pytest

from tabletop.core.i18n import _
from tabletop.core.seating import Seat, Seating
from tabletop.robin_hood.view.board import tile_pictures
from tests.robin_hood.rules.glade import ROBIN
from tests.robin_hood.view.at_the_table import Outlaw, Sherwood


def test_the_boards_ribbons_and_tooltips_and_the_red_discs_note(monkeypatch):
    band = Sherwood()
    player = Outlaw.sits_down_to(band.match, size=(1280, 720))
    player.table.show(band.draw("red", "").match.view(), band.match.last.events)
    player.settle()
    ribbon, lettered = tile_pictures.ribbon, []
    monkeypatch.setattr(tile_pictures, "ribbon", lambda words: lettered.append(words) or ribbon(words))
    player.window.change_language("de")
    player.settle()
    tooltips = {piece.tooltip for piece in player.table.board._pieces}
    assert "Die Mühle" in lettered and "Der Hausierer" in tooltips and "The pedlar" not in tooltips
    assert player.table.director.threat.aloud.startswith("Die Hoffnung sinkt")


@pytest.mark.parametrize("text_size", [1, 1.25])
def test_a_full_band_with_companions_keeps_one_button_for_the_log(text_size):
    band = Sherwood(players=4)
    band.match.seating = Seating((Seat(), *[Seat(bot="normal")] * 3))  # which adds the Send button
    player = Outlaw.sits_down_to(band.turn(ROBIN).read_on().match, size=(1280, 720), text_size=text_size)
    for code in ("de", "ja", "en"):
        player.window.change_language(code)
        player.settle()
        assert len(player.controls(_("Log"))) == 1 and not player.faults(), code
