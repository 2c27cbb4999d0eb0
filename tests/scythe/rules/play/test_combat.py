"""Bids, retreats, spoils and the abilities of war."""

import pytest

from tabletop.scythe.rules.events import AbilityUsed, Attacked, Fought, Stole
from tests.scythe.rules.europa import fight, sit


def facing(attacker="polania", defender="rusviet", at="f5"):
    """A mech of no use in combat stands next to the defender's character. Each side has 5 power and no cards."""
    us, them = sit(attacker, defender)
    return us.put(riverwalk="f4").has(power=5, hand=()), them.put(character=at).has(power=5, hand=())


def attacks(us, at="f5", cargo=""):
    return us.moves(f"move mech f4 {at}{cargo}, skip")


def most_cards(side):
    return max(len(bid.split()) - 2 for bid in side.offered("bid"))


def test_mech_with_two_workers_beats_a_character_and_a_mech_on_a_tie():
    us, them = facing()
    us.put(workers="f4 f4").has(power=10, hand=(2, 2))
    them.put(speed="f5", workers="f5").has(power=4, hand=(3, 4, 5)).stock("f5", food=3)
    attacks(us, cargo=", carry 2 workers")
    assert (most_cards(us), most_cards(them)) == (1, 2)
    fight(us, 7, them, "4 3")
    them.play("take 1 cards")
    assert (us.power, us.stars, us.popularity, us.where("workers")) == (3, ("combat",), 1, "f5 f5")
    assert "f5" in us.territories() and us.pile("f5") == {"food": 3}
    assert [them.where(units) for units in ("character", "mechs", "workers")] == ["j4", "j4", "j4 j4"]
    assert (them.power, len(them.hand), them.position.discards, them.stars) == (0, 3, (3,), ())


@pytest.mark.parametrize(("power", "most"), [(0, 0), (4, 4), (7, 7), (15, 7)])
def test_dial_goes_up_to_the_power_held_and_never_past_seven(power, most):
    us, _them = facing()
    attacks(us.has(power=power))
    assert us.offered() == [f"bid {dial}" for dial in range(most + 1)]
    assert f"at most {most} power" in us.refusal(f"bid {most + 1}")


def test_cards_may_be_played_with_nothing_dialled_and_must_be_in_hand():
    us, them = facing()
    attacks(us.has(hand=(2, 5)))
    assert us.refusal("bid 0 4") and us.refusal("bid 0 2 5")
    fight(us, "0 5", them, 4)
    assert (us.hand, us.power, them.power, us.seen(Fought)[0].winner) == ((2,), 5, 1, us.seat)


def test_either_side_may_commit_first_and_only_once():
    us, them = facing()
    assert attacks(us).match.to_act() == (0, 1)
    them.play("bid 3")
    assert us.match.to_act() == (0,) and them.refusal("bid 4") and them.power == 5
    assert us.play("bid 2").where("mechs") == "c4" and (us.power, them.power) == (3, 2)


def test_attacker_wins_nil_all_and_a_loser_who_showed_nothing_draws_nothing():
    us, them = facing()
    fight(attacks(us), 0, them, 0)
    assert (us.stars, them.where("character"), them.hand, us.asked()) == (("combat",), "j4", (), "end")


@pytest.mark.parametrize("bid", ["1", "0 2"])
def test_loser_who_showed_anything_draws_a_card(bid):
    us, them = facing()
    them.has(hand=(2,))
    fight(attacks(us), 5, them, bid)
    assert them.offered() == ["take 1 cards", "skip"]


def test_winning_defender_gets_the_star_and_the_cargo_and_loses_no_popularity():
    us, them = facing()
    us.put(workers="f4 f4").stock("f4", oil=2)
    fight(attacks(us, cargo=", carry 2 workers, carry 2 oil"), 0, them, 1)
    assert (us.where("mechs"), us.where("workers"), us.popularity, us.stars) == ("c4", "c4 c4", 2, ())
    assert (them.stars, them.popularity, them.pile("f5")) == (("combat",), 3, {"oil": 2})


def test_losers_structure_stays():
    us, them = facing()
    them.put(mill="f5")
    fight(attacks(us), 0, them, 0)
    assert them.built() and "f5" in us.territories() - them.territories()


def test_two_attackers_on_one_territory_fight_one_combat_with_a_card_each():
    us, them = facing()
    us.put(speed="g5").has(hand=(2, 2, 2)).moves("move mech f4 f5, move mech g5 f5")
    assert most_cards(us) == 2
    fight(us, "0 2 2", them, 0)
    assert (len(us.seen(Attacked)), us.asked(), us.stars) == (1, "end", ("combat",))


def test_attacker_orders_the_combats_and_cannot_decline_them():
    us, them = facing()
    them.put(speed="e7")
    us.put(speed="e6").moves("move mech f4 f5, move mech e6 e7")
    assert us.offered() == ["fight f5", "fight e7"]
    fight(us.play("fight e7"), 5, them, 0)
    assert (them.where("mechs"), them.where("character"), us.offered()) == ("j4", "f5", ["bid 0"])


@pytest.mark.parametrize(("faction", "stars"), [("polania", 2), ("saxony", 3)])
def test_only_saxony_earns_a_third_combat_star(faction, stars):
    us, them = facing(faction)
    fight(attacks(us.has(stars=("combat", "combat"))), 0, them, 0)
    assert us.stars == ("combat",) * stars


def test_attacker_loses_popularity_for_workers_on_a_lake_too():
    us, them = facing("nordic", "polania", at="g4")
    them.put(submerge="g4", workers="g4 g4")
    fight(attacks(us.put(seaworthy="i1").has(popularity=5), "g4"), 0, them, 0)
    assert (us.popularity, them.where("workers")) == (3, "c4 c4")


