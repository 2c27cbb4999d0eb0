"""What Robin Hood asks and offers, as a device without the board would read it."""

import random

import pytest

import tabletop
from tabletop.core.folders import ART
from tabletop.core.simulation import choose
from tabletop.robin_hood.decisions.choices import choice_of, deed_of
from tabletop.robin_hood.decisions.describing import describe
from tabletop.robin_hood.decisions.pictures import item_picture
from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.geometry.chain import Chain
from tabletop.robin_hood.rules.position import Offer, Page
from tabletop.robin_hood.rules.queries.legal_actions import deeds
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.robin_hood.rules.schema.book import QuestItem
from tabletop.session.match_session import MatchSession, StaleAnswer
from tests.robin_hood.bots.band import FIRST, SECOND
from tests.robin_hood.rules.glade import MARIAN, ROBIN, Glade


def described(match):
    """The decision of the first seat to act, once it has been checked against the rules."""
    view = match.view(match.to_act()[0])
    decision = describe(view)
    assert [deed_of(choice) for choice in decision.choices] == deeds(view)
    assert decision.kind == view.asking()[0] and decision.prompt
    assert decision.free_form == ("move" if decision.kind == Question.MOVE else "")
    assert all(choice.label and "{" not in choice.label + choice.detail for choice in decision.choices)
    assert len({(choice.label, choice.detail) for choice in decision.choices}) == len(decision.choices)
    assert all((ART / choice.picture).is_file() for choice in decision.choices if choice.picture)
    assert sum(choice.is_usual for choice in decision.choices) <= 1
    return decision


def choices_of(band):
    return {choice.actions[0]: choice for choice in described(band.match).choices}


@pytest.mark.parametrize(("adventure", "players"), [(FIRST, 2), (SECOND, 4)])
def test_every_legal_deed_is_a_choice_throughout_a_game(adventure, players):
    match, dice, kinds = tabletop.new_game("robin-hood", 2, adventure=adventure, players=players), random.Random(1), []
    while match.to_act():
        decision, seat = described(match), match.to_act()[0]
        kinds.append(decision.kind)
        strays = dice.random() < 0.1  # into deeds that the computer would not do
        match.apply(seat, dice.choice(decision.choices).actions[0] if strays else choose(match, seat, "easy"))
    assert set(kinds) >= {Question.READ, Question.DRAW, Question.MOVE, Question.ACT}


def test_a_move_is_described_without_looking_for_routes(monkeypatch):
    band = Glade().turn(ROBIN)
    monkeypatch.setattr("tabletop.robin_hood.rules.routing.reach.Reach.__init__", lambda *_: pytest.fail("It routes."))
    decision = described(band.match)
    assert (decision.prompt, decision.free_form) == ("Robin Hood: choose where to go.", "move")
    assert [choice.label for choice in decision.choices] == ["Stay here"]


def test_a_chain_is_answered_through_the_session_and_only_once():
    match = Glade().turn(ROBIN).match
    session = MatchSession(match)
    asked = session.decision(ROBIN)
    chain = next(action for action in match.legal_actions(ROBIN) if isinstance(action, Chain))
    assert str(chain).startswith(asked.decision.free_form) and session.decision(MARIAN) is None
    with pytest.raises(tabletop.IllegalAction):
        session.answer(ROBIN, asked.position, ["move short 1.0,1.0 stand 2.0,2.0"])
    session.answer(ROBIN, asked.position, [str(chain)])
    assert match.view().position.outlaws[ROBIN].at == chain.stand
    with pytest.raises(StaleAnswer):
        session.answer(ROBIN, asked.position, [str(chain)])


def test_a_page_lists_its_offers_the_gift_and_each_swap():
    band = Glade().equip(ROBIN, "gold")
    offers = Offer("Ask the way"), Offer("Haggle", tried=True)
    band.position.page = Page("The pedlar", "Words.", offers=offers, may_swap=True, may_give_gold=True)
    choices = choices_of(band)
    assert described(band.match).prompt == "The pedlar. What do you do?"
    assert [choices[f"choose {number}"].label for number in (1, 2)] == ["Ask the way", "Haggle (again)"]
    assert choices["swap gold sword"].label == "Swap: Gold for Sword"
    assert choices["swap gold sword"].detail == "Draw one more cube in a fight."
    assert choices["donate"].label.startswith("Give your gold") and choices["close"].label == "Leave"
    assert not any(choice.is_usual for choice in choices.values())


def test_a_page_without_choices_is_usually_closed():
    band = Glade()
    band.position.page = Page("Dawn", "Words.")
    [close] = choices_of(band).values()
    assert (close.label, close.is_usual) == ("Continue", True)


def test_a_trade_lists_what_each_may_pass_over():
    band = Glade().equip(ROBIN, "fur", "fur").equip(MARIAN, "axe").turn(ROBIN)
    band.play.change_turn(trading_with=MARIAN)
    assert described(band.match).prompt == "Robin Hood: trade with Maid Marian."
    assert [choice.label for choice in choices_of(band).values()] == ["Give: Fur", "Take: Axe", "End the turn"]


def test_the_horn_names_whom_it_calls():
    horn = choices_of(Glade().equip(ROBIN, "horn").turn(ROBIN))["horn marian"]
    assert (horn.label, horn.place) == ("Blow the horn for Maid Marian", ("outlaw", "marian"))


def test_what_must_be_given_up_is_named():
    band = Glade().equip(ROBIN, "axe", *["fur"] * 8)
    assert choices_of(band)["discard axe"].label == "Leave: Axe"
    band.equip(ROBIN).position.hit = ROBIN
    assert set(choices_of(band)) == {"lose short", "lose long"}


def test_the_rope_the_raven_and_the_tree_bridges_say_where_they_lead():
    match = tabletop.new_game("robin-hood", 2, adventure=SECOND, players=4)
    view = match.view(ROBIN)
    board = view.open_level.map
    guard = next(tile.id for tile in board.tiles if tile.watches)
    platform, crossing = board.platforms[0], board.crossings[0]
    rope = choice_of(view, ROBIN, Deed(Verb.ROPE, crossing.id))
    assert (rope.detail, rope.place) == (crossing.name, ("crossing", crossing.id))
    assert choice_of(view, ROBIN, Deed(Verb.RAVEN, guard)).label.startswith("Send the raven: Guard ")
    assert choice_of(view, ROBIN, Deed(Verb.CLIMB, platform.id)).label == f"Climb: {platform.name}"
    assert choice_of(view, ROBIN, Deed(Verb.CROSS, platform.id)).label == f"Cross to: {platform.name}"


@pytest.mark.parametrize(("picture", "shown"), [("bell", "bell"), ("unicorn", "purse"), ("../bag", "purse")])
def test_an_item_whose_picture_is_not_shipped_shows_a_purse(picture, shown):
    view = Glade().match.view()
    view.position.quest_items = (QuestItem("prize", "Prize", picture),)
    assert item_picture(view, "prize") == f"robin-hood/sprites/item-{shown}.webp"
