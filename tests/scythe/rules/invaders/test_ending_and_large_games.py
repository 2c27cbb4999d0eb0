"""What flags and traps score, and the two abilities that change with six or seven players."""

import pytest

from tabletop.scythe.rules.queries import scoring
from tests.scythe.rules.europa import alone, sit

FARMS = {"c5", "d6", "d8", "f2", "g8", "i3", "j3"}


def counted(side):
    return scoring.score(side.position, side.seat)


def test_flag_adds_a_territory_where_albion_has_control_away_from_its_base():
    us = alone("albion").put(workers="f2 e4", character="f5").planted("f2 e4 f5 g3").has(popularity=8)
    assert (counted(us).territories, us.score()["territories"]) == (7, 21)


def test_flag_scores_by_a_structure_unless_a_rival_stands_there():
    us, them = sit("albion", "saxony")
    us.put(workers="e2", mill="g6").planted("g6 e2")
    assert counted(us).territories == 3
    assert (counted(them.put(character="g6", workers="")).territories, counted(us).territories) == (1, 1)


def test_flag_on_a_flat_factory_makes_it_two_territories():
    us = alone("albion", house_rules=["flat-factory"]).put(workers="f5").planted("f5")
    assert (counted(us).territories, us.score()["factory"]) == (2, 3)


def test_armed_trap_holds_its_territory_and_resources_unless_a_rival_has_built_there():
    us, them = sit("togawa", "saxony")
    us.put(character="f8", workers="").laid(coins="f6", power="g6", cards="f7").laid(sprung=True, popularity="e7")
    us.stock("g6", oil=3).stock("e7", oil=2).has(popularity=5)
    them.put(workers="", mill="f7")
    assert (counted(us).territories, us.score()["territories"] + us.score()["resources"]) == (3, 7)
    assert counted(them).territories == 1


def test_trap_adds_nothing_where_togawa_or_a_rival_stands_and_holds_the_factory_as_three():
    us, them = sit("togawa", "saxony")
    us.laid(coins="h7", power="g6", cards="f5")
    them.put(workers="g6")
    assert counted(us).territories == 2 + 3


def test_tie_breaks_count_territories_and_resources_as_scored_but_no_flag_or_trap_as_a_piece():
    albion, togawa = sit("albion", "togawa")
    albion.put(workers="e4 e4").planted("e4 g3")
    togawa.put(workers="h7 h7").laid(coins="g6").stock("g6", oil=1)
    for side, resources in ((albion, 0), (togawa, 1)):
        _total, pieces, _power, _popularity, *rest = scoring.standing(side.position, side.seat)
        assert (pieces, *rest) == (2, resources, 2, 0)


def seated(players):
    return sit(*["crimea", "polania", "nordic", "rusviet", "saxony", "albion", "togawa"][:players])


@pytest.mark.parametrize(("players", "coins"), [(5, 0), (6, 9), (7, 9)])
@pytest.mark.parametrize("popularity", [0, 18])
def test_polania_scores_encounter_territories_used_or_not_in_a_large_game(players, coins, popularity):
    crimea, polania, *_others = seated(players)
    polania.put(workers="d5 e3 f4", mill="b6").has(popularity=popularity)
    polania.position.tokens = polania.position.tokens[:2]
    assert (polania.score()["encounters"], crimea.put(workers="e8").score()["encounters"]) == (coins, 0)
    assert counted(polania).total() == sum(polania.score().values())


def test_polania_still_takes_two_options_in_a_large_game():
    polania = seated(6)[1].begins().put(character="d4").will_meet(1).moves("move character d4 d5, skip")
    assert polania.play("answer 1, take 2 coins, take 1 popularity").asked() == "encounter"


@pytest.mark.parametrize(("players", "reached"), [(5, {"c9", "f1", "h8"}), (6, {"d6", "g8", "i3", "j3"})])
def test_wayfare_leads_to_bases_or_in_a_large_game_to_empty_farms(players, reached):
    crimea = seated(players)[0].put(wayfare="e8").moves()
    assert crimea.reach("mech e8") - {"d8", "d9"} == reached


def test_farm_is_empty_whatever_is_built_or_laid_there_but_not_under_crimeas_own_worker():
    crimea, polania, *_others, albion, togawa = seated(7)
    polania.put(mill="d6")
    albion.planted("i3")
    togawa.put(workers="h7").laid(coins="g8")
    crimea.put(wayfare="e8", workers="j3").moves()
    assert crimea.reach("character c9") & FARMS == {"d6", "d8", "g8", "i3"}
    assert "empty farms" in crimea.refusal("move mech e8 c9")
    assert crimea.play("move character c9 g8").coins == 1


@pytest.mark.parametrize(("rival", "free"), [("albion", "h8"), ("togawa", "f1")])
def test_wayfare_reaches_a_new_base_only_while_its_faction_is_out_of_the_game(rival, free):
    crimea, _rival = sit("crimea", rival)
    assert crimea.put(wayfare="e8").moves().reach("mech e8") & {"f1", "h8"} == {free}