def test_camaraderie_spares_popularity_after_a_combat_but_not_for_lone_workers():
    us, them = facing()
    them.put(workers="f5 f5 e7")
    us.put(camaraderie="e6").has(popularity=5).moves("move mech f4 f5, move mech e6 e7")
    assert us.popularity == 4
    fight(us, 0, them, 0)
    assert (us.popularity, them.where("workers")) == (4, "j4 j4 j4")


def test_peoples_army_allows_one_card_more_however_many_workers_are_there():
    us, them = facing("rusviet", "polania")
    us.put(peoples_army="f4", workers="f4 f4 f4").has(hand=(2,) * 6)
    assert most_cards(us.moves("move mech f4 f5, carry 3 workers, move mech f4 f5")) == 3
    for workers, most in (("f5", 2), ("g5", 1)):
        us, them = facing()
        them.put(peoples_army="j4", workers=workers).has(hand=(2,) * 6)
        attacks(us)
        assert most_cards(them) == most


def test_peoples_army_does_not_make_lone_workers_fight():
    us, them = facing(at="j4")
    them.put(peoples_army="j4", workers="f5")
    assert attacks(us).asked() == "end" and them.where("workers") == "j4 j4"


@pytest.mark.parametrize(("choice", "powers"), [("use artillery", (4, 3)), ("skip", (5, 5))])
@pytest.mark.parametrize("attacking", [True, False])
def test_artillery_may_spend_one_power_to_take_two_once_in_attack_or_defence(choice, powers, attacking):
    us, them = facing("nordic", "polania") if attacking else facing("polania", "nordic")
    nordic, foe = (us, them) if attacking else (them, us)
    nordic.put(artillery="i1")
    attacks(us)
    nordic.play(choice)
    assert (nordic.power, foe.power) == powers and nordic.asked() == "bid"


def test_artillery_takes_what_power_there_is_and_needs_one_to_fire():
    us, them = facing("nordic")
    them.has(power=1)
    assert attacks(us.put(artillery="i1")).play("use artillery").power == 4 and them.power == 0
    us, them = facing("nordic")
    assert attacks(us.put(artillery="i1").has(power=0)).asked() == "bid"


@pytest.mark.parametrize(("at", "mine", "power"), [("e4", "b7", 3), ("f5", "f5", 3), ("f5", "b7", 5)])
@pytest.mark.parametrize("attacking", [True, False])
def test_disarm_takes_two_power_on_a_tunnel_or_the_own_mine(at, mine, power, attacking):
    us, them = facing("saxony", "polania", at) if attacking else facing("polania", "saxony", at)
    saxony, foe = (us, them) if attacking else (them, us)
    saxony.put(disarm="a8", mine=mine)
    attacks(us, at)
    assert (saxony.power, foe.power, us.asked()) == (5, power, "bid")


def test_attackers_ability_comes_before_the_defenders():
    us, them = facing("saxony", "nordic", "e4")
    them.put(artillery="i1").has(power=2)
    assert attacks(us.put(disarm="a8"), "e4").asked() == "bid" and (us.power, them.power) == (5, 0)
    us, them = facing("nordic", "saxony", "e4")
    them.put(disarm="a8")
    attacks(us.put(artillery="i1").has(power=2), "e4").play("use artillery")
    assert (us.power, them.power) == (0, 3)


def test_scout_steals_one_card_in_time_to_play_it_and_only_the_two_sides_see_which():
    us, them, third = sit("crimea", "polania", "saxony")
    them.put(character="f5").has(hand=(5, 5))
    us.put(scout="f4", speed="g5").moves("move mech f4 f5, move mech g5 f5")
    assert (us.hand, them.hand) == ((5,), (5,)) and "bid 0 5" in us.offered()
    assert us.seen(Stole) and them.seen(Stole) and third.seen(AbilityUsed) and not third.seen(Stole)


def test_scout_steals_at_random_in_defence_too_and_nothing_from_an_empty_hand():
    stolen = set()
    for seed, hand in enumerate([(), *[(2, 5)] * 8]):
        us, them = sit("polania", "crimea", seed=seed)
        them.put(scout="f5")
        attacks(us.put(riverwalk="f4").has(hand=hand))
        stolen.add(them.hand)
    assert stolen == {(), (2,), (5,)}


def seaworthy_loses(**places):
    us, them = facing("polania", "nordic", at="i1")
    them.put(seaworthy="f5", speed="f5", workers="f5 f5")
    fight(attacks(us.put(**places).has(popularity=5)), 0, them, 0)
    return us, them


def test_seaworthy_losers_may_scatter_over_the_neighbouring_lakes_and_their_workers_still_cost_popularity():
    us, them = seaworthy_loses()
    assert {way.split()[2] for way in them.offered()} == {"i1", "g4", "e5", "f6"}
    them.play("retreat mech g4 1, retreat mech f6 0")
    assert (them.where("mechs"), them.where("workers"), us.popularity) == ("f6 g4", "g4 i1", 3)


def test_seaworthy_loser_may_go_home_and_may_not_join_a_rival_on_a_lake():
    _us, them = seaworthy_loses(submerge="e5")
    assert "no rival" in them.refusal("retreat mech e5 0")
    them.play("retreat mech i1 0, retreat mech i1 0")
    assert (them.where("mechs"), them.where("workers")) == ("i1 i1", "i1 i1")


def test_beaten_seaworthy_character_takes_no_worker_to_the_lake():
    us, them = facing("polania", "nordic")
    them.put(seaworthy="i1", workers="f5")
    fight(attacks(us), 0, them, 0)
    assert them.refusal("retreat character g4 1")
    assert them.play("retreat character g4 0").where("character") == "g4" and them.where("workers") == "i1 i1"
