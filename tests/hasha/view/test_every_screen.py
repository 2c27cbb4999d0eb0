"""Every state of the table, with awkward names, at each size of window and of text."""

import random
import time

import pygame

from tabletop.core.seating import Seat
from tabletop.hasha.view import manual
from tests.every_size import PACKED, check_at_every_size
from tests.hasha.view.around_the_table import Group
from tests.player import AWKWARD_NAMES, key_event

PEOPLE = tuple(Seat(name) for name in AWKWARD_NAMES[:3])
EASY = Seat(bot="easy")


def look(group, name, *clicks):
    for words in clicks:
        group.click(words)
    check_at_every_size(group.player, f"hasha-{name}", PACKED)


def play_until(group, button):
    dice = random.Random(2)
    for _step in range(200):
        if group.player.controls(button):
            return
        group.take_a_step(dice)
    raise AssertionError(f"{button} never came")


def test_three_people(launch):
    group = Group(launch, PEOPLE)
    player = group.player
    look(group, "cover")
    look(group, "hegemon-s-page", "Show until I hide it")
    look(group, "state-s-page", "Done", "Show until I hide it")
    look(group, "stake", "Done", "Done")
    group.press("3", "5")
    look(group, "half-a-call")
    group.press("2")
    look(group, "under-a-hand")
    look(group, "who-peeks", "Peek")
    look(group, "choosing-in-private", PEOPLE[1].name, "Show until I hide it", "R")
    group.click("Done")
    group.press("m")
    look(group, "decide")
    player.click("Replace Blue’s")
    player.wait(3.8)
    assert "winner" in group.pieces()
    look(group, "duel")
    player.settle()
    group.click("Hint")
    player.send(pygame.KEYDOWN, **key_event("space"))
    look(group, "hint-behind-the-cover")
    player.send(pygame.KEYUP, **key_event("space"))
    group.click("Done")
    play_until(group, "Next round")
    look(group, "round-end")


def test_the_end_and_its_review(launch):
    group = Group(launch, PEOPLE, played_out=True)
    look(group, "game-end")
    group.click("Review")
    group.click("On")

    def hear_the_coach_out():
        while group.player.app.host.coach.work():
            time.sleep(0.001)

    check_at_every_size(group.player, "hasha-review", PACKED, reword=hear_the_coach_out)


def test_the_rules(launch):
    group = Group(launch, (EASY, PEOPLE[0], EASY))
    group.press("f1")
    for number, (title, _text) in enumerate(manual.pages()):
        group.click(title)
        check_at_every_size(group.player, f"hasha-rules-{number}")


def test_alone_and_in_the_lesson(launch):
    group = Group(launch, (EASY, PEOPLE[0], EASY))
    group.point_at(("held", 0))
    assert group.player.sees("took from Red")
    look(group, "tooltip")
    look(group, "hint", "Hint")
    group.player.press("f3")
    look(group, "keys")
    group.click("Close")
    group.click_card(0, group.match.view(1).hand[0])
    look(group, "duels")
    look(group, "log", "Log")
    group.click("Close")
    group.player.app.show_launcher()
    look(group, "lesson", "Practice", "Hasha", "Begin", "Next", "Next")


def test_keikoku(launch):
    group = Group(launch, PEOPLE[:2])
    group.press("e")
    look(group, "keikoku-chips")
    look(group, "keikoku-chips-in-private", "Peek", PEOPLE[0].name, "Show until I hide it")
    group.click("Done")
    group.press("m", "return")
    look(group, "keikoku-cards")
    look(group, "keikoku-cards-in-private", "Peek", PEOPLE[1].name, "Show until I hide it")
    play_until(group, "Next round")
    look(group, "keikoku-round-end")


def test_the_review_shows_the_names_whole_in_large_text(launch):
    group = Group(launch, (EASY, PEOPLE[0], EASY), played_out=True)
    group.click("Review")
    group.player.window.text_size = 2
    group.player.settle()
    assert group.player.sees("Player 1 (computer)") and group.player.sees("Player 3 (computer)")
