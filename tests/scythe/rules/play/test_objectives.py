"""Each objective, met and just missed, and when it may be revealed."""

import pytest

from tests.scythe.rules.europa import alone, fight, sit

PLACES = {"character", "workers", "speed", "disarm", "mine", "mill", "armory"}
ALL_KINDS = {"oil": 1, "metal": 1, "wood": 1, "food": 1}
CUBE = {"move": "deploy"}
SCENES = {
    1: ({"workers": "b7 g5", "mill": "e2"}, [{"mill": "f2"}]),
    2: ({"workers": "g3 e4", "mine": "e7"}, [{"mine": "f7"}]),
    3: ({"workers": "f2 i3 d6"}, [{"workers": "f2 i3 i3"}]),
    4: ({"workers": "e3 e6", "character": "b8"}, [{"character": "a8"}]),
    5: ({"workers": "f5", "power": 4}, [{"power": 3}, {"workers": "f4"}]),
    7: (
        {"factory_card": 6, "speed": "b7", "workers": "b7 " * 3},
        [{"factory_card": None}, {"speed": None}, {"workers": "b7 " * 4}],
    ),
    8: (
        {"coins": 2, "workers": "a8 " * 4, "popularity": 7},
        [{"coins": 3}, {"workers": "b7 " * 3}, {"popularity": 6}],
    ),
    9: (
        {"b7": ALL_KINDS | {"oil": 6}},
        [{"b7": ALL_KINDS | {"oil": 5}, "b8": {"oil": 1}}, {"b7": ALL_KINDS | {"oil": 7, "food": 0}},
         {"workers": "b8"}],
    ),
    10: ({"workers": "d4 f4 c6"}, [{"workers": "d4 f4 f2"}]),
    11: ({"workers": "c7 d7 d9"}, [{"workers": "c7 d7 f5"}]),
    12: ({"coins": 20}, [{"coins": 19}]),
    13: (
        {"character": "b7", "speed": "b7", "mill": "b7", "workers": "b7 " * 3},
        [{"mill": "b8"}, {"character": "a8", "speed": "a8", "workers": "a8 " * 6}],
    ),
    14: (
        {"upgrades": CUBE, "speed": "a8", "mill": "f4", "recruits": "build", "f4": {"oil": 1, "food": 1}}
        | {"b7": {"metal": 1, "wood": 1}},
        [{"upgrades": None}, {"speed": None}, {"mill": None, "character": "f4"}, {"recruits": None},
         {"b7": {"wood": 2}}],
    ),
    15: ({"recruits": "build deploy"}, [{"recruits": "build"}, {"recruits": "build deploy upgrade"}]),
    16: (
        {"character": "b7", "speed": "b7", "b7": {"oil": 3, "food": 2}},
        [{"character": "b8", "disarm": "b7"}, {"disarm": "b7"}, {"speed": "b8"}, {"workers": "b7 b7"},
         {"workers": "b8"}, {"b7": {"oil": 4}}],
    ),
    17: ({"workers": "f4 e6"}, [{"workers": "f4 f5"}, {"factory_card": 6}]),
    18: (
        {"power": 0, "popularity": 13, "workers": "b7 " * 5},
        [{"power": 1}, {"popularity": 12}, {"workers": "b7 " * 4}],
    ),
    19: ({"workers": "d5 e4 f4 f5 d6"}, [{"workers": "d5 e4 f4 f5 g5"}]),
    20: (
        {"mine": "b7", "mill": "b8", "armory": "c7", "popularity": 7},
        [{"armory": None}, {"popularity": 6}, {"speed": "a8"}],
    ),
    21: ({"b7": {"wood": 5}, "b8": {"wood": 4}}, [{"b8": {"wood": 3, "oil": 4}}, {"workers": "b7"}]),
    22: ({"factory_card": 6}, [{"factory_card": None}, {"upgrades": CUBE}]),
    23: ({"hand": (2,) * 8, "stars": ("combat",)}, [{"hand": (2,) * 7}, {"stars": ("power",)}]),
}  # fmt: skip
"""For Saxony against Nordic's 4 power: a table that just meets the card, and changes that each just miss it."""
AT_THE_END_ONLY = {1, 2, 3, 4, 5, 9, 10, 11, 12, 14, 16, 17, 19, 21}


