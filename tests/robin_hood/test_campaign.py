"""The shipped campaigns, their files, and a band's whole year."""

import itertools

import pygame
import pytest

from tabletop.core.campaign.chapters import Ending
from tabletop.core.simulation import RANDOM, choose
from tabletop.core.storage.files import read_toml
from tabletop.games import GAMES
from tabletop.robin_hood.rules import game as rules
from tabletop.robin_hood.rules.loading import campaign_files, levels
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.robin_hood.rules.schema.map import Side
from tabletop.robin_hood.rules.schema.shipped_pictures import scene_file
from tests.robin_hood.stand_ins import write_stand_ins

ROBIN = GAMES["robin-hood"]
TO_BAND = "Back to the band’s page"
PLAN = """
title = "A Tale"
blurb = "Short."
chapters = [{chapters}]
closing = {{ title = "Done", text = "The end." }}
"""
ENDING = '{{ roads = [{{ adventure = "quarter-day", endings = [{{ line = "So.", {} }}] }}] }}'


@pytest.fixture
def stand_ins(tmp_path, monkeypatch):
    return write_stand_ins(tmp_path / "adventures", monkeypatch)


def test_the_two_campaigns_have_seven_chapters_with_two_forks_and_four(stand_ins):
    shapes = {one.title: [len(slot.chapters) for slot in one.slots] for one in rules.campaigns()}
    assert shapes == {"A Year in Sherwood": [1, 1, 2, 1, 2, 1, 1], "Friar Tuck": [1, 1, 1, 1]}
    assert [rules.check(file) for file in campaign_files.campaign_files().values()] == [[], []]
    assert [[option.key for option in one.offer] for one in rules.campaigns()] == [
        ["difficulty", "plus"],
        ["difficulty"],
    ]


@pytest.mark.parametrize(
    ("chapters", "problem"),
    [
        ('{ roads = [{ adventure = "the-millers-flor" }] }', 'Did you mean "the-millers-flour"'),
        ('{ roads = [{ adventure = "quarter-day", picture = "nothing" }] }', 'There is no picture "nothing"'),
        ('{ roads = [{ adventure = "quarter-day" }, { adventure = "the-silver-arrow" }] }', "A fork needs a title"),
        ('{ roads = [{ adventure = "quarter-day" }] }, ' * 2, '"quarter-day" is given more than once'),
        (ENDING.format('picture = "scene-quarter-bead"'), 'Did you mean "scene-quarter-bed"'),
        (ENDING.format('memory = "rents-retuned"'), 'Did you mean "rents-returned"'),
        ("{ roads = [] }", "chapters[0].roads"),
    ],
)
def test_check_names_a_campaigns_mistake(stand_ins, tmp_path, chapters, problem):
    (file := tmp_path / "tale.toml").write_text(PLAN.format(chapters=chapters))
    [found] = rules.check(file)
    assert found.startswith(str(file)) and problem in found


def shipped_roads():
    plans = [read_toml(file, campaign_files.CampaignFile) for file in campaign_files.campaign_files().values()]
    return [road for plan in plans for chapter in plan.chapters for road in chapter.roads]


def scenes_after(adventure, memory):
    """The pictures of the pages from where the memory is made to the end of the story."""
    ahead = [one.read for passage in adventure.passages for one in passage.choices if memory in one.do.remember]
    pages = [passage for passage in adventure.passages if memory in passage.do.remember or passage.id in ahead]
    for page in pages:
        following = {page.then, *(choice.read for choice in page.choices)}
        pages += [passage for passage in adventure.passages if passage.id in following and passage not in pages]
    return {page.picture for page in pages}


@pytest.mark.parametrize("road", shipped_roads(), ids=lambda road: road.adventure)
def test_every_shipped_memory_has_a_line_and_the_scene_of_its_own_ending(road):
    adventure = levels.adventure_called(road.adventure)
    effects = [part.do for passage in adventure.passages for part in (passage, *passage.choices)]
    outcomes = {do.remember for do in effects if do.remember}
    endings = [next(one for one in road.endings if one.memory in ("", *outcome)) for outcome in outcomes]
    assert set(endings) == set(road.endings) and len({ending.line for ending in endings}) == len(road.endings)
    for outcome, ending in zip(outcomes, endings, strict=True):
        assert ending.picture.startswith("scene-") and ending.picture in scenes_after(adventure, outcome[0])


def test_a_campaign_that_names_no_endings_takes_them_from_its_adventures(tmp_path, monkeypatch):
    chapters = '{ roads = [{ adventure = "the-millers-flour" }] }, ' + ENDING.format('picture = "scene-unpainted"')
    (tmp_path / "tale.toml").write_text(PLAN.format(chapters=chapters))
    monkeypatch.setattr(campaign_files, "CAMPAIGNS", tmp_path)
    flour, rents = (slot.chapters[0] for slot in rules.campaigns()[0].slots)
    assert flour.ending_with(["flour-saved"]) == Ending(flour.blurb, scene_file("scene-flour-bread"))
    assert rents.ending_with([]) == Ending("So.", rents.opening(1)) and rents.opening(1) != rents.opening(2)


