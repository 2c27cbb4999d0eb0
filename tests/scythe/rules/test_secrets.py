"""Two games that differ only in what is hidden from a seat look the same to it."""

import pickle
from itertools import permutations

import tabletop
from tabletop.scythe.rules.actions import parse
from tabletop.scythe.rules.events import Drew
from tabletop.scythe.rules.imagine import imagine
from tests.scythe.rules import invariants
from tests.scythe.rules.europa import alone, fight, sit
from tests.scythe.rules.random_games import moments

PROBES = ["skip", "end", "reveal 22", "reveal 12", "keep 1", "keep 7", "discard 2", "discard 5", "bid 9", "bid 0 5 5 5"]
PROBES += ["lay coins", "lay cards", "use rearm"]


def appearance(match, seat):
    view, refusals = match.view(seat), []
    for action in PROBES if seat is not None else ():
        try:
            match.copy().apply(seat, action)
        except tabletop.IllegalAction as refusal:
            refusals.append((action, str(refusal)))
    log = [match.rules.tell(event, view) for event in match.history(seat)]
    return view.to_dict(), pickle.dumps(view), match.to_act(), match.legal_actions(seat), refusals, log


def with_other_secrets(match, seat, seed):
    twin = match.copy()
    twin.state = imagine(match.view(seat), seed)
    return twin


def test_imagined_game_is_sound_has_other_secrets_and_looks_the_same():
    seen = set()
    for match in (
        match for players in (3, 5, 4, 2, 7) for crowded in (True, False) for match in moments(players, crowded)
    ):
        position = match.state.play.position
        kind = position.tasks[0].kind if position.tasks else None, bool(position.combat and position.combat.committed)
        if kind in seen:
            continue
        seen.add(kind)
        for seat in dict.fromkeys([None, *match.to_act(), position.active, position.order[-1]]):
            twin = with_other_secrets(match, seat, len(seen))
            invariants.check(twin)
            twin.rules.restore(twin.setup, twin.state.snapshot())
            assert twin.state.play.secrets != match.state.play.secrets
            assert appearance(twin, seat) == appearance(match, seat)
    assert {("bid", True), ("factory", False), ("encounter", False), ("trap", False), (None, False)} <= seen


def assert_alike(story, one, other):
    """`story` pauses wherever the onlooker and the seats that it names must see no difference. Seat 0 must see one."""
    for (first, seats), (second, _seats) in zip(story(*one), story(*other), strict=True):
        for seat in (None, *seats):
            assert appearance(first.match, seat) == appearance(second.match, seat)
    assert first.match.view(0).to_dict() != second.match.view(0).to_dict()


def test_committed_bid_shows_neither_its_power_nor_how_many_cards():
    def story(hand, bid):
        us, them, _third = sit("saxony", "rusviet", "polania")
        them.put(character="f5")
        yield us.put(character="f4").has(hand=hand).moves("move character f4 f5, skip"), (1, 2)
        yield us.play(f"bid {bid}"), (1, 2)

    assert_alike(story, [(2, 2), "0"], [(4, 5), "1 5"])


def test_bid_with_one_possible_answer_is_still_asked_for():
    us, them = sit("saxony", "rusviet")
    them.put(character="f5").has(power=0, hand=())
    us.put(character="f4").moves("move character f4 f5, skip").play("bid 0")
    assert them.offered() == ["bid 0"]


def test_drawn_cards_are_seen_by_their_owner_alone():
    def story(hand):
        us = alone().has(hand=hand)
        yield us.play("choose bolster, use cards, take 1 cards"), (1,)
        drawn.update(us.seen(Drew)[0].cards)

    drawn = set()
    assert_alike(story, [(2,) * 14], [(4,) * 7 + (5,) * 5 + (3,) * 2])
    assert len(drawn) == 2


