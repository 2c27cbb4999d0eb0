"""A small sample of what `misses.py` measures."""

from collections import Counter

import pytest

from tests.robin_hood.finder.misses import SEARCH_FINDS, WASH_IS_TRUE, trials


@pytest.mark.parametrize("kind", ["rearranged", "cluttered"])
def test_the_finder_misses_next_to_nothing_that_the_independent_search_finds(kind):
    asked, missed = Counter(), Counter()
    for trial in trials(kind, seed=3, positions=8):
        for question, _thing, found in trial.outcomes():
            asked[question] += 1
            missed[question] += not found
    # The search keeps its distance from everything, and so finds a little less.
    allowed = dict.fromkeys(asked, 0.002) | {SEARCH_FINDS: 0.08, WASH_IS_TRUE: 0.005}
    assert len(asked) == 14 and min(asked.values()) >= 3
    assert {
        question: missed[question] for question in asked if missed[question] > allowed[question] * asked[question]
    } == {}
