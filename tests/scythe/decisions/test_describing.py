"""Scythe's decisions as data, over whole random games and in arranged scenes."""

import functools
from typing import get_args

import pytest

import tabletop
from tabletop.core.folders import ART
from tabletop.scythe.decisions.describing import describe
from tabletop.scythe.rules import position as positions
from tabletop.scythe.rules.actions import parse
from tabletop.scythe.rules.events import Fought
from tabletop.scythe.rules.imagine import imagine
from tabletop.session.match_session import MatchSession
from tests.scythe.rules.europa import Side, sit
from tests.scythe.rules.random_games import moments

TWENTY_COINS, THREE_FARMS = 12, 3
SURPLUS_AUCTION = 4


def at_war():
    """Two combats, against Artillery and a mech that may retreat to a lake. The winner then stands on the Factory."""
    saxony, nordic = sit("saxony", "nordic")
    nordic.put(artillery="f5", seaworthy="h4", workers="f5 f5").has(power=4)
    saxony.put(character="f4", riverwalk="g3").has(power=9).secrets.factory_pile = (1, 2, 3)
    match = saxony.moves("move character f4 f5, move mech g3 h4").match
    script = "fight f5, use artillery, bid 3, bid 0, retreat mech e5 1, retreat mech i1 0, skip, bid 4, bid 0"
    for action in map(parse, script.split(", ")):
        yield match.copy()
        if seats := [seat for seat in match.to_act() if action in match.legal_actions(seat)]:
            match.apply(seats[0], action)
    while match.view().position.tasks[0].kind != "factory":
        match.apply(seat := match.to_act()[0], match.legal_actions(seat)[0])
    yield match


def paying_with_cards():
    crimea = sit("crimea", "nordic")[0].has(hand=(2, 5), factory_card=SURPLUS_AUCTION)
    yield crimea.play("choose factory, use coins").match
    for wood in (2, 3):
        yield (
            sit("crimea", "nordic")[0]
            .has(hand=(2, 5))
            .stock("d8", wood=wood)
            .play("choose bolster, skip, use build")
            .match
        )


def invading():
    """A flag and a trap. Then a lone Togawa mech jumps to its sprung trap, wins there, and may re-arm it."""
    yield sit("albion", "saxony")[0].moves("move character f1 f2").match
    togawa, saxony = sit("togawa", "saxony")
    togawa.put(character="g7", shinobi="h7", ronin="h7").moves("move character g7 g6")
    yield togawa.match.copy()
    togawa.play("lay coins").finishes().put(character="h7")
    saxony.put(character="e7").moves("move character e7 g6").finishes()
    yield togawa.begins().moves("move mech h7 g6, carry 0 workers, skip").match.copy()
    yield togawa.play("use ronin, bid 2").match.copy()
    yield saxony.play("bid 0").match


@functools.cache
def asked():
    matches = [*moments(2), *moments(3, crowded=True), *moments(5, crowded=True), *at_war(), *paying_with_cards()]
    matches += [*invading(), tabletop.new_game("scythe", 1, players=3, auction=True)]
    return [(match, seat, describe(match.view(seat))) for match in matches for seat in match.to_act()]


def test_every_kind_of_decision_has_a_prompt_and_choices_that_can_be_told_apart():
    assert {decision.kind for _match, _seat, decision in asked()} == set(get_args(positions.Decision))
    for _match, _seat, decision in asked():
        labels = [choice.label for choice in decision.choices]
        places = [one.place for one in (*decision.choices, *decision.closed) if one.place]
        assert decision.prompt and all(labels) and len(set(labels)) == len(labels), decision
        assert len(set(places)) == len(places) and sum(choice.is_usual for choice in decision.choices) <= 1, decision


def test_every_picture_is_shipped():
    pictures = {choice.picture for _match, _seat, decision in asked() for choice in decision.choices} - {""}
    assert len(pictures) > 30 and [picture for picture in pictures if not (ART / picture).is_file()] == []


def test_the_choices_begin_with_exactly_the_legal_actions():
    for match, seat, decision in asked():
        assert {choice.actions[0] for choice in decision.choices} == set(map(str, match.legal_actions(seat)))


def test_a_choice_of_several_actions_is_legal_to_its_end_and_shows_nothing_before_it():
    for match, seat, decision in asked():
        for choice in (choice for choice in decision.choices if len(choice.actions) > 1):
            trial = match.state.copy()
            steps = [trial.apply(seat, parse(action)) for action in choice.actions]
            assert not any(event.reveals for events in steps[:-1] for event in events), choice


def test_what_everyone_may_see_is_the_same_whatever_the_seat_holds():
    for number, (match, seat, decision) in enumerate(asked()):
        other = describe(imagine(match.view(), number).view(seat, tuple))
        assert (other.prompt, other.open_choices(), other.closed) == (
            decision.prompt,
            decision.open_choices(),
            decision.closed,
        )


@pytest.mark.parametrize(("wood", "first"), [(0, ()), (3, ("skip",))], ids=["at the end", "before the bottom action"])
def test_a_met_objective_is_a_secret_choice_among_open_ones(wood, first):
    def decision(objective):
        saxony = sit("saxony", "nordic")[0].has(coins=25, objectives=(objective,)).stock("b7", wood=wood)
        return describe(saxony.play("choose bolster, skip").match.view(0))

    met, unmet = decision(TWENTY_COINS), decision(THREE_FARMS)
    assert [choice.actions for choice in met.choices if choice.is_secret] == [(*first, f"reveal {TWENTY_COINS}")]
    assert (met.prompt, met.open_choices()) == (unmet.prompt, unmet.choices)


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_both_sides_are_asked_to_bid_at_once_and_either_may_commit_first(order):
    saxony, polania = sit("saxony", "polania")
    polania.put(character="f5").has(power=2)
    session = MatchSession(saxony.put(character="f4").has(power=3).moves("move character f4 f5, skip").match)
    both = [session.decision(seat) for seat in (0, 1)]
    assert all(one.decision.is_secret and not one.decision.open_choices() for one in both)
    for seat in order:
        choice = next(choice for choice in both[seat].decision.choices if choice.place == ("dial", "2"))
        session.answer(seat, both[seat].position, choice.actions)
    (fought,) = Side(session.match, 0).seen(Fought)
    assert ([str(bid) for bid in fought.bids], fought.winner) == (["bid 2", "bid 2"], 0)


def test_a_label_says_what_happens_without_the_board():
    saxony = sit("saxony", "nordic")[0]
    labels = {choice.actions: choice.label for choice in describe(saxony.match.view(0)).choices}
    assert labels["choose bolster", "use power"] == "Bolster for 2 power"
    assert labels["choose move", "use move"] == "Move up to 2 units"
    assert labels["choose move", "use coins"] == "Take 1 coin instead of moving"
    assert labels["choose produce", "use produce"] == "Produce on 2 territories"
    labels = {choice.actions: choice.label for choice in describe(saxony.play("choose move").match.view(0)).choices}
    assert labels["use move", "move worker b7 c7"] == "Move the worker from the mountain at b7 to the village at c7"
