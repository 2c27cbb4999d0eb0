"""The preview of an attack, held against the combats that follow."""

import random
from collections import Counter

import pytest

from tabletop.scythe.decisions.attack_preview import attack_preview, highest_bid, unseen_cards
from tabletop.scythe.rules.content.hexes import named
from tabletop.scythe.rules.content.names import FACTIONS
from tabletop.scythe.rules.content.terms import TRAP_PENALTIES
from tabletop.scythe.rules.position import Trap
from tests.scythe.rules.europa import FIVE_STARS, sit

FIELDS = ("f4", "f5"), ("e4", "d6")
"""From where to where: the Factory and a tunnel."""
LAKE = "f5", "f6"
AFLOAT = {"nordic": "seaworthy", "polania": "submerge", "togawa": "suiton"}


def preview(side, at, shared=False, **arrival):
    return attack_preview(side.match.view(None if shared else side.seat), side.seat, named(at), **arrival)


def arm(side, chance, at, is_attacker):
    """Random power, cards and abilities, with the character on `at` and perhaps mechs and workers."""
    for mech in side.position.level.factions[side.faction].mechs:
        if chance.random() < 0.7:
            side.put(**{mech: at if not is_attacker and chance.random() < 0.2 else "b7" if is_attacker else "i3"})
    if not is_attacker and chance.random() < 0.5:
        side.put(workers=f"{at} {at}")
    hand = chance.sample(side.secrets.deck, chance.randrange(4))
    stars = ("combat",) * chance.randrange(3)
    side.put(character=at).has(power=chance.randrange(11), popularity=chance.randrange(6), hand=hand, stars=stars)


def random_scene(seed):
    chance = random.Random(seed)
    factions = chance.sample(sorted(FACTIONS), 2)
    is_trapped = factions[0] != "togawa" and chance.random() < 0.4
    onlookers = ["togawa"] * (is_trapped and "togawa" not in factions)
    attacker, rival, *others = sit(*factions, *onlookers, house_rules=["all-pairs"], seed=seed)
    origin, at = chance.choice([*FIELDS, *[LAKE] * 2 * (set(factions) <= AFLOAT.keys())])
    arm(attacker, chance, origin, is_attacker=True)
    arm(rival, chance, at, is_attacker=False)
    if (origin, at) == LAKE:
        attacker.put(**{AFLOAT[attacker.faction]: "b7"})
        rival.put(**{AFLOAT[rival.faction]: at})
    if is_trapped:
        penalty = chance.choice(sorted(TRAP_PENALTIES))
        (others or [rival])[0].has(traps=(Trap(named(at), True, chance.choice((None, penalty))),))
        attacker.secrets.traps = (penalty,)
    secrets, deck = attacker.secrets, chance.sample(attacker.secrets.deck, len(attacker.secrets.deck))
    left = chance.choice((0, 2, 20))
    secrets.deck, attacker.position.discards = tuple(sorted(deck[:left])), tuple(sorted(deck[left:]))
    return attacker.has(), rival, origin, at, chance


def play_up_to_the_bids(attacker, origin, at, fires, chance):
    match = attacker.match
    for action in ("choose move", "use move", f"move character {origin} {at}"):
        match.apply(attacker.seat, action)
    while (task := attacker.position.tasks[0]).kind != "bid":
        if task.kind == "move":
            action = "skip"
        elif task.seat == attacker.seat and task.kind in ("artillery", "ronin"):
            action = f"use {task.kind}" if fires or task.kind == "ronin" else "skip"
        else:
            action = chance.choice(match.legal_actions(task.seat))
        match.apply(task.seat, action)


def best_bid(side):
    return max(side.match.legal_actions(side.seat), key=lambda bid: bid.total())


@pytest.mark.parametrize("shared", [False, True])
def test_real_combats_keep_within_the_preview(shared):
    met = Counter()
    for seed in range(600):
        attacker, rival, origin, at, chance = random_scene(seed)
        told = preview(attacker, at, shared)
        totals, match = told.totals, attacker.match
        play_up_to_the_bids(attacker, origin, at, totals.needs_artillery, chance)
        own, theirs = best_bid(attacker), best_bid(rival)
        at_the_dials = highest_bid(match.view(None if shared else attacker.seat), rival.seat)
        assert theirs.total() <= at_the_dials and theirs.total() <= totals.rival, seed
        assert totals.own_at_worst <= own.total() <= totals.own_at_best, seed
        assert highest_bid(match.view(attacker.seat), attacker.seat) == own.total()
        met.update(
            reached=theirs.total() == totals.rival,
            sure=totals.can_be_sure,
            trapped=bool(told.penalties),
            fired=totals.needs_artillery,
        )

        popularity, stars = attacker.popularity, attacker.stars.count("combat")
        match.apply(attacker.seat, own)
        match.apply(rival.seat, "bid 0")
        while attacker.position.combat:
            match.apply(seat := match.to_act()[0], match.legal_actions(seat)[0])
        assert attacker.stars.count("combat") - stars == told.earns_star, seed
        assert popularity - attacker.popularity == min(popularity, told.popularity), seed
    assert met["reached"] > 100 and met["sure"] > 30 and met["fired"] > 5 and met["trapped"] > 100


