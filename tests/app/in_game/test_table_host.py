from concurrent.futures import Future

import pygame
import pytest

from tabletop.core.loading import save_loader
from tabletop.core.match import Match
from tabletop.session.bot_worker import BotFailure, BotProcess, BotWorker
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Stack
from tabletop.ui.widgets.panels import Veil
from tests.toy import DUEL, RACE
from tests.toy.rules import game as rules


def play(player, *clicks):
    for text in clicks:
        player.click(text)
        player.settle()


def moves(player):
    return [step.action for step in player.app.host.match.steps()]


class Slow(BotWorker):
    """Answers when the test says so."""

    def __init__(self):
        self.asked = []

    def ask(self, game, level, view, seed):
        answer = Future()
        answer.set_running_or_notify_cancel()
        self.asked.append((view, answer))
        return answer


def test_a_whole_game_and_a_rematch(seated):
    player = seated("person", "normal", options={"stones": 2})
    play(player, "Begin", "Step", "Begin", "Step")
    assert player.sees("The far bank!")
    play(player, "Again")
    assert moves(player) == [] and player.sees("2 stones") and player.app.host.seats[1].computer


def test_every_action_is_on_disk_at_once(seated):
    player = seated("person", "normal")
    for text in ("Begin", "Roll"):
        player.click(text)
        saved = save_loader.load(player.app.host.path, {"race": RACE})
        assert [step.action for step in saved.steps()] == moves(player)


def test_a_refusal_gives_its_reason(seated):
    player = seated("person", "normal")
    assert player.app.host.act(0, "roll") == "You cannot roll now." and moves(player) == []


def test_among_friends_the_computer_leaves_an_open_decision_to_a_person(seated):
    assert moves(seated("normal", "person")) == []


def test_against_rivals_it_does_not_wait(seated):
    assert moves(seated("normal", "person", game=DUEL)) == ["begin", "step"]


def test_the_computer_waits_for_the_table_and_for_dialogs(seated):
    player = seated("person", "normal")
    play(player, "Begin")
    player.click("Roll")
    player.wait(0.2)
    assert len(moves(player)) == 2
    play(player, "Menu")
    assert len(moves(player)) == 2
    play(player, "Back to the game")
    assert len(moves(player)) == 3


def test_escape_opens_the_menu_even_under_a_veil(seated):
    player = seated("person", "normal")
    table = player.window.top
    table.build = lambda build=table.build: Stack([build(), Veil(Label("A page"))])
    table.refresh()
    player.press("escape")
    assert player.controls("Back to the game")


def test_a_click_skips_the_animation_and_a_quick_pace_shortens_it(seated):
    player = seated("person", "person")
    player.click("Begin")
    assert player.window.top.busy
    player.click_at((700, 600))
    assert not player.window.top.busy
    player.app.change_settings(pace=4.0)
    player.click("Step")
    player.wait(0.2)
    assert not player.window.top.busy


def test_one_person_sees_their_own_view_and_a_group_the_onlookers(seated):
    player = seated("person", "normal")
    play(player, "Begin", "Step")
    assert player.sees("whispers to Hare") and not player.sees("whispers to Tortoise")
    play(player, "Menu", "Seats")
    player.click("Person", 1)
    play(player, "Close")
    assert player.window.top.view.seat is None and not player.sees("whispers")
    assert player.app.host.log()[-1] == "A person takes over Tortoise."


def test_a_seat_handed_to_the_computer_plays_on_and_stays_in_the_saved_log(seated):
    player = seated("person", "person")
    play(player, "Begin", "Menu", "Seats", "Computer", "Close")
    assert moves(player) == ["begin", "step"]
    play(player, "Menu", "Leave the table", "Continue")
    assert player.app.host.log() == ("The computer takes over Hare.", "Hare reaches stone 1.")


def test_alone_undo_goes_back_past_the_computer_without_asking(seated):
    player = seated("person", "normal")
    play(player, "Begin", "Roll")
    player.press("ctrl+z")
    player.settle()
    assert moves(player) == ["begin"] and not player.sees("reaches")
    assert save_loader.load(player.app.host.path, {"race": RACE}).played() == 1


def test_a_group_is_asked_before_undoing_a_roll(seated):
    player = seated("person", "person")
    play(player, "Begin", "Roll", "Undo", "Cancel")
    assert moves(player) == ["begin", "roll"]
    play(player, "Undo", "Take it back")
    assert moves(player) == ["begin"]


def test_rivals_are_told_why_a_roll_stands(seated):
    player = seated("person", "person", game=DUEL)
    play(player, "Begin", "Roll")
    player.press("ctrl+z")
    assert moves(player) == ["begin", "roll"] and player.sees("cannot be taken back")


def test_consent_takes_nothing_back_if_the_table_has_rolled_while_it_was_being_asked_for(seated):
    player = seated("person", "person", game=DUEL)
    play(player, "Begin", "Step", "Undo")
    assert player.app.host.act(1, "roll", unasked=True) is None
    player.click("I agree")
    assert moves(player) == ["begin", "step", "roll"] and player.sees("cannot be taken back")


def test_a_reply_to_an_undone_position_is_dropped(seated):
    bot_worker = Slow()
    player = seated("person", "normal", bot_worker=bot_worker)
    play(player, "Begin")
    for text in ("Step", "Undo", "Roll"):
        player.click(text)
    (view, stale), (_view, fresh) = bot_worker.asked
    assert view == rules.View(1, (1, 0), 12, 1)
    stale.set_result("roll")
    player.wait(1)
    fresh.set_result("step")
    player.settle()
    assert moves(player) == ["begin", "roll", "step"]


@pytest.mark.parametrize("answer", [lambda it: it.set_result("fly"), lambda it: it.set_exception(BotFailure("fly"))])
def test_a_seat_that_the_computer_cannot_play_goes_to_a_person(seated, answer):
    bot_worker = Slow()
    player = seated("person", "normal", bot_worker=bot_worker)
    play(player, "Begin")
    player.click("Step")
    answer(bot_worker.asked[0][1])
    player.settle()
    assert player.sees("could not play Tortoise")
    play(player, "Close", "Step")
    assert moves(player) == ["begin", "step", "step"]


def test_a_disk_that_refuses_warns_and_play_goes_on(seated, home):
    (home / "saves").write_text("a file where the folder should be")
    player = seated("person", "normal")
    player.click("Begin")
    assert player.sees("not being saved")
    play(player, "Step")
    player.send(pygame.QUIT)
    assert player.window.running and player.sees("the latest moves are lost")
    play(player, "Cancel")
    (home / "saves").unlink()
    player.send(pygame.QUIT)
    assert not player.window.running and save_loader.load(player.app.host.path, {"race": RACE}).played() == 3


def test_the_bots_process_answers_outlives_a_death_and_closes():
    bot_worker, view = BotProcess(), Match(RACE, rules.set_up(1, {})).view(0)
    try:
        assert bot_worker.ask(RACE, "normal", view, 0).result() == "begin"
        with pytest.raises(BotFailure, match="lost its way"):
            bot_worker.ask(RACE, "easy", view, 0).result()
        with pytest.raises(BotFailure, match="keeps stopping"):
            bot_worker.ask(RACE, "hard", view, 0).result()
        bot_worker.ask(RACE, "normal", view, 0).result()
        bot_worker.process.kill()
        assert bot_worker.ask(RACE, "normal", view, 0).result() == "begin"
        process = bot_worker.process
        bot_worker.ask(RACE, "endless", view, 0)
    finally:
        bot_worker.close()
    assert not process.is_alive()
