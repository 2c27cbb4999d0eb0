"""The three item parchments."""

from tabletop.robin_hood.rules.schema.items import ITEMS
from tests.player import words_in
from tests.robin_hood.rules.glade import MARIAN, ROBIN
from tests.robin_hood.view.at_the_table import Outlaw, Sherwood


def entry_of(player, name):
    return min(
        (words for one in player.window.top.widgets if name in (words := words_in(one))[:1] and words[1:]), key=len
    )


def test_they_show_every_item_with_its_owners_but_no_quest_item_before_it_has_come_to_light():
    band = Sherwood(players=2).equip(ROBIN, "axe", "rope")
    found, *secret = band.play.level.adventure.items
    band.equip(MARIAN, "rope", found.id).position.quest_items = (found,)
    player = Outlaw.sits_down_to(band.match, size=(1280, 720))
    player.click("Items")
    assert all(player.sees(item.name) and item.use in player.texts() for item in ITEMS.values())
    assert entry_of(player, "Rope")[2:] == ["Robin Hood", "Maid Marian"] and entry_of(player, "Horn")[2:] == []
    assert entry_of(player, found.name)[-1] == "Maid Marian"
    assert secret and not {item.name for item in secret} & set(player.texts())
    player.press("i")
    assert player.window.top is player.table


def test_a_swap_is_made_on_them_at_a_merchants():
    band = Sherwood(players=2).equip(ROBIN, "fur", "gold")
    band.beside(ROBIN, "pedlar").turn(ROBIN).read_on().do("stay").read_on().do("explore pedlar")
    player = Outlaw.sits_down_to(band.match, size=(1280, 720))
    player.app.host.session.autosave = None
    player.click("See the wares")
    player.click("Fur")
    player.press("2")
    assert band.outlaw(ROBIN).items == ("gold", "sword") and player.window.top is player.table
