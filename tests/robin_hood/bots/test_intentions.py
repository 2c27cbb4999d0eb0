"""What a companion announces is what it then does."""

from collections import Counter

import pytest

from tabletop.robin_hood.bots.companion import ways_for
from tabletop.robin_hood.bots.intentions import Course, in_words, intention
from tabletop.robin_hood.bots.skill import LEVELS
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.robin_hood.rules.schema.lengths import distance
from tests.robin_hood.bots.band import begin, step

ACTIONS = (Verb.EXPLORE, Verb.OVERPOWER, Verb.GATHER, Verb.TRADE, Verb.ROPE, Verb.CLIMB)


def check_the_turn(match, level):
    """Plays a move and its action. Gives the announced course, or None if a page came between the two."""
    view, seat = match.view(), match.view().asking()[1]
    meant, start = intention(view, seat, LEVELS[level]), view.position.outlaws[seat].at
    assert "{" not in in_words(view, seat, meant)
    move = step(match, level=level)
    if getattr(move.action, "verb", None) is Verb.HORN:
        assert meant.deed == move.action
        return meant.course
    if any(isinstance(event, events.PageRead | events.Noted) for event in move.events):
        return None
    end, done = match.view().position.outlaws[seat].at, None
    while done is None and match.view().asking() == (Question.ACT, seat):
        action = step(match, level=level).action
        done = action if action.verb in ACTIONS or action == Deed(Verb.DONE) else None
    assert meant.deed == (None if done == Deed(Verb.DONE) else done)

    ways, plan = ways_for(view, LEVELS[level]), meant.plan
    match meant.course:
        case Course.STAYS:
            assert end == start
        case Course.ARRIVES if plan.errand.deed:
            assert done == plan.errand.deed
        case Course.ARRIVES:
            assert view.collisions(seat).touches_tile(end, plan.errand.target)
        case Course.APPROACHES if not plan.way.by:
            assert ways.length(end, plan.errand.target) < ways.length(start, plan.errand.target)
        case Course.FLEES_GUY | Course.FLEES_THE_SHERIFF:
            rider = view.position.guy if meant.course is Course.FLEES_GUY else view.position.sheriff
            assert distance(start, end) and ways.length(end, rider) > ways.length(start, rider)
    return meant.course


def check_the_game(adventure, level, players, seed):
    match, courses = begin(adventure, players, seed), Counter()
    while match.to_act():
        if match.view().asking()[0] is Question.MOVE:
            courses[check_the_turn(match, level)] += 1
        else:
            step(match, level=level)
    return courses


@pytest.mark.parametrize(
    ("adventure", "level", "players"),
    [
        ("a-song-for-the-sheriff", "easy", 2),
        ("a-song-for-the-sheriff", "hard", 4),
        ("the-brides-road", "hard", 3),
        ("a-cuckoo-in-the-camp", "normal", 3),
        ("the-friar-of-fountain-dale", "normal", 4),
    ],
)
def test_every_turn_of_a_game_goes_as_announced(adventure, level, players):
    courses = check_the_game(adventure, level, players, seed=5)
    assert courses[Course.ARRIVES] >= 3 and courses[Course.APPROACHES] >= 3