def holding(card, scene, **options):
    us = alone(**options).has(objectives=[card])
    for key, value in scene.items():
        if key[-1].isdigit():
            us.stock(key, **value)
        elif value is not None:
            (us.put if key in PLACES else us.has)(**{key: value})
    return us


def chances(us):
    """Whether the objective may be revealed before choosing, before the top action, and at the end."""
    found = [us.offered("reveal")]
    found.append(us.play("choose move").offered("reveal"))
    found.append(us.play("skip").offered("reveal"))
    return list(map(bool, found))


@pytest.mark.parametrize("card", SCENES)
def test_objective_is_met_and_just_missed(card):
    met, misses = SCENES[card]
    us = holding(card, met)
    assert chances(us) == [card not in AT_THE_END_ONLY] * 2 + [True]
    assert us.play(f"reveal {card}").stars[-1] == "objective"
    for miss in misses:
        us = holding(card, met | miss)
        assert not any(chances(us)) and "no such objective" in us.refusal(f"reveal {card}"), miss


@pytest.mark.parametrize("card", sorted(AT_THE_END_ONLY))
def test_free_objectives_may_be_revealed_before_either_action(card):
    assert all(chances(holding(card, SCENES[card][0], house_rules=["free-objectives"])))


@pytest.mark.parametrize(
    ("card", "rules", "allowed"), [(22, [], True), (12, [], False), (12, ["free-objectives"], True)]
)
def test_between_the_actions_only_some_objectives_may_be_revealed(card, rules, allowed):
    us = holding(card, SCENES[card][0] | {"b7": {"food": 3}}, house_rules=rules).play("choose move, skip")
    assert us.offered() == ["use enlist", "skip", *[f"reveal {card}"] * allowed]


@pytest.mark.parametrize(("power", "guarded", "met"), [(7, False, True), (6, False, False), (7, True, True)])
def test_sending_a_worker_home_counts_with_or_without_a_combat_and_for_this_turn_only(power, guarded, met):
    us, them = sit("saxony", "rusviet")
    them.put(workers="f5", character="f5" if guarded else "j4")
    assert not us.put(speed="f4").has(objectives=[6], power=power).offered("reveal")
    us.moves("move mech f4 f5, skip")
    if guarded:
        fight(us, 0, them, 0)
    assert us.offered("reveal") == ["reveal 6"] * met
    us.play("end")
    them.passes()
    assert not us.offered("reveal")


def test_beating_a_fighter_that_has_no_workers_sends_none_home():
    us, them = sit("saxony", "rusviet")
    them.put(character="f5")
    fight(us.put(speed="f4").has(objectives=[6], power=7).moves("move mech f4 f5, skip"), 0, them, 0)
    assert us.offered() == ["end"]


def test_controlled_lake_counts_as_next_to_the_factory():
    us = alone("polania").put(submerge="g4", workers="f4").has(objectives=[17])
    assert us.play("choose move, skip").offered("reveal") == ["reveal 17"]


def test_occupied_structure_does_not_count_as_control():
    us, them = sit("saxony", "nordic")
    them.put(workers="e2")
    assert us.put(**SCENES[1][0]).has(objectives=[1]).play("choose move, skip").offered() == ["end"]


def test_objective_true_only_between_two_units_moves_cannot_be_revealed():
    us = alone().put(character="b7", workers="b7 b7 b7 b7 b8").has(objectives=[13]).moves("move worker b8 b7")
    assert "before or after an action" in us.refusal("reveal 13")
    assert us.play("move character b7 b8").offered() == ["end"]


def test_objective_is_not_revealed_on_a_rivals_turn_even_when_asked_something():
    us, them = sit("saxony", "nordic")
    them.has(objectives=[22], factory_card=6, recruits="build")
    assert them.refusal("reveal 22")
    us.stock("b7", wood=3).play("choose bolster, skip, use build, skip, skip")
    assert them.asked() == "gain" and "own turn" in them.refusal("reveal 22")


@pytest.mark.parametrize(("faction", "left"), [("polania", []), ("saxony", ["reveal 22"])])
def test_revealing_is_optional_and_discards_the_other_card_unless_saxony_holds_it(faction, left):
    us = alone(faction).has(objectives=[15, 22], factory_card=6, recruits="build deploy").passes()
    assert not us.stars and us.begins().offered("reveal") == ["reveal 15", "reveal 22"]
    assert us.play("reveal 15").offered("reveal") == left and us.objectives == len(left)
    if left:
        assert us.play("reveal 22").stars == ("objective", "objective")
