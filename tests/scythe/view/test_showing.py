"""What is seen and heard while events play."""

from tabletop.core.seating import Seat
from tabletop.core.simulation import choose
from tabletop.scythe.rules.content.hexes import name_of
from tabletop.scythe.view.board.pieces import Staging, pieces_of
from tabletop.table.rebuild_queue import RebuildQueue
from tests.scythe.rules.europa import sit
from tests.scythe.view.at_the_table import ADA, BO, late_game


def test_changed_parts_are_rebuilt_one_at_a_time_unless_hurried():
    parts = RebuildQueue()

    def shown(value):
        values = [parts.part(key, lambda: None, value).made_from for key in "abc"]
        parts.rest()
        return values

    assert shown(1) == [1, 1, 1] and not parts.allow_one()
    assert shown(2) == [1, 1, 1] and parts.allow_one()
    assert shown(2) == [2, 1, 1]
    assert shown(2) == [2, 1, 1] and parts.allow_one()
    parts.hurry()
    assert shown(2) == [2, 2, 2] and not parts.allow_one()


def test_the_panels_that_were_kept_look_as_if_they_were_built_afresh(seat):
    group = seat(late_game(), *[Seat()] * 5)
    group.player.app.change_settings(pace=1.0)
    table, window = group.table, group.player.window
    for _action in range(14):
        if group.player.controls("Go on"):
            group.press("space")
        asked = group.match.to_act()[0]
        table.host.act(asked, choose(group.match, asked, "easy"))
        group.settle()
        kept = group.player.pixels()
        table.parts, table._by_identity = RebuildQueue(), {}
        table.refresh()
        window.frame()
        assert kept == group.player.pixels(), group.played()


def test_pieces_and_coins_are_heard_but_not_an_undo(seat, heard):
    group = seat(sit("saxony", "nordic")[0].match, ADA, BO)
    group.touch("use", "move", "move")
    assert heard == []
    group.drag("worker", "b7", "c7")
    assert heard == ["piece"]
    group.press("ctrl+z")
    group.press("ctrl+z")
    assert group.played() == [] and heard == ["piece"]
    group.touch("use", "move", "coins")
    assert heard == ["piece", "coin"]


def test_a_blind_bid_is_silent(seat, heard):
    saxony, nordic = sit("saxony", "nordic")
    nordic.put(character="f5")
    group = seat(saxony.put(character="f4").moves("move character f4 f5, skip").match, ADA, BO)
    group.press("1", "w", "return", "0")
    assert heard == []
    group.press("return")
    assert heard == ["cannon"]


def test_a_unit_dragged_two_hexes_takes_the_way_that_was_advised(seat):
    saxony, _nordic = sit("saxony", "nordic")
    group = seat(saxony.put(speed="g3").moves().match, ADA, BO)
    for way in ("b7", "b8"):
        group.table.suggest(0, [f"move character a8 {way}", "onward c7"])
        group.drag("character", "a8", "c7")
        assert group.played() == [f"move character a8 {way}", "onward c7"]
        group.press("ctrl+z")


def test_two_mechs_on_a_hex_wear_their_number():
    saxony, _polania = sit("saxony", "polania")
    saxony.put(riverwalk="f4", speed="f4", disarm="f5", workers="g3 g3")
    ids = [piece.id for piece in pieces_of(saxony.position, Staging())]
    assert [name_of(id[1]) for id in ids if id[0] == "count"] == ["f4"]
