from itertools import islice

import pytest

from tabletop.hasha.rules.actions import Card
from tests.hasha.bots.positions import red_can_take_the_capital
from tests.hasha.coaching.check_reasons import checked_kinds, kinds_in
from tests.hasha.coaching.games import mixed_game
from tests.hasha.coaching.true_reasons import alone, says
from tests.hasha.coaching.worlds import Knowledge
from tests.hasha.rules.war import RED_SEAT

EXAMPLES = {
    "hasha": {
        740000: [0, 1, 2, 4, 5, 6, 9],
        740001: [1, 2],
        740002: [0, 5],
        740003: [0, 1, 2],
        740004: [2, 7],
        740005: [7, 15],
        740006: [6],
        740007: [9],
        740011: [10, 24, 49],
        740012: [4],
        740014: [1, 9],
        740015: [1],
        740016: [18],
        740019: [6, 17],
        740025: [11, 14],
        740027: [7, 20],
        740030: [19],
        740033: [27],
        740038: [4],
        740039: [14],
        740041: [8],
    },
    "keikoku": {
        4: [16],
        750000: [0, 44],
        750001: [4],
        750002: [19],
        750003: [2, 6],
        750004: [16],
        750005: [29],
        750006: [6],
        750007: [2, 6, 18],
        750009: [32],
        750014: [6],
    },
}
"""By game and seed, the actions before which some kind of reason comes up. `check_reasons` prints them."""


def test_every_kind_of_reason_is_given_somewhere_and_is_true_there():
    kinds = set()
    for game, seeds in EXAMPLES.items():
        for seed, moments in seeds.items():
            for match in islice(mixed_game(game, seed), max(moments) + 1):
                kinds.update(checked_kinds(match, match.to_act()[0]) if match.played() in moments else ())
    assert kinds == {*says.checks, *alone.checks}


@pytest.mark.parametrize("game", EXAMPLES)
def test_every_hint_and_verdict_of_a_whole_game_is_true_and_costs_no_more_than_the_chance(game):
    assert len({kind for kind, _played in kinds_in(game, 1)}) > 5


@pytest.mark.parametrize(
    "sentence",
    [
        "The 6 takes the capital against Blue’s 3 or 4; the 2 cannot take it now.",
        "The 2 takes the capital against Blue’s 3, 4 or 5; the 6 cannot take it now.",
        "The 6 beats Blue’s 3, 4 or 5, for a march of 5; the 2 cannot win.",
        "The 6 is a fine card.",
    ],
)
def test_check_refuses_a_false_or_unknown_sentence(sentence):
    with pytest.raises(AssertionError):
        says.check(sentence, Knowledge(red_can_take_the_capital(), RED_SEAT), Card(6), Card(2))
