"""The review, through input events. Its coach calls every 1 a blunder and every 6 best."""

import dataclasses
from concurrent.futures import Future

import pytest

import tabletop
from tabletop.app.review.graph import Graph, begins_high
from tabletop.app.review.turn_browser import Listed
from tabletop.app.review.turn_list import TurnRows
from tabletop.core import folders
from tabletop.core.coach import Verdict
from tabletop.core.coaching.grades import Grade
from tabletop.core.seating import Seat, Seating
from tabletop.core.simulation import choose
from tabletop.session.bot_worker import BotFailure, BotWorker
from tests import pseudo_language
from tests.controllers import Controller
from tests.core.coaching.reviewed_games import EASY, ME, YOU, finished
from tests.every_size import check_at_every_size


def reviewing(launch, match, **options):
    """Opened from the game's own table, so that the match keeps its coach."""
    player = launch(size=(1280, 720), **options)
    player.app.sit_down(match, None)
    player.game = player.app.host
    player.game.open_review()
    player.host, player.drawn = player.app.host, {}
    table, compare = player.host.table, player.host.table.compare

    def note(seat, played, better):
        player.drawn = {"played": tuple(played), "better": tuple(better)} if played or better else {}
        compare(seat, played, better)

    table.compare = note
    player.settle()
    return player


def click(player, *texts):
    for text in texts:
        player.click(text)
        player.settle()


def press(player, *keys):
    for key in keys:
        player.press(key)
        player.settle()


def widget(player, kind):
    return next(one for one in player.window.top.widgets if isinstance(one, kind))


def go_to_a_mistake(player):
    """One at which the coach's 6 was still in hand."""
    review = player.host.review
    for mistake in review.mistakes():
        played, seat = mistake.decision.played, mistake.decision.seat
        if "card 6" in map(str, review.position(played).legal_actions(seat)):
            player.host.go_to(played)
            player.settle()
            return mistake
    raise AssertionError("there is none")


def test_it_opens_on_the_accuracy_and_each_turn_is_listed_with_its_grade(launch):
    player = reviewing(launch, finished(ME, EASY, EASY))
    review = player.host.review
    assert player.sees(f"{review.summary(0).accuracy:.0%}") and player.host.match.result()
    click(player, "All turns")
    rows = widget(player, TurnRows)
    assert {stop.turn for stop in rows.stops} == {*review.turns, None}
    click(player, "Mistakes")
    rows, second = widget(player, TurnRows), review.mistakes()[1]
    assert [stop.judgement for stop in rows.stops] == review.mistakes()
    player.click_at(rows.row(1).center)
    assert player.host.match.played() == second.decision.played and second.grade.title in player.texts()
    assert player.drawn == {"played": second.verdict.played_actions, "better": ("card 6",)}
    assert "It is higher." in player.texts()


def test_the_keys_the_graph_and_a_controller_go_from_turn_to_turn(launch):
    player = reviewing(launch, finished(ME, EASY, EASY))
    host, own = player.host, [one.decision.played for one in player.host.review.judgements()]
    mistakes = [one.decision.played for one in host.review.mistakes()]
    for key, played in [("right", own[0]), (".", own[1]), ("left", own[0]), ("end", len(host.review.steps))]:
        press(player, key)
        assert host.match.played() == played
    press(player, "page up")
    assert host.match.played() == mistakes[-1]
    stop, centre = widget(player, Graph)._marks[0]
    player.click_at(tuple(map(round, centre)))
    assert host.match.played() == stop.played == mistakes[0]
    controller = Controller(player)
    controller.press("rightshoulder")
    assert host.match.played() == own[own.index(mistakes[0]) + 1]
    controller.press("y")
    assert player.controls("Show the answer")
    controller.press("b"), click(player, "Back to the review"), controller.press("b")
    assert player.app.host is player.game


def test_the_better_line_is_stepped_through_and_left(launch):
    player = reviewing(launch, finished(ME, EASY, EASY))
    mistake = go_to_a_mistake(player)
    played = mistake.decision.played
    click(player, "Better line")
    assert str(player.host.match.last.action) == "card 6" and player.sees("Step 1 of 1")
    click(player, "Back")
    assert player.host.match.played() == played and player.drawn == {"played": (), "better": ("card 6",)}
    press(player, "escape")
    assert player.app.host is player.host and player.drawn["played"] == mistake.verdict.played_actions


