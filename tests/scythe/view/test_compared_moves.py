"""The move played and the better one, drawn together in a review."""

import dataclasses
from types import SimpleNamespace

import pytest

import tabletop
from tabletop.core.coach import Verdict
from tabletop.core.seating import Seating
from tabletop.scythe.bots.coaching import coach
from tabletop.scythe.rules.content.hexes import named
from tabletop.scythe.view import assets
from tabletop.scythe.view.panels.clickable_parts import Compared
from tabletop.ui.widgets.layout import Spacer
from tests.scythe.view.at_the_table import ADA, COMPUTER

PLAYED = "choose move", "use move", "move character a8 b7", "skip", "end"
BETTER = "choose trade", "use resources", "gain oil b8", "gain oil b8", "end"


@pytest.fixture
def reviewer(launch):
    def judge(view, played, seed):
        verdict = Verdict(0.1, "walk", "trade", "Mind the village at c7.", PLAYED, BETTER)
        return verdict if tuple(played) == PLAYED else None

    match = tabletop.new_game("scythe", 0, factions=("saxony", "nordic"), mats=("industrial", "mechanical"))
    for action in PLAYED:
        match.apply(0, action)
    match.game = dataclasses.replace(match.game, coach=lambda: SimpleNamespace(judge=judge, prospects=coach.prospects))
    match.seating = Seating((ADA, COMPUTER))
    player = launch(size=(1280, 720))
    player.app.sit_down(match, None)
    player.app.host.open_review()
    player.settle()
    player.click("The costliest decision")
    player.settle()
    return player


def drawn(player, kind):
    pieces = player.scene._sprite_layer.sprites
    return {name[1:] for name in pieces if isinstance(name, tuple) and name[0] == kind}


def test_both_moves_are_on_the_map_with_their_hexes_named_and_on_the_mat(reviewer):
    assert drawn(reviewer, "compared step") == {(False, named("a8"), named("b7"))}
    assert drawn(reviewer, "compared hex") == {(False, named("b7")), (True, named("b8"))}
    assert drawn(reviewer, "compared name") == {(named("b7"),), (named("b8"),)}
    sections = [one for one in reviewer.window.top.widgets if isinstance(one, Compared) and one.has_labels]
    assert sorted((one.is_played, one.is_better) for one in sections) == [(False, True), (True, False)]
    assert all(one.label() for one in sections)


def test_the_labels_on_the_map_follow_the_language(reviewer):
    english = assets.label_of_move(is_better=True)
    reviewer.window.change_language("de")
    reviewer.settle()
    label = reviewer.scene._sprite_layer.sprites["compared label", True].piece
    assert label.picture is assets.label_of_move(is_better=True) is not english


def test_a_section_that_both_moves_chose_has_no_label():
    assert Compared(Spacer(), is_played=True, is_better=True, has_labels=True).label() is None


def test_pointing_at_a_reason_lights_the_hex_that_it_names(reviewer):
    reason = next(one for one in reviewer.window.top.widgets if "village at c7" in getattr(one, "text", ""))
    reviewer.move(reason.rect.center)
    reviewer.settle()
    assert drawn(reviewer, "pointed") == {(named("c7"),)}
