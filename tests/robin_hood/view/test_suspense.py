"""Nothing is shown before its moment."""

from tabletop.core.seating import Seat, Seating
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.robin_hood.view.table import DRAW_BY_ITSELF
from tests.robin_hood.view.at_the_table import FIRST, Outlaw, Sherwood, asks, played_until


def before_the_red_disc():
    match = played_until(lambda view: "red" in view.position.mill_wheel)
    assert isinstance(match.last.events[0], events.DiscDrawn)
    return match.rewound(match.played() - 1)


def frames_to_play_out(player):
    frames = 0
    while player.table.busy:
        player.window.clock.sleep(0.025)
        player.window.frame()
        frames += 1
        yield frames


def test_the_hourglass_runs_out_only_after_the_tiles_have_turned():
    player = Outlaw.sits_down_to(before_the_red_disc(), size=(1280, 720))
    before = player.view.position
    player.click_on(player.table.find("bag"))
    after, stages = player.view.position, []
    for _ in frames_to_play_out(player):
        shown = player.table.director.shown.position
        assert shown.faces in (before.faces, after.faces)
        stages.append((shown.faces == after.faces, f"{after.hourglasses} hourglasses" in player.texts()))
    assert list(dict.fromkeys(stages)) == [(False, False), (True, False), (True, True)]


def test_the_pace_can_be_changed():
    lengths = []
    for pace in (1, 2):
        player = Outlaw.sits_down_to(before_the_red_disc(), size=(1280, 720))
        player.app.change_settings(pace=pace)
        player.click("Draw a disc")
        lengths.append(max(frames_to_play_out(player)))
        player.app.close()
    assert 1.7 < lengths[0] / lengths[1] < 2.3


def test_cubes_come_out_one_click_at_a_time():
    player = Outlaw.sits_down_to(played_until(asks(Question.FIGHT)), size=(1280, 720))
    before = player.view.position
    player.click("Draw a cube")
    player.settle()
    after = player.view.position
    assert after.white_cubes + after.violet_cubes == before.white_cubes + before.violet_cubes - 1


def test_a_switch_draws_by_itself():
    player = Outlaw.sits_down_to(played_until(lambda view: True), size=(1280, 720))
    player.app.change_settings(switches={"robin-hood": {DRAW_BY_ITSELF.key: True}})
    while not player.view.position.mill_wheel:
        assert player.view.asking()[0] is not Question.DRAW
        player.takes_advice()


def test_a_computer_outlaw_moves_and_draws_by_itself_and_leaves_the_book_to_the_person():
    match = played_until(lambda view: True)
    match.seating = Seating((Seat("Ada"), Seat(bot="normal")))
    player = Outlaw.sits_down_to(match, size=(1280, 720))
    while match.state.rounds() < 2:
        player.takes_advice()
    by_computer = {str(step.action).split()[0] for step in match.steps() if step.seat == 1}
    assert {"move", "draw"} <= by_computer and not by_computer & {"close", "choose"}


def test_what_the_violet_disc_did_stays_in_the_prompt():
    band = Sherwood(FIRST, players=2)
    player = Outlaw.sits_down_to(band.match, size=(1280, 720))
    player.table.show(band.draw("violet").match.view(), band.match.last.events)
    player.settle()
    assert "2 violet cubes go into the bag. Click the bag to draw a disc." in player.texts()
