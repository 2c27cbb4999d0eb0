"""A fight is a close scene."""

from threading import Event

from msgspec.structs import replace

from tabletop.core.seating import Seat, Seating
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.robin_hood.view.book.framed_art import FRAMER
from tabletop.robin_hood.view.fight import stage_art
from tabletop.robin_hood.view.fight.bout import Beat
from tabletop.robin_hood.view.fight.stage import Stage
from tabletop.robin_hood.view.fight.stage_art import being_painted, fighters_of
from tests.controllers import Controller
from tests.robin_hood.rules.glade import JOHN, MARIAN, ROBIN, Glade, page
from tests.robin_hood.view.at_the_table import Outlaw, Sherwood, asks, played_until


def about_to_fight(*items, **window):
    band = Sherwood().equip(JOHN, *items).beside(JOHN, "g3").turn(JOHN).read_on().do("stay").read_on()
    player = Outlaw.sits_down_to(band.match, size=(1280, 720), **window)
    player.app.host.session.autosave = None
    return band, player


def next_cube(band, cube):
    band._next_from("cubes", ["white"] * band.position.white_cubes + ["violet"] * band.position.violet_cubes, cube)


def after_a_miss(*items, **window):
    band, player = about_to_fight(*items, **window)
    next_cube(band, "violet")
    player.press("space")
    player.settle()
    return band, player


def test_a_cube_tells_nothing_until_it_lands_and_the_buttons_stay_in_place(heard):
    band, player = after_a_miss("axe")
    director, draws = player.table.director, band.position.fight.draws
    assert player.sees(f"One white cube to win · {draws - 1} draws left") and player.sees("Axe: +2 draws")
    assert director.bout.moods == ("worried", "glad")
    button, words, hope = player.control("Draw a cube").rect, player.texts(), band.position.hope
    next_cube(band, "white")
    player.click("Draw a cube")
    player.window.step()
    beats = []
    while director.bout:
        beats.append(director.bout.beat)
        assert player.control("Continue" if director.bout.is_over else "Draw a cube").rect == button
        if director.bout.beat is Beat.DRAWING:
            assert set(player.texts()) - set(words) <= {"A cube is drawn…", "The fight"} and "cube-hit" not in heard
        if director.bout.is_over:
            assert {"Overpowered!", f"Hope rises to {hope + 1}."} <= set(player.texts())
            assert director.bout.moods == ("glad", "worried")
        player.table.tick(0.3)
        player.window.frame()
    assert list(dict.fromkeys(beats)) == [Beat.DRAWING, Beat.STRUCK, Beat.WON] and "cube-hit" in heard


def test_hurrying_stops_at_the_outcome_and_draws_no_cube():
    band, player = after_a_miss()
    player.window.reduced_motion = True
    next_cube(band, "white")
    player.press("space")
    played = player.match.played()
    player.press("space")
    assert player.sees("Overpowered!") and player.match.played() == played
    player.click("Continue")
    player.window.step()
    assert not player.table.director.bout and player.match.played() == played


def test_the_board_can_be_seen_and_a_pad_draws_on():
    band, player = after_a_miss(text_size=2)
    player.press("b")
    assert not player.table.find("fight stage") and player.controls("Give up")
    player.click("Back to the fight")
    next_cube(band, "violet")
    pad = Controller(player)
    pad.press("y")
    pad.unplug()
    player.settle()
    assert player.table.find("fight stage").bout.landed == ("violet", "violet") and player.faults() == []


def test_a_computer_outlaws_fight_is_shown_without_buttons():
    band = Sherwood(players=2).beside(ROBIN, "g3").turn(ROBIN).read_on().do("stay").read_on().attack("g3", "violet")
    band.match.seating = Seating((Seat(bot="normal"), Seat("Ada")))
    player = Outlaw.opens_the_app(size=(1280, 720))
    player.app.sit_down(band.match, None)
    player.app.host.session.autosave = None
    player.window.frame()
    assert player.table.find("fight stage") and not player.controls("Draw a cube") + player.controls("Give up")


def test_an_enemy_without_a_portrait_is_shown_as_its_tile_or_as_a_stranger():
    band = Sherwood(players=2)
    for picture, shown in (("carriage", "tile-carriage"), ("no_such_thing", "stranger-cross")):
        band.position.faces = band.position.faces | {"g3": replace(band.position.faces["g3"], picture=picture)}
        fighters = fighters_of(band.match.view(), ROBIN, "g3")
        assert shown in fighters.enemy[0].subject
        assert being_painted(fighters, (240, 90)).result().enemy["worried"].get_bounding_rect()


def test_only_the_wearer_of_a_disguise_fights_with_its_face():
    beard = {"id": "ring", "name": "Beard", "portrait": "hobb"}
    gift = page("gift", unprompted=True, do={"give": ["ring"]})
    view = Glade(passages=[gift], show=["g1"], book_parts={"items": [beard]}).do("close").match.view()
    assert "hobb-cross" in fighters_of(view, ROBIN, "g1").outlaw[0].subject
    assert "marian-cross" in fighters_of(view, MARIAN, "g1").outlaw[0].subject


def test_a_review_shows_the_fight_as_it_stood_and_can_leave_it_aside():
    match = played_until(asks(Question.FIGHT))
    player, drawn = Outlaw.sits_down_to(match, size=(1280, 720)), match.view().position.fight.drawn
    player.app.host.open_review()
    player.window.chore = None  # so that the coach does not work
    player.settle()
    assert player.table.find("fight stage").bout.landed == drawn and player.faults() == []
    assert not player.controls("Draw a cube")
    player.click("See the board")
    player.app.host.go_to(match.played())
    assert player.controls("Back to the fight")


def test_the_stage_does_not_wait_for_its_fighters_and_shows_them_when_they_come():
    _band, player = after_a_miss()
    stage = next(widget for widget in player.table.root.walk() if isinstance(widget, Stage))
    spot, may_paint = stage.rect.move(20, 20).topleft, Event()
    painted = player.window.surface.get_at(spot)
    FRAMER.submit(may_paint.wait, 10)
    being_painted.cache_clear()
    stage.repaint()
    player.window.frame()
    meanwhile = player.window.surface.get_at(spot)
    may_paint.set()
    player.settle()
    assert meanwhile != painted == player.window.surface.get_at(spot)


def test_a_closing_fight_is_not_painted_afresh(monkeypatch):
    band, player = after_a_miss()
    painted_again, paint = [], stage_art._painted
    monkeypatch.setattr(stage_art, "_painted", lambda *what: painted_again.append(what) or paint(*what))
    next_cube(band, "white")
    player.press("space")
    player.settle()
    assert not (player.table.director.bout or painted_again or being_painted.cache_info().currsize)
