"""The log's lines, the replay of a turn, and hexes that light as they are named."""

import shutil
from functools import cache

import pygame
import pytest

import tabletop
from tabletop.core.seating import Seat, Seating
from tabletop.core.simulation import choose
from tabletop.scythe.paint import layout
from tabletop.scythe.rules import events
from tabletop.scythe.rules.content.hexes import name_of, named
from tabletop.scythe.view import assets
from tabletop.scythe.view.board.trails import paint_trails
from tabletop.scythe.view.log import summary
from tabletop.scythe.view.log.summary import Kind
from tabletop.scythe.view.log.turn_line import TurnLine
from tabletop.scythe.view.log.turn_list import TurnEntry
from tabletop.scythe.view.log.wording import hexes_named_in
from tabletop.ui.scene.camera import Camera
from tabletop.ui.widgets.labels import Label, Paragraph
from tests.controllers import Controller
from tests.every_size import PACKED, check_at_every_size
from tests.fixtures import FORMAT_1
from tests.player import AWKWARD_NAMES
from tests.scythe.rules.europa import sit
from tests.scythe.view.at_the_table import ADA, BO, COMPUTER, Group


class Recorded(Group):
    """At a match that keeps its history."""

    def __init__(self, player, match, *seats):
        self.player, match = player, match.copy()
        match.seating = Seating(seats)
        player.app.sit_down(match, None)
        self.settle()


@cache
def seven_players():
    match = tabletop.new_game("scythe", seed=5, players=7)
    while match.state.rounds() < 5 or match.to_act() != (0,):
        match.apply(match.to_act()[0], choose(match, match.to_act()[0], "easy"))
    return match


def entries(player):
    return [widget for widget in player.window.top.widgets if isinstance(widget, TurnEntry)]


def a_move(player):
    return next(one for one in reversed(entries(player)) if any(type(e) is events.Moved for e in one.turn.events))


def sprites(player):
    return {name: one.piece.at for name, one in player.scene._sprite_layer.sprites.items() if not one.leaving}


def first_place(player, entry, move):
    """Where the replay of that turn first shows the unit."""
    player.click_on(entry)
    while not player.app.host.table.board.is_in_the_past:
        player.window.step()
    return layout.hex_at(sprites(player)[move.seat, move.unit])


def pointed(player):
    return {name_of(name[1]) for name in sprites(player) if isinstance(name, tuple) and name[0] == "pointed"}


def act(group, *actions):
    for action in actions:
        assert group.table.host.act(group.match.to_act()[0], action) is None
        group.settle()
        if group.player.controls("Go on"):
            group.press("space")


def chips(group):
    director = group.table.director
    found = summary.chips_of(director.turns.latest(1)[0], director.wording.faction_of)
    return [(chip.kind, *stems(chip.pictures), chip.words, *stems(chip.pictures_after)) for chip in found]


def stems(pictures):
    return [name.split("/")[-1][:-5] for name in pictures]


def raid():
    saxony, polania = sit("saxony", "polania")
    saxony.put(character="f4").has(power=7, popularity=5)
    polania.put(character="f5", workers="f5 d4").has(power=5)
    return saxony.match


RAID = "choose move", "use move", "move character f4 f5", "skip", "bid 3", "bid 0"


def test_a_combat_its_cost_and_its_star_stand_out_and_people_are_named(seat):
    group = seat(raid(), ADA, BO)
    act(group, *RAID)
    assert chips(group) == [
        (Kind.ACTION, "Move"),
        (Kind.GAIN, "character", ""),
        (Kind.COMBAT, "combat", "beat", "emblem-polania"),
        (Kind.LOSS, "popularity", "−1"),
        (Kind.STAR, "star", "1"),
    ]
    assert "Ada (Saxony) attacks Bo (Polania) on the Factory." in group.table.host.log()
    group.player.click_on(entries(group.player)[-1])
    group.settle()
    assert {"Ada (Saxony) chooses Move.", "Ada attacks Bo (Polania) on the Factory."} < set(group.player.texts())


def test_a_defender_who_wins_is_shown_beside_the_star(seat):
    group = seat(raid(), ADA, BO)
    act(group, *RAID[:4], "bid 0", "bid 1")
    assert chips(group)[2:] == [
        (Kind.COMBAT, "combat", "lost to", "emblem-polania"),
        (Kind.STAR, "emblem-polania", "star", "1"),
    ]