@pytest.mark.parametrize("seats", [(ME, EASY, EASY), (ME, YOU, EASY)])
def test_a_move_is_tried_at_the_table_and_graded_and_the_save_stays_as_it_was(launch, seats):
    player = reviewing(launch, finished(*seats))
    player.game.match.save(player.game.path)
    saved, mistake = player.game.path.read_bytes(), go_to_a_mistake(player)
    click(player, "Try a move", "Hint")
    assert player.sees("does best with it")
    press(player, "6")
    assert player.host.controller.tried.grade is Grade.BEST and player.sees("You tried")
    click(player, "The move played")
    assert mistake.grade.title in player.texts()
    click(player, "Close")
    assert player.game.path.read_bytes() == saved and list(folders.saves().glob("*.json")) == [player.game.path]
    assert not player.game.match.seating.assisted


def test_learning_hides_the_better_move_until_a_good_one_is_found_and_counts(launch):
    player = reviewing(launch, finished(ME, EASY, EASY))
    mistakes = player.host.review.mistakes()
    click(player, "Learn from your mistakes")
    assert player.sees(f"Mistake 1 of {len(mistakes)}") and player.drawn["better"] == ()
    press(player, mistakes[0].verdict.played[-1])
    assert player.sees("Not yet") and not player.sees("card 6") and not player.sees("It is higher")
    click(player, "Hint")
    assert player.sees("It is higher")
    press(player, "6")
    assert player.sees("You found a good move")
    click(player, "Next mistake", "Show the answer")
    assert player.drawn["better"] == ("card 6",) and player.host.match.played() == mistakes[1].decision.played
    click(player, "Next mistake", *["Skip"] * (len(mistakes) - 2))
    assert player.sees(f"for 1 of {len(mistakes)}") and player.sees("after a hint: 1") and player.sees("shown: 1")
    click(player, "Try the rest again")
    assert list(player.host.controller.learning.mistakes) == mistakes[1:]


def test_once_the_game_is_over_each_turn_is_shown_as_its_own_seat_saw_it(launch):
    player = reviewing(launch, finished(ME, YOU, EASY))
    for turn in player.host.review.turns[:8]:
        player.host.go_to(turn.played)
        assert player.host.table.director.shown.seat == turn.seat
    click(player, "Accuracy", "Jun", "Learn from Jun’s mistakes")
    assert {one.decision.seat for one in player.host.controller.learning.mistakes} == {1}


def unfinished(*seats):
    over = finished(*seats)
    return over.rewound(next(one.number for one in reversed(over.steps()) if one.seat != 0) - 1)


def test_rivals_in_an_unfinished_game_see_no_card_and_get_no_verdict(launch):
    player = reviewing(launch, unfinished(ME, YOU, Seat("Kai")))
    host = player.host
    for stop in host.controller.browser.lists[Listed.EVERYONE]:
        host.go_to(stop.played)
        assert host.table.director.shown.seat is None and stop.judgement is None and not player.drawn
    told = [line for turn in host.review.turns for line in host.wording.happened_in(turn)]
    assert told and set(told) <= set(player.game.log())
    assert all(
        "secrets" in player.control(text).disabled for text in ("Learn from your mistakes", "Try again from here")
    )


class ChipCoach:
    def prospects(self, view):
        return ()

    def judge(self, view, played, seed):
        return Verdict(0.1, played[0], "chip 6", "It is higher.", tuple(played[:1]), ("chip 6",))


def test_alone_in_an_unfinished_game_nothing_hidden_is_turned_up(launch):
    match = tabletop.new_game("keikoku", 1)
    match.game, match.seating = dataclasses.replace(match.game, coach=ChipCoach), Seating((ME, EASY))
    match.apply(1, "chip 4")
    assert any(event.reveals for event in match.play(0, "chip 1").events)
    match.apply(1, "card 2")
    player = reviewing(launch, match)
    host, shown = player.host, []
    host.table.show = lambda view, events: shown.extend(events)
    for stop in host.controller.browser.lists[Listed.EVERYONE]:
        host.go_to(stop.played)
        assert host.viewer == 0 and (stop.judgement is None or stop.turn.seat == 0)
    click(player, "The costliest decision")
    assert not player.controls("Better line") and not player.sees("hance of winning"), "its coach has no forecast"
    press(player, "t", "5")
    assert host.controller.tried.verdict.played == "chip 5" and host.match.played() == 1
    assert not shown and not match.seating.assisted


