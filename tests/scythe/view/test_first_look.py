"""Each person is shown their objectives as the game begins."""

import tabletop
from tabletop.core.seating import Seating
from tests import pseudo_language
from tests.every_size import check_at_every_size
from tests.scythe.view.at_the_table import ADA, BO, COMPUTER
from tests.table.pretend_phones import PretendPhones


def begin(launch, *seats, **options):
    player = launch(size=(1280, 720))
    player.app.change_settings(pace=4.0)
    match = tabletop.new_game("scythe", seed=4, players=len(seats), **options)
    match.seating = Seating(seats)
    pseudo_language.typed.update(seat.name for seat in seats if seat.name)
    player.app.sit_down(match, None)
    player.settle()
    return player, match


def titles(match, seat):
    view = match.view(seat)
    return {view.position.level.objectives[card].title for card in view.objectives}


def test_someone_alone_sees_them_before_the_computer_plays_and_not_on_continuing(launch):
    player, match = begin(launch, ADA, COMPUTER, mats=("agricultural", "industrial"))
    assert titles(match, 0) | {"Your objectives"} <= set(player.texts()) and not match.played()
    check_at_every_size(player, "scythe-first-look")
    player.press("return")
    player.settle()
    assert player.window.top is player.app.host.table and match.played()
    player.app.host.session.finish_saving()
    player.app.resume(player.app.host.path)
    player.settle()
    assert player.window.top is player.app.host.table


def test_in_company_each_looks_behind_the_cover_in_the_order_of_play(launch):
    player, match = begin(launch, ADA, BO, mats=("agricultural", "industrial"))
    for seat, name in ((1, "Bo"), (0, "Ada")):
        assert player.sees(f"Only {name} may look") and not any(map(player.sees, titles(match, 0) | titles(match, 1)))
        player.click("Show until I hide it")
        player.settle()
        assert titles(match, seat) <= set(player.texts()) and not any(map(player.sees, titles(match, 1 - seat)))
        if seat:
            check_at_every_size(player, "scythe-first-cover")
        player.click("Done")
        player.settle()
    assert player.window.top is player.app.host.table


def test_someone_who_takes_a_phone_needs_no_cover(launch):
    player, _match = begin(launch, ADA, BO, mats=("agricultural", "industrial"))
    PretendPhones(player).join(1)
    player.settle()
    assert player.sees("Only Ada may look")
    player.click("Done")
    player.settle()
    assert player.window.top is player.app.host.table


def test_after_an_auction_they_come_once_its_result_has_been_read(launch):
    player, match = begin(launch, ADA, BO, auction=True)
    host = player.app.host
    for pair in match.view().position.players:
        assert player.window.top is host.table
        host.act(match.to_act()[0], f"claim {pair.faction} 0")
        player.settle()
    player.click("Go on")
    player.settle()
    player.click("Show until I hide it")
    assert titles(match, match.to_act()[0]) <= set(player.texts())


def test_all_the_looks_can_be_skipped(launch):
    player, _match = begin(launch, ADA, BO)
    check_at_every_size(player, "scythe-first-cover-closed")
    player.click("Skip all")
    player.settle()
    assert player.window.top is player.app.host.table