def test_a_crowded_line_gives_up_routine_first(seat):
    group = seat(raid(), Seat(AWKWARD_NAMES[0]), BO, text_size=1.5)
    act(group, *RAID)
    (line,) = (widget for widget in group.table.widgets if isinstance(widget, TurnLine))
    assert [chip.kind for chip in line.shown if chip.kind.stands_out] == [Kind.COMBAT, Kind.LOSS, Kind.STAR]
    assert Kind.GAIN not in [chip.kind for chip in line.shown] and group.player.faults() == []


def test_a_round_of_seven_is_in_sight_and_every_part_of_the_log_fits(seat):
    group = seat(seven_players(), *map(Seat, [*AWKWARD_NAMES, "Ada", "Bo"]), kind=Recorded)
    player = group.player
    for entry in entries(player)[-7:]:
        corners = entry.rect.move(9, 1).topleft, entry.rect.move(9, -1).bottomleft
        assert all(entry in group.table.root.under(corner) for corner in corners)
    assert len({entry.turn.seat for entry in entries(player)[-7:]}) == 7
    player.click_on(a_move(player))
    for text_size in (2, 1.5, 1):
        player.window.text_size = text_size
        player.window.step()
        assert player.sees("Replay of round") and player.faults() == []
    group.press("escape", "l", "return")
    check_at_every_size(player, "scythe-whole-log", PACKED)


def test_a_replay_shows_the_past_changes_nothing_and_ends_by_itself(seat):
    group = seat(seven_players(), ADA, *[COMPUTER] * 6, kind=Recorded)
    player, snapshot, present = group.player, group.match.state.snapshot(), sprites(group.player)
    entry = a_move(player)
    move = next(event for event in entry.turn.events if isinstance(event, events.Moved))
    assert first_place(player, entry, move) == move.origin
    assert player.sees("Replay of round") and group.table.busy
    group.settle()
    assert not player.sees("Replay of round") and not group.table.busy
    player.move((1, 1))
    assert sprites(player) == present and group.match.state.snapshot() == snapshot
    assert group.match.played() == seven_players().played()


def test_a_replay_can_be_read_at_the_swiftest_pace(seat):
    group = seat(raid(), ADA, BO)
    act(group, "choose bolster", "use power")
    group.player.app.change_settings(pace=4.0)
    group.player.click_on(entries(group.player)[-1])
    for _ in range(20):
        group.table.tick(0.1)
    assert group.table.log.replay.turn


@pytest.mark.parametrize("gesture", ["click", "wheel", "space", "escape", "return"])
def test_any_input_ends_a_replay_and_does_nothing_else(seat, gesture):
    group = seat(raid(), ADA, BO)
    act(group, "choose bolster", "use power")
    player, played = group.player, group.played()
    end_turn = player.control("End turn").rect.center
    player.click_on(entries(player)[-1])
    assert player.sees("Replay of round")
    {"click": lambda: player.click_at(end_turn), "wheel": lambda: player.wheel(end_turn, 1)}.get(
        gesture, lambda: player.press(gesture)
    )()
    assert not player.sees("Replay of round") and player.window.top is group.table and group.played() == played


def test_keys_and_a_controller_replay_from_the_whole_log(seat):
    group = seat(seven_players(), ADA, *[COMPUTER] * 6, kind=Recorded)
    player, replay = group.player, group.table.log.replay
    player.press("l", "up", "return")
    assert replay.turn is entries(player)[-2].turn
    player.press("left")
    assert replay.turn is None and entries(player)[0].turn.number == 0
    player.press("escape")
    pad = Controller(player)
    pad.press("start")
    player.click("The log")
    pad.press("dpup")
    while not isinstance(player.window.top.find(player.window.top.focus), TurnEntry):
        pad.press("dpup")
    pad.press("a")
    assert replay.turn
    pad.press("b")
    assert replay.turn is None and entries(player)
    pad.press("b")
    assert player.window.top is group.table
    pad.unplug()


def test_undo_takes_lines_back_and_leaves_the_others_alone(seat):
    group = seat(raid(), ADA, COMPUTER)
    group.touch("use", "bolster", "power")
    group.click("End turn")
    before = [entry.turn for entry in entries(group.player)]
    group.touch("use", "move", "coins")
    assert len(entries(group.player)) == len(before) + 1
    group.press("ctrl+z")
    assert [entry.turn for entry in entries(group.player)] == before
    group.player.click_on(entries(group.player)[0])
    assert group.player.sees("Replay of round 1: Ada (Saxony)")


