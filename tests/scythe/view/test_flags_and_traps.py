"""Flags and traps at the table. An armed trap's penalty is shown to Togawa, and to nobody else."""

import pytest

import tabletop
from tabletop.scythe.decisions import glossary
from tabletop.scythe.rules.content.hexes import named
from tests.every_size import PACKED, check_at_every_size
from tests.scythe.rules.europa import sit
from tests.scythe.view.at_the_table import ADA, BO, COMPUTER
from tests.table.pretend_phones import PretendPhones


def about_to_lay():
    """Togawa's character has come to g6, and Saxony's stands a tunnel away."""
    togawa, saxony = sit("togawa", "saxony")
    saxony.put(character="e7")
    return togawa.put(character="g7").moves("move character g7 g6"), saxony


def with_a_trap(penalty):
    """It lies alone on g6, and it is Saxony's turn."""
    togawa, saxony = about_to_lay()
    togawa.play(f"lay {penalty}").finishes().put(character="h7")
    return saxony.match


def screen(group):
    group.player.move((1, 1))
    group.settle()
    return group.player.pixels()


def tooltip(group, hex):
    group.player.move(group.pixel_of(hex))
    return group.player.scene.tip()


def test_albion_plants_a_flag_with_one_click_and_is_told_what_it_is_worth(seat):
    albion = sit("albion", "saxony")[0].moves("move character f1 f2")
    group = seat(albion.match, ADA, COMPUTER)
    assert group.player.sees("Beside the base a flag scores nothing")
    check_at_every_size(group.player, "scythe-flag", PACKED)
    group.click("Plant a flag")
    assert group.position.players[0].flags == (named("f2"),) and "A flag." in tooltip(group, "f2")


def test_someone_alone_lays_a_trap_under_the_prompt_and_sees_its_penalty_on_the_map(seat):
    group = seat(about_to_lay()[0].match, ADA, COMPUTER)
    check_at_every_size(group.player, "scythe-trap", PACKED)
    group.touch("trap", "power")
    assert group.played() == ["lay power"] and "The power trap, armed." in tooltip(group, "g6")
    assert ("penalty", named("g6")) in group._sprites()


def test_in_company_a_trap_is_laid_behind_the_cover_and_leaves_no_trace_not_even_the_pointers(seat):
    def lay(penalty):
        group = seat(about_to_lay()[0].match, ADA, BO)
        shared = [screen(group)]
        group.click("Choose a trap")
        shared.append(screen(group))
        group.look()
        group.touch("trap", penalty)
        button = group.player.control("Lay it").rect.copy()
        group.click("Lay it")
        shared += [button, tooltip(group, "g6"), screen(group)]
        assert group.played() == [f"lay {penalty}"]
        group.press("o")
        group.look()
        assert group.player.sees("Armed on the")
        private = screen(group)
        group.click("Done")
        shared.append(screen(group))
        group.player.window.close()
        return shared, private

    (shared, private), (other_shared, other_private) = lay("coins"), lay("cards")
    assert [one == two for one, two in zip(shared, other_shared, strict=True)] == [True] * 6
    assert private != other_private


def test_the_cover_for_a_trap_is_readable(seat):
    group = seat(about_to_lay()[0].match, ADA, BO)
    group.press("space")
    group.look()
    group.touch("trap", "power")
    check_at_every_size(group.player, "scythe-trap-cover", PACKED)


@pytest.mark.parametrize("togawa", [ADA, COMPUTER], ids=["a person's", "the computer's"])
def test_a_rival_sees_the_same_map_mats_and_cover_whatever_the_trap(seat, togawa):
    def seen(penalty):
        group = seat(with_a_trap(penalty), togawa, BO)
        screens = [tooltip(group, "g6"), screen(group)]
        group.press("m")
        screens.append(screen(group))
        group.press("m")
        if togawa is ADA:
            group.press("o")
            group.look()
            screens.append(screen(group))
        group.player.window.close()
        return screens

    assert all(one == two for one, two in zip(seen("coins"), seen("popularity"), strict=True))


def test_a_trap_that_is_laid_from_a_phone_is_not_offered_on_the_screen(seat):
    group = seat(about_to_lay()[0].match, ADA, BO)
    PretendPhones(group.player).join(0)
    group.settle()
    assert group.player.sees("Choose on your phone.") and not group.buttons("Choose a trap")


def test_a_sprung_trap_is_shown_to_everyone(seat):
    match = with_a_trap("coins")
    for action in ("choose move", "use move", "move character e7 g6"):
        match.apply(1, action)
    assert "The coin trap, sprung." in tooltip(seat(match, ADA, BO), "g6")


@pytest.mark.parametrize(("players", "wayfare", "has_coins"), [(5, "your base", False), (6, "any farm", True)])
def test_wayfare_and_meander_are_explained_as_they_work_with_so_many_players(players, wayfare, has_coins):
    position = tabletop.new_game("scythe", 1, players=players, factions=["polania"]).view(None).position
    assert wayfare in glossary.ability(position, "crimea", "wayfare")
    assert ("3 coins" in glossary.ability(position, "polania", "meander")) == has_coins
    assert ("pays Polania 3 coins" in glossary.place(position, named("d5"))) == has_coins
