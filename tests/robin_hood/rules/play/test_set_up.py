import pytest

import tabletop
from tabletop.core.match import Match
from tabletop.games import GAMES
from tabletop.robin_hood.rules import game
from tests.robin_hood.rules.glade import ADVENTURE, BAND, MARIAN, ROBIN, Glade, errand, page


@pytest.mark.parametrize("players", [0, 1, 5, "2", 2.0, True, None])
def test_two_to_four_outlaws_play(players):
    with pytest.raises(ValueError, match="2 to 4 players"):
        tabletop.new_game("robin-hood", players=players)


def test_each_player_chooses_an_outlaw():
    match = Match(GAMES["robin-hood"], game.set_up_from(ADVENTURE, 1, {"outlaws": ["will", "robin"]}))
    assert [figure["name"] for figure in match.view(None).to_dict()["figures"]] == ["will", "robin"]


@pytest.mark.parametrize("outlaws", [["robin", "robin"], ["robin", "tuck"], "robin", [["robin"], "john"]])
def test_each_outlaw_is_played_once(outlaws):
    with pytest.raises(ValueError, match="different names"):
        tabletop.new_game("robin-hood", outlaws=outlaws)


def test_book_may_require_an_outlaw():
    with pytest.raises(ValueError, match="needs Robin Hood"):
        game.set_up_from(ADVENTURE, 1, {"outlaws": ["will", "john"]})


def test_adventure_opens_with_its_first_page():
    view = errand().view(None).to_dict()
    assert (view["page"]["title"], view["goal"]) == ("A lost ring", "Find the ring.")


def test_robin_takes_the_bow_and_the_players_assign_the_fur():
    match = errand(3)
    match.apply(0, "close")
    assert list(map(str, match.legal_actions(2))) == ["hand fur robin", "hand fur marian", "hand fur john"]
    match.apply(2, "hand fur marian")
    assert [figure["items"] for figure in match.view(None).to_dict()["figures"]] == [["bow"], ["fur"], []]


@pytest.mark.parametrize(("players", "hourglasses", "hope"), [(2, 8, 6), (3, 6, 8), (4, 5, 10)])
def test_usual_bag_hope_and_hourglasses_follow_the_size_of_the_band(players, hourglasses, hope):
    position = Glade(players).position
    assert sorted(position.discs) == sorted([*BAND[:players], "grey", "white", "red", "violet"])
    assert (position.white_cubes, position.violet_cubes) == (players, 6 * players)
    assert (position.hourglasses, position.hope) == (hourglasses, hope)


def test_book_fixes_equipment_discs_cubes_hourglasses_hope_tiles_and_guy():
    numbers = {"white_cubes": [1, 0, 3], "violet_cubes": [4, 5, 6], "hourglasses": [9, 2, 1], "hope": [3, 4, 5]}
    glade = Glade(3, equipment=["axe"], discs=["red"], show=["g2"], guy="road", **numbers).do("hand axe marian")
    position = glade.position
    assert glade.outlaw(MARIAN).items == ("axe",)
    assert sorted(position.discs) == ["john", "marian", "red", "robin"]
    assert (position.white_cubes, position.violet_cubes, position.hourglasses, position.hope) == (0, 5, 2, 4)
    assert glade.shows("g2") and not glade.shows("g1")
    assert position.guy == (5600, 2500)


def test_no_star_or_moon_shows_after_set_up():
    assert not any(face.reset for face in Glade().position.faces.values())


def test_enemy_who_shows_from_the_start_is_as_tough_as_the_book_says():
    glade = Glade(tiles={"star": {"white_cubes": 3}}).act(ROBIN, (538, 205)).attack("star", "white")
    assert glade.position.fight.needs == 3


def test_new_game_keeps_nothing_of_the_last_one():
    fresh = errand().state.snapshot()
    Glade().act(ROBIN, (220, 40)).do("explore chest", "close").draw("red", "lion-1")
    assert errand().state.snapshot() == fresh


def test_each_outlaw_draws_a_different_seal_for_a_starting_place_and_the_seals_go_back():
    firsts = set()
    for seed in range(20):
        glade = Glade(4, seed=seed)
        assert sorted(map(glade.at, range(4))) == [(40, 20), (80, 20), (120, 20), (160, 20)]
        assert len(glade.position.seals) == 5
        firsts.add(glade.at(ROBIN))
    assert len(firsts) == 4


def test_each_outlaw_has_two_short_figures_and_a_long_one():
    assert {outlaw.figures for outlaw in Glade(4).position.outlaws} == {("short", "short", "long")}


def test_one_flag_of_each_lot_is_set_by_the_seed():
    pages = [page(flag, unprompted=True, when={"flags": [flag]}) for flag in ("heads", "tails")]
    glades = [Glade(seed=seed, passages=pages) for seed in range(12)]
    assert {glade.position.page.title for glade in glades} == {"heads", "tails"}
    assert all(glade.do("close").position.page is None for glade in glades)