def test_it_does_not_depend_on_the_rivals_cards_nor_in_company_on_ones_own():
    saxony, nordic = sit("saxony", "nordic")
    saxony.put(character="f4").has(power=4, hand=(2,))
    nordic.put(character="f5").has(power=3, hand=(2, 2))
    alone, shared = preview(saxony, "f5").lines(), preview(saxony, "f5", shared=True).lines()
    assert alone[0] == "Nordic can bid at most 8, and you 6."
    assert shared[0] == "Nordic can bid at most 8, and you 6 to 9."
    nordic.has(hand=(5, 5))
    assert preview(saxony, "f5").lines() == alone
    saxony.has(hand=(5,))
    assert preview(saxony, "f5", shared=True).lines() == shared
    assert "A bid of 8 is sure to win." in preview(saxony, "f5").lines()


def test_a_hidden_trap_is_taken_at_its_worst_and_a_known_one_is_named():
    saxony, togawa = sit("saxony", "togawa")
    saxony.put(character="f4").has(power=7, hand=(4,))
    togawa.put(character="f5", ronin="h7").has(hand=(), traps=(Trap(named("f5")),))
    assert preview(saxony, "f5").lines()[:3] == [
        "Togawa can bid at most 2, and you 7 to 11.",
        "A bid of 2 is sure to win.",
        "An armed trap springs first.",
    ]
    togawa.has(traps=(Trap(named("f5"), True, "power"),))
    assert "and you 8. A bid of 2 is sure to win. A trap first takes 3 power." in preview(saxony, "f5").in_words()


def test_it_warns_of_the_stars_that_the_rival_may_earn():
    saxony, albion = sit("saxony", "albion")
    saxony.put(character="f4")
    albion.put(shield="f5").has(power=14, stars=FIVE_STARS)
    assert preview(saxony, "f5").lines()[-2:] == [
        "Albion can reach 16 power first, for a star.",
        "A defeat gives Albion the sixth star.",
    ]


def test_fives_that_have_all_been_seen_are_not_feared():
    saxony, nordic = sit("saxony", "nordic")
    nordic.put(character="f5").has(power=0, hand=(2,))
    saxony.put(character="f4").has(hand=(5,) * 6)
    assert max(unseen_cards(saxony.match.view(saxony.seat))) == 4
    assert (preview(saxony, "f5").totals.rival, preview(saxony, "f5", shared=True).totals.rival) == (4, 5)


def test_a_second_fighter_and_a_worker_aboard_each_add_a_card():
    rusviet, nordic = sit("rusviet", "nordic")
    nordic.put(character="f5")
    rusviet.put(character="f4", peoples_army="f4", workers="f4").has(power=0, hand=(2, 3, 4))
    assert preview(rusviet, "f5").totals.own_at_best == 4
    rusviet.moves("move character f4 f5")
    assert preview(rusviet, "f5", is_arriving=False).totals.own_at_best == 4
    assert preview(rusviet, "f5").totals.own_at_best == 7
    assert preview(rusviet, "f5", workers=1).totals.own_at_best == 9


def test_workers_alone_cost_popularity_even_with_camaraderie_and_earn_no_star():
    polania, nordic = sit("polania", "nordic")
    nordic.put(workers="f5 f5")
    polania.put(character="f4", camaraderie="f4").has(popularity=5)
    told = preview(polania, "f5")
    assert (told.totals, told.popularity, told.earns_star) == (None, 2, False)
    assert preview(polania, "e4") is None
    assert polania.moves("move character f4 f5").popularity == 3


def test_it_is_the_mover_who_sends_workers_home():
    albion, polania = sit("albion", "polania")
    albion.put(character="f4").has(popularity=3)
    polania.put(workers="g3")
    assert preview(albion, "g3").lines()[0].startswith("You send 1 worker of Polania home, and lose 1 popularity.")


def test_it_says_when_the_total_counts_on_ronin():
    togawa, saxony = sit("togawa", "saxony")
    togawa.put(character="f4", ronin="h7").has(power=0, hand=(4,))
    saxony.put(character="f5").has(power=1, hand=())
    assert "and you 6. That is with Ronin, for fighting alone." in preview(togawa, "f5").in_words()
    assert "and you 4. A bid of 1" in preview(togawa.put(workers="f4"), "f5", workers=1).in_words()