def test_stolen_card_is_hidden_from_the_other_seats():
    def story(hand):
        us, them, _third = sit("crimea", "rusviet", "polania")
        them.put(character="f5").has(hand=hand)
        yield us.put(scout="f4").moves("move mech f4 f5, skip"), (2,)

    assert_alike(story, [(2,)], [(5,)])


def test_turn_runs_the_same_whether_or_not_an_objective_is_met():
    def story(objectives):
        us = alone().has(objectives=objectives, factory_card=6, coins=20)
        for action in ("choose trade", "skip", "end"):
            yield us.play(action), (1,)

    assert_alike(story, [(12, 22)], [(1, 2)])


def test_discard_is_asked_for_whether_or_not_the_cards_are_alike():
    def story(hand):
        us = alone("crimea").has(hand=hand, factory_card=4, upgrades={"move": "build", "coins": "build"})
        yield us.play("choose factory, use coins"), (1,)
        yield us.play("discard 2").begins().play("choose bolster, skip, use build"), (1,)

    assert_alike(story, [(2, 2, 2)], [(2, 3, 4)])


def test_factory_pile_is_seen_only_by_the_character_who_is_choosing():
    def story(pile):
        us = alone().put(character="f4")
        us.secrets.factory_pile = pile
        yield us.moves("move character f4 f5, skip"), (1,)
        yield us.play("keep 3"), (1,)

    assert_alike(story, [(1, 2, 3)], [(3, 7, 8)])


def test_which_trap_is_laid_is_hidden_from_the_other_seats():
    def story(first, second):
        us, them, _third = sit("togawa", "saxony", "albion")
        yield us.moves(f"move character h8 h7, lay {first}"), (1, 2)
        yield us.begins().moves("move character h7 g7, skip, answer 1"), (1, 2)
        while us.asked() != "trap":
            us.play("skip")
        yield us, (1, 2)
        yield us.play(f"lay {second}"), (1, 2)
        yield them.put(character="g6").begins().moves(), (1, 2)

    assert_alike(story, ["coins", "power"], ["cards", "coins"])


def test_springing_one_trap_tells_nothing_of_the_others():
    def story(places):
        togawa, them = sit("togawa", "saxony")
        togawa.laid(coins="g6").laid(**places)
        yield them.put(character="d6").begins().moves("move character d6 g6"), (1,)

    assert_alike(story, [{"power": "e4", "cards": "f4"}], [{"popularity": "e4", "power": "f4"}])


def test_imagined_traps_keep_what_is_known_and_guess_the_rest_every_way():
    togawa, them = sit("togawa", "saxony")
    togawa.laid(power="e4").laid(sprung=True, coins="g6").laid(cards="f4")
    guesses = {imagine(them.match.view(1), seed).play.secrets.traps for seed in range(60)}
    assert guesses == {(one, "coins", other) for one, other in permutations(["power", "popularity", "cards"], 2)}
    assert {imagine(togawa.match.view(0), seed).play.secrets.traps for seed in range(9)} == {togawa.secrets.traps}


def test_a_search_can_spring_an_imagined_trap_without_touching_the_game():
    togawa, them = sit("togawa", "saxony")
    togawa.laid(power="g6")
    them.put(character="d6").begins().moves()
    sprung = set()
    for seed in range(30):
        trial = imagine(them.match.view(1), seed)
        trial.apply(1, parse("move character d6 g6"))
        sprung.add(trial.play.position.players[0].traps[0].penalty)
    assert sprung == {"coins", "power", "popularity", "cards"} and togawa.armed() == "g6"


def test_hand_sizes_coins_and_played_cards_are_public():
    us, them = sit("saxony", "rusviet")
    them.put(character="f5")
    fight(us.put(character="f4").has(hand=(2, 5)).moves("move character f4 f5, skip"), "0 5", them, 0)
    view = us.match.view().to_dict()
    assert (view["players"][0]["cards"], view["players"][0]["coins"], view["discards"], view["hand"]) == (1, 5, [5], [])