def test_progress_shows_while_the_coach_works_and_a_failure_leaves_the_try_open(launch):
    class Held(BotWorker):
        waiting, fails = [], False

        def think(self, question, *about):
            if self.waiting is None and not self.fails:
                return super().think(question, *about)
            answer = Future()
            if self.fails:
                answer.set_exception(BotFailure("it fell over"))
            else:
                self.waiting.append(lambda: answer.cancelled() or answer.set_result(question(*about)))
            return answer

    worker, player = Held(), launch(size=(1280, 720))
    player.app.bot_worker = worker
    player.app.sit_down(finished(ME, EASY, EASY), None)
    player.app.host.open_review()
    player.window.step()
    assert player.sees("Judging: 0%") and "still" in player.control("Learn from your mistakes").disabled
    waiting, worker.waiting = worker.waiting, None
    for answer in waiting:
        answer()
    player.settle()
    assert not player.sees("Judging")
    worker.fails = True
    press(player, "return", "6")
    assert player.sees("it fell over") and player.app.host.people_to_act() == (0,)


def test_try_again_from_here_plays_on_in_a_save_of_its_own(launch):
    player = reviewing(launch, finished(ME, EASY, EASY))
    click(player, "The costliest decision")
    played = player.host.match.played()
    click(player, "Try again from here")
    again = player.app.host
    assert again.match.played() >= played and again.people_to_act() == (0,) and again.match.seating.assisted
    assert again.path != player.game.path


def test_the_graphs_caption_leaves_the_top_to_a_line_that_begins_there():
    assert begins_high([((0, 0.95), (0.2, 0.97), (1, 0))])
    assert not begins_high([((0, 0.5), (0.2, 0.6), (1, 1)), ((0, 0.5), (0.2, 0.4), (1, 0))])
    assert not begins_high([()])


def test_every_page_fits(launch):
    pseudo_language.typed.update([YOU.name, "card", "It is higher."])
    player = reviewing(launch, finished(Seat("Wilhelmina Wolfeschlegel"), YOU, EASY))
    for name, texts in {
        "accuracy": [],
        "verdict": ["Mistake »"],
        "graph": ["Graph"],
        "learning": ["Accuracy", "Wilhelmina Wolfeschlegel", "Learn from Wilhelmina Wolfeschlegel’s mistakes"],
        "answer": ["Show the answer"],
    }.items():
        click(player, *texts)
        check_at_every_size(player, f"review-{name}")


class TurnCoach:
    """Would always have bolstered, in Scythe."""

    def prospects(self, view):
        return [1 / len(view.position.players)] * len(view.position.players)

    def judge(self, view, played, seed):
        if not played[0].startswith("choose"):
            return None
        better = "choose bolster", "use power"
        return Verdict(0 if played[0] == better[0] else 0.1, played[0], "bolster", "Power.", tuple(played), better)


def test_a_turn_of_several_steps_is_tried_with_undo_among_seven(launch):
    match = tabletop.new_game("scythe", 1, players=7)
    match.game, seat = dataclasses.replace(match.game, coach=TurnCoach), match.to_act()[0]
    while match.state.rounds() < 2:
        match.apply(actor := match.to_act()[0], choose(match, actor, "random"))
    match.seating = Seating(tuple(ME if number == seat else Seat(bot="easy") for number in range(7)))
    match = match.rewound(match.played())
    player = reviewing(launch, match)
    host = player.host
    assert len({side.colour for side in host.wording.sides}) == 7 == len({side.letter for side in host.wording.sides})
    click(player, "The first turn")
    pseudo_language.typed.update([ME.name, "choose trade", "bolster", "Power."])
    check_at_every_size(player, "review-seven")
    press(player, "t")
    player.click_on(player.window.top.find(("section", "trade")))
    player.settle()
    assert host.match.played() > 0
    click(player, "Undo")
    assert host.match.played() == 0
    player.click_on(player.window.top.find(("section", "bolster")))
    player.settle()
    while host.controller.trial:
        assert host.act(seat, host.legal_actions(seat)[0]) is None
        player.settle()
    assert host.controller.tried.grade is Grade.BEST and host.match.played() == 0
