"""Every game's phone page, through random play."""

import random

import msgspec
import pytest

import tabletop
from tabletop.core.decision import Choice, Decision
from tabletop.core.folders import ART
from tabletop.core.phone_page import plain_page

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]


def positions(game, players, steps, seed=1):
    match, dice = tabletop.new_game(game, players=players, seed=seed), random.Random(seed)
    for _ in range(steps):
        yield match
        if not match.to_act():
            return
        seat = match.to_act()[0]
        choices = match.game.describer()(match.view(seat)).choices
        for action in dice.choice(choices).actions:
            match.play(seat, action)


def items_of(page):
    for sheet in page.sheets:
        for group in (*sheet.groups, *(row.group for row in (sheet.form.rows if sheet.form else ()))):
            yield from group.items
    yield from page.beside_pad


def answers_on(page):
    forms = [sheet.form for sheet in page.sheets if sheet.form]
    for form in forms:
        for outcome in form.outcomes:
            for row, picks in zip(form.rows, outcome.picks, strict=True):
                values = [item.value for item in row.group.items]
                assert len(picks) <= row.most
                assert all(picks.count(pick) <= values.count(pick) for pick in picks)
    outcomes = {outcome.actions for form in forms for outcome in form.outcomes}
    return outcomes | {item.actions for item in items_of(page) if item.actions}


def files_of(page):
    pictures = [picture for item in items_of(page) for picture in (item.picture, *item.icons) if picture]
    files = [file for sheet in page.sheets if sheet.chart for cell in sheet.chart.cells for file in cell.pictures]
    files += [*(sheet.icon for sheet in page.sheets), *(one.file for one in pictures)]
    return {page.emblem, page.cover, *files} - {""}


@pytest.mark.parametrize(
    ("game", "players", "steps"),
    [("hasha", 3, 150), ("keikoku", 2, 100), ("scythe", 2, 300), ("scythe", 7, 70), ("robin-hood", 2, 100)],
)
def test_a_page_offers_the_decisions_choices_and_no_others_with_pictures_that_exist(game, players, steps):
    files = set()
    for match in positions(game, players, steps):
        for seat in range(players):
            view = match.view(seat)
            decision = match.game.describer()(view) if seat in match.to_act() else None
            page = match.game.phone_page()(view, decision, None, NAMES[:players])
            choices = decision.choices if decision else ()
            # A section of Scythe's mat is tapped first, and its top action next.
            needed = [
                one
                for one in choices
                if "hex" not in one.place and (decision.kind, *one.place[:1]) != ("section", "use")
            ]
            assert {one.actions for one in needed} <= answers_on(page) <= {one.actions for one in choices}
            assert {item.actions for item in page.beside_pad} <= {one.actions for one in choices if not one.is_secret}
            assert msgspec.json.decode(msgspec.json.encode(page), type=type(page)) == page
            files |= files_of(page)
    assert [file for file in files if not (ART / file).is_file()] == []


def test_a_hasha_hand_shows_what_was_taken_and_what_is_set():
    match = next(match for match in positions("hasha", 3, 9) if match.view(None).stage == "cards")
    seat = match.to_act()[0]
    view = match.view(seat)
    card = view.hand[0]
    page = match.game.phone_page()(view, match.game.describer()(view), f"card {card}", NAMES[:3])
    hand = page.sheets[0].groups[-1]
    tags = {item.tag: int(item.picture.number) for item in hand.items}
    assert tags["Set"] == card
    assert tags["Taken"] not in view.dealt
    assert f"({card})" in hand.note
    assert "may still change" in page.prompt
    while_shown = match.game.phone_page()(view, None, f"card {card}", NAMES[:3])
    assert while_shown.prompt == ""


def test_the_plain_page_offers_any_games_choices_and_marks_the_pending_one():
    choices = Choice("Rock", ("rock",)), Choice("Paper", ("paper",))
    page = plain_page(None, Decision("throw", "Throw.", choices, is_secret=True), "paper", NAMES)
    assert [(item.actions, item.mark) for item in items_of(page)] == [(("rock",), ""), (("paper",), "chosen")]
    assert (page.prompt, page.front) == ("Throw.", "sheet")