@pytest.mark.parametrize("in_review", [False, True])
def test_a_save_of_release_1_replays(launch, tmp_path, in_review):
    path = shutil.copy(FORMAT_1 / "saves" / "scythe.json", tmp_path / "game.json")
    player = launch(size=(1280, 720))
    (player.app.reviews.open_save if in_review else player.app.resume)(path)
    player.window.chore = None  # so that neither the computer nor the coach works
    player.settle()
    host = player.app.host
    if in_review:
        host.go_to(host.review.moments[-2])
        player.settle()
        player.press("l")
    entry, played = a_move(player), host.match.played()
    move = next(event for event in entry.turn.events if isinstance(event, events.Moved))
    assert first_place(player, entry, move) == move.origin
    player.settle()
    assert host.match.played() == played and not host.table.busy


def test_neither_the_log_nor_a_replay_tells_which_trap_was_laid(seat):
    def seen(penalty):
        group = seat(sit("togawa", "saxony")[0].match, ADA, BO)
        act(group, "choose move", "use move", "move character h8 h7", f"lay {penalty}")
        assert (Kind.GROWTH, "trap-armed", "") in chips(group)
        group.player.click_on(entries(group.player)[-1])
        screens = []
        while group.table.log.replay.turn:
            group.player.window.clock.sleep(0.1)
            group.player.window.frame()
            screens.append(hash(group.player.pixels()))
        return screens

    assert seen("coins") == seen("cards")


def test_a_sprung_trap_is_heard_and_its_loss_is_on_the_line(seat, heard):
    togawa, saxony = sit("togawa", "saxony")
    saxony.put(character="g7").has(hand=(2, 3, 4))
    togawa.put(workers="g8 g8").moves("move character h8 h7, lay cards")
    togawa.put(character="h8")
    saxony.begins()
    group = seat(togawa.match, ADA, BO)
    act(group, "choose move", "use move", "move character g7 h7")
    assert chips(group)[2:] == [(Kind.COMBAT, "trap-cards", ""), (Kind.LOSS, "cards", "−2")] and "clash" in heard


def test_a_gift_is_on_the_line_of_its_turn(seat, heard):
    group = seat(raid(), ADA, BO)
    act(group, "give 2 polania")
    assert chips(group) == [(Kind.GIFT, "coins", "emblem-polania", "2")] and heard == ["coin"]


def test_the_auction_is_one_line_and_its_bidders_go_by_their_own_names(seat):
    match = tabletop.new_game("scythe", seed=1, players=2, auction=True)
    first = match.to_act()[0]
    while match.state.play.position.tasks[0].kind == "auction":
        match.apply(match.to_act()[0], next(one for one in match.legal_actions(match.to_act()[0]) if one.price == 0))
    group = seat(match, ADA, BO, kind=Recorded)
    (entry,) = entries(group.player)
    group.player.click_on(entry)
    assert group.player.sees(f"{(ADA, BO)[first].name} bids 0 for") and group.table.log.replay.turn is None


def test_a_hex_lights_while_its_name_is_pointed_at(seat):
    group = seat(raid(), ADA, COMPUTER)
    player = group.player
    act(group, "choose move", "use move", "move worker b7 c7", "move worker b8 b7")
    player.move(entries(player)[-1].rect.center)
    assert pointed(player) == {"b7", "c7"}
    player.click_on(entries(player)[-1])
    group.settle()

    def naming(words):
        return next(one for one in group.table.widgets if isinstance(one, Label | Paragraph) and words in one.text)

    player.move(naming("at c7").rect.center)
    assert pointed(player) == {"c7"}
    player.move((1, 1))
    assert pointed(player) == set()


def test_hexes_are_found_in_any_script_and_only_on_the_map():
    board = raid().state.play.position.level.map
    found = hexes_named_in("森(c6)からd6へ, then the Factory; not a1, b77 or abc5", board)
    assert found == [named("c6"), named("d6"), named("f5")]


@pytest.mark.parametrize("faction", assets.COLOURS)
def test_an_arrow_has_its_colour_and_both_a_light_and_a_dark_border(faction):
    camera, surface = Camera((0, 0, *layout.SIZE), board=layout.PLAYED), pygame.Surface((770, 520))
    camera.resize(surface.get_rect())
    surface.fill("#808080")
    paint_trails(surface, camera, [(faction, named("e5"), named("f5"))])
    x, y = map(round, camera.to_screen(layout.centre(named("e5"))))
    across = [surface.get_at((x + 30, y + down)) for down in range(-10, 11)]
    assert across.count(pygame.Color(assets.COLOURS[faction])) >= 4
    assert max(shade.grayscale().r for shade in across) > 200 > 50 > min(shade.grayscale().r for shade in across)
