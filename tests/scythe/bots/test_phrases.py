"""A hint's words say all that is needed to follow it."""

import pytest

from tabletop.scythe.bots.coaching import phrases
from tabletop.scythe.rules.actions import parse
from tests.scythe.rules.europa import alone


def said(side, script):
    return phrases.summary(side.match.view(side.seat).position, list(map(parse, script.split(", "))))


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        (3, 3, "a mech with 3 workers to the village at c7"),
        (3, 2, "a mech with 2 workers to the village at c7 (dropping 1 worker on the mountain at b7)"),
        (3, 0, "an empty mech to the village at c7 (dropping 3 workers on the mountain at b7)"),
        (2, 3, "a mech with 3 workers to the village at c7 (picking up 1 worker on the mountain at b7)"),
        (None, 1, "a mech with 1 worker to the village at c7 (picking up 1 worker on the mountain at b7)"),
    ],
)
def test_a_mech_is_named_with_the_crew_that_arrives_and_what_changes_on_the_way(first, second, words):
    side = alone().put(speed="b8", workers="b7 b8 b8 b8" if first else "b7")
    loading = f"carry {first} workers, " if first else ""
    script = f"choose move, use move, move mech b8 b7, {loading}onward c7, carry {second} workers"
    assert said(side, script) == f"Move {words}"


def test_a_new_mech_is_named_with_its_place():
    assert said(alone(), "deploy speed b7") == "Deploy Speed on the mountain at b7"
