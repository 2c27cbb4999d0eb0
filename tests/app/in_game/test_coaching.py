"""Hints, reviews and the record, through input events."""

from concurrent.futures import Future

import pygame
import pytest

import tabletop
from tabletop.app.in_game.hint_display import HintCover
from tabletop.core import folders
from tabletop.core.coaching import results
from tabletop.core.coaching.review import Review
from tabletop.core.seating import Seat, Seating
from tabletop.core.simulation import choose, play_out
from tabletop.hasha.rules.player_view import Stage
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.session.bot_worker import BotFailure, BotWorker
from tests.player import key_event, words_in
from tests.robin_hood.view.at_the_table import asks, played_until

ME, YOU, EASY = Seat("Mei"), Seat("Jun"), Seat(bot="easy")


def seated(launch, match, *seats, **options):
    player = launch(size=(1280, 720), **options)
    match.seating = Seating(seats)
    player.app.sit_down(match, None)
    player.settle()
    return player


def click(player, *texts):
    for text in texts:
        player.click(text)
        player.settle()


def marks(player):
    return [
        name
        for name in player.scene._sprite_layer.sprites
        if isinstance(name, tuple) and name[0] in ("suggested", "arrow")
    ]


def hasha_at_the_cards(seed=1):
    match = tabletop.new_game("hasha", seed)
    while match.view().stage is not Stage.CARDS:
        match.apply(match.to_act()[0], choose(match, match.to_act()[0], "easy"))
    return match


def finished_hasha(*seats):
    match = tabletop.new_game("hasha", 5)
    play_out(match, ["random", "easy", "easy"])
    match.seating = Seating(seats)
    return match


def test_alone_a_hint_is_drawn_on_the_table_until_it_is_played_and_the_game_counts_as_assisted(launch):
    match = hasha_at_the_cards()
    me = match.to_act()[0]
    player = seated(launch, match, *(ME if seat == me else EASY for seat in range(3)))
    click(player, "Hint")
    hint = match.game.coach().hint(match.view(me), match.bot_seed())
    card = hint.actions[0].split()[1]
    assert player.sees(f"Set the {card}. {hint.reason}") and len(marks(player)) == 1 and not player.faults()
    assert tabletop.load(player.app.host.path).seating.assisted
    player.press(card)
    player.settle()
    assert not marks(player) and not player.controls("Close")


def test_among_rivals_a_hint_stays_behind_the_cover_and_leaves_no_trace(launch):
    player = seated(launch, hasha_at_the_cards(), ME, YOU, Seat("Ren"))
    player.move((0, 0))
    player.settle()
    before, asker = player.pixels(), player.app.host.seats[player.app.host.to_act()[0]].name
    player.press("f2")
    click(player, asker)
    assert isinstance(player.window.top, HintCover) and player.sees(f"Only {asker} may look")
    assert not marks(player) and not player.sees("Set the")
    # Lifted, it looks like the public table, so nothing may keep it open once the hand has let go.
    assert [words_in(control) for control in player.controls()] == [["Hold to peek"], ["Done"]]
    player.send(pygame.KEYDOWN, **key_event("space"))
    assert marks(player) and player.sees("Set the") and not player.faults()
    player.send(pygame.KEYUP, **key_event("space"))
    assert not marks(player) and not player.sees("Set the")
    click(player, "Hold to peek")
    assert not marks(player) and not player.sees("Set the")
    click(player, "Done")
    player.move((0, 0))
    player.settle()
    assert player.pixels() == before


def test_a_scythe_hint_marks_the_mat_and_stays_while_it_is_followed(launch):
    match = tabletop.new_game("scythe", 1, players=2, mats=["industrial", "agricultural"])
    player = seated(launch, match, ME, EASY)
    click(player, "Begin", "Hint")
    host, first = player.app.host, match.game.coach().hint(match.view(0), match.bot_seed()).actions[0]
    assert ("section", first.split()[1]) in host.table.suggested.parts and not player.faults()
    host.act(0, first)
    player.settle()
    assert player.controls("Close")
    player.press("ctrl+z")
    player.settle()
    assert not player.controls("Close") and not host.table.suggested.parts


def test_a_robin_hood_hint_is_an_arrow_to_a_legal_place(launch):
    match = played_until(asks(Question.MOVE))
    player = seated(launch, match, ME, YOU)
    click(player, "Hint")
    assert marks(player) and player.sees("to the arrow’s tip. From there you can explore ") and not player.faults()
    match.apply(match.to_act()[0], match.game.coach().hint(match.view(), 0).actions[0])


