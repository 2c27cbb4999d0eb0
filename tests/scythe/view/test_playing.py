"""Whole games through input events, and the screen late in one."""

import pytest

import tabletop
from tabletop.core.seating import Seat
from tabletop.scythe.view.board import pieces
from tabletop.scythe.view.panels.cost_icons import CostIcon
from tabletop.ui.widgets.labels import Picture
from tests.scythe.rules.europa import sit
from tests.scythe.view.at_the_table import ADA, BO, COMPUTER, late_game


def test_two_people_and_the_computer_play_to_the_last_coin(seat):
    group = seat(tabletop.new_game("scythe", seed=3, players=3), ADA, BO, COMPUTER)
    asked = set()
    while group.match.to_act() or group.player.controls("Go on"):
        if (kind := group.match.view().to_dict()["decision"]) not in asked:
            asked.add(kind)
            assert group.player.faults() == []
        group.take_a_step()
    assert asked >= {"move", "produce", "resources", "upgrade", "deploy", "enlist", "encounter", "bid"}
    result, texts = group.match.result(), group.player.texts()
    assert f"{group.table.name_of(result.winners[0])} wins" in texts and set(map(str, result.scores)) <= set(texts)
    assert group.player.faults() == []
    group.click("Rematch")
    assert group.position.round() == 1


@pytest.mark.parametrize("text_size", [1, 1.25, 1.5, 2])
def test_a_late_five_player_game_fits_the_smallest_window(seat, text_size):
    people = [Seat(name) for name in ("Marguerite-Anne de la Tour", "山田太郎", "Cy", "Di", "Ed")]
    group = seat(late_game(), *people, text_size=text_size)
    app = group.player.app
    app.change_settings(switches=app.settings.now.switched("scythe", "score", True))
    for other in range(5):
        group.touch("player", other)
        assert group.player.faults() == []


def test_every_icon_has_a_tooltip(seat):
    group = seat(late_game(), ADA, BO, *[COMPUTER] * 3)
    icons = [widget for widget in group.table.widgets if isinstance(widget, Picture | CostIcon)]
    bare = [icon for icon in icons if not any(outer.tip() for outer in group.table.lineage(icon))]
    assert len(icons) > 80 and [getattr(icon, "source", None) for icon in bare] == []


def test_a_hex_with_everything_on_it_shows_each_count_uncovered(seat):
    saxony, _nordic = sit("saxony", "nordic")
    saxony.put(
        character="f7",
        mill="f7",
        workers="f7 " * 8,
        **dict.fromkeys(("riverwalk", "underpass", "disarm", "speed"), "f7"),
    )
    group = seat(saxony.stock("f7", oil=12, metal=3, wood=4, food=5).has(stars=("mechs", "workers")).match, ADA, BO)
    counts = [
        sprite.rect
        for sprite in group.player.scene._sprite_layer.sprites.values()
        if sprite.piece.layer == pieces.COUNTS
    ]
    assert len(counts) == 6 and min(rect.height for rect in counts) >= 14
    assert all(len(rect.inflate(-3, -3).collidelistall(counts)) == 1 for rect in counts)
    group.touch("use", "move", "move")
    assert len({group.grip(piece, "f7") for piece in ("character", "mech", "worker")}) == 3