def test_the_plus_mode_applies_only_where_it_is_offered_and_starts_on_the_first_variant(stand_ins):
    chapters = ["the-millers-flour", "quarter-day", "sails-on-the-mere"]
    assert [rules.chapter_options(one, {"plus": True}, 1, [])["plus"] for one in chapters] == [False, True, False]
    assert [len(rules.variants(one, {"plus": True})) for one in chapters] == [1, 1, 2]
    assert [len(rules.variants(one, {"plus": False})) for one in chapters] == [1, 2, 2]


def test_a_memory_that_this_version_lacks_is_left_out(stand_ins):
    assert rules.chapter_options("quarter-day", {}, 1, ["unheard-of", "alan-freed"])["memories"] == ["alan-freed"]


def test_new_game_groups_the_adventures_by_campaign(stand_ins):
    (stand_ins / "mine.toml").write_text((stand_ins / "quarter-day.toml").read_text())
    groups = [pick.group for pick in rules.offer()[0].picks]
    assert [groups.count(name) for name in ("A Year in Sherwood", "Friar Tuck", "Your own adventures")] == [9, 4, 1]


def well(match, seat):
    return choose(match, seat, "normal")


def badly(match, seat):
    page = match.state.play.position.page
    if match.view(seat).asking()[0] is Question.MOVE:
        return "stay"
    return "choose 3" if page and page.title == "The Choice" else choose(match, seat, RANDOM)


def play_to_the_end(player, decide):
    """The computer plays every seat out of sight, and the table is shown the last move. Says whether it won."""
    host = player.app.host
    match = host.match
    while match.to_act():
        before, seat = match.copy(), match.to_act()[0]
        action = decide(match, seat)
        match.play(seat, action)
    host.session.match = before
    host.table.steps.clear()
    host.table.jump(host.view())
    assert host.act(seat, action) is None
    player.settle()
    return bool(host.result().winners)


def win(player):
    for _try in range(12):
        if play_to_the_end(player, well):
            return player.click(TO_BAND)
        player.click_on((player.controls("Try again") + player.controls("Turn the crest and try again"))[0])
    raise AssertionError(f"{player.app.host.subtitle} was never won")


def set_out(player, *clicks):
    for text in (*clicks, "Set out"):
        player.click(text)
    assert player.app.host, player.texts()
    return player.app.host.match


@pytest.mark.parametrize("adventures", ["stand-ins", "shipped"])
def test_a_band_plays_a_whole_year_in_sherwood(adventures, launch, request, monkeypatch):
    if adventures == "stand-ins":
        request.getfixturevalue("stand_ins")
    monkeypatch.setattr("tabletop.app.app.fresh_seed", itertools.count(1).__next__)
    player = launch([ROBIN], size=(1280, 720))
    player.click("Campaigns")
    player.click("New band")
    player.click_on(player.window.top.find("name"))
    player.send(pygame.TEXTINPUT, text="緑の森の仲間")
    player.click("Easy")
    player.click("Gather the band")
    for _chapter in range(2):
        assert set_out(player, "Play the chapter").setup.options["variant"] == 1
        win(player)

    player.click("Choose a road")
    assert player.sees("you cannot be in both")
    first = set_out(player, "Walk into the trap, and shoot for the arrow.", "3")
    assert first.state.play.position.sides["target"] is not Side.RECESS
    assert not play_to_the_end(player, badly)
    player.click("Turn the crest and try again")
    assert player.app.host.match.setup.options == first.setup.options | {"variant": 2}
    assert first.setup.options["memories"][-1] == "alan-freed"

    player.app.close()
    player = launch([ROBIN], size=(1280, 720))
    for text in ("Campaigns", "Open", "Continue the chapter"):
        player.click(text)
    player.press("escape")  # the recap
    assert player.app.host.match.state.play.position.crest == 2
    win(player)
    player.click("The Silver Arrow")
    assert player.sees("緑の森の仲間") and player.sees("The road not taken: Quarter Day") and player.sees("after")
    assert {rules.memory_texts()[memory] for memory in ("arrow-kept", "arrow-given")} & set(player.texts())

    fourth = set_out(player, "Turn to chapter 4", "Play the chapter")
    assert (fourth.setup.players, fourth.setup.options["difficulty"]) == (3, "easy")
    assert fourth.state.play.position.sides["target"] is Side.RECESS
    win(player)
    assert set_out(player, "Choose a road", "Go to the castle for the true ledger.", "2").setup.players == 2
    win(player)
    for adventure in ("fire-in-edwinstowe", "the-stranger-at-the-ford"):
        assert set_out(player, "Play the chapter").setup.options["adventure"] == adventure
        win(player)
    assert player.sees("Every chapter is won") and player.faults() == []
    player.click("Read the last page")
    assert player.sees("The oaks are in leaf again") and any("ledger" in text for text in player.texts())
    assert player.faults() == []