def test_a_coach_that_fails_says_so_and_the_game_is_not_assisted(launch):
    class Stuck(BotWorker):
        def ask_for_hint(self, game, view, seed):
            answer = Future()
            answer.set_exception(BotFailure("it fell over"))
            return answer

    player = seated(launch, played_until(asks(Question.MOVE)), ME, YOU, bot_worker=Stuck())
    click(player, "Hint")
    assert player.sees("it fell over") and not player.app.host.match.seating.assisted


def test_rivals_get_no_verdict_until_the_game_is_over():
    over = finished_hasha(ME, YOU, EASY)
    assert {decision.seat for decision in Review(over).decisions()} == {0, 1}
    going_on = Review(over.rewound(over.played() - 3))
    assert not list(going_on.decisions())


def keikoku_with_a_chip_set(launch, *seats):
    match = tabletop.new_game("keikoku", 1)
    match.apply(1, "chip 4")
    player = seated(launch, match, *seats)
    click(player, "Menu", "Review")
    return player


def test_rivals_cannot_try_again_in_a_game_that_is_still_going_on(launch):
    player = keikoku_with_a_chip_set(launch, ME, YOU)
    reviewing = player.app.host
    click(player, "Try again from here")
    assert player.app.host is reviewing and "secrets" in player.control("Try again from here").disabled


@pytest.mark.parametrize("from_the_list", [False, True])
def test_alone_trying_again_in_an_unfinished_game_makes_that_game_assisted(launch, from_the_list):
    match, path = tabletop.new_game("keikoku", 1), folders.saves() / "game.json"
    match.seating = Seating((ME, EASY))
    match.apply(1, "chip 4")
    match.save(path)
    player = launch(size=(1280, 720))
    click(player, *(["Saved games"] if from_the_list else ["Continue", "Menu"]), "Review")
    assert not tabletop.load(path).seating.assisted
    click(player, "Try again from here")
    assert tabletop.load(path).seating.assisted and player.app.host.match.id != match.id


def test_whoever_hands_over_their_seat_keeps_their_review_and_their_entry_in_the_record(launch):
    over = finished_hasha(ME, EASY, EASY)
    player = seated(launch, over.rewound(over.played() - 12), ME, EASY, EASY)
    host = player.app.host
    left_at, lines_before = host.match.played(), len(host.log())
    host.session.hand_over(0, "hard")
    while not host.result():
        host.act(seat := host.to_act()[0], host.match.suggest(seat, "easy"))
    (entry,), _problems = results.read()
    assert (entry.level, entry.assisted, entry.won) == ("easy", True, 0 in host.result().winners)

    player.app.reviews.open_save(host.path)
    player.settle()
    reviewing, handover = player.app.host, "The computer takes over Player 1."
    mine = [decision for decision in Review(over).decisions() if decision.played < left_at]
    assert [one.played for one in reviewing.review.decisions()] == [one.played for one in mine] != []
    reviewing.go_to(0)
    assert reviewing.review.costliest() and reviewing.viewer == 0 and handover not in reviewing.log()
    reviewing.go_to(reviewing.review.moments[-1])
    assert reviewing.log().index(handover) == lines_before
    assert reviewing.review.branch(mine[0].played).seating.people() == (0,)


def test_the_record_counts_by_game_and_level_with_assisted_games_apart(launch):
    match = finished_hasha(ME, EASY, Seat(bot="hard"))
    player = seated(launch, match.rewound(match.played() - 1), *match.seating.seats)
    if player.app.host.to_act():
        player.app.host.act(match.last.seat, match.last.action)
    won = int(0 in player.app.host.result().winners)
    results.enter(Review(match).branch(match.played()))
    (folders.record() / "broken.json").write_text("{", encoding="utf-8")
    entries, problems = results.read()
    assert results.tally(entries, "hasha", "hard", assisted=False) == (won, 1)
    assert results.tally(entries, "hasha", "hard", assisted=True)[1] == 1 and len(entries) == 2
    player.app.show_launcher()
    click(player, "Practice", "Hasha", "Record")
    assert f"{won} won of 1" in player.texts() and problems[0] in player.texts()


def test_a_seat_is_given_its_level_in_new_game_and_in_the_menu(launch):
    player = launch(size=(1280, 720))
    click(player, "Hasha")
    player.click("Hard")
    player.click("Easy", 1)
    click(player, "Start the game", "Menu", "Seats")
    assert [seat.bot for seat in player.app.host.match.seating.seats] == [None, "hard", "easy"]
    player.click("Normal")
    assert player.app.host.match.seating.seats[1].bot == "normal" and not player.faults()
