"""Every shipped lesson, with every legal slip at every step."""

from copy import copy

import pytest

from tabletop.core.coaching import lesson
from tabletop.core.coaching.walkthrough import Walkthrough
from tabletop.games import GAMES

LESSONS = [(game, one) for game in GAMES.values() for one in lesson.shipped(game)]


def can_finish(walkthrough, match, on_each_step=lambda: None):
    """As at the table: the others reply when they can, and the pupil does the first thing that is left."""
    while not walkthrough.is_over:
        on_each_step()
        if move := walkthrough.reply(match):
            walkthrough.follow(match.play(*move))
        elif walkthrough.to_do and walkthrough.allows(match, walkthrough.to_do[:1]):
            walkthrough.follow(match.play(walkthrough.lesson.pupil, walkthrough.to_do[0]))
        elif walkthrough.to_do or walkthrough.to_come:
            return False
        else:
            walkthrough.turn_page()
    return True


@pytest.mark.parametrize(("game", "one"), LESSONS, ids=[one.id for _game, one in LESSONS])
def test_a_slip_is_refused_or_else_the_lesson_can_still_be_finished(game, one):
    walkthrough, match, refused = Walkthrough(one), one.match(game), []

    def try_every_action():
        for action in map(str, match.legal_actions(one.pupil)):
            if not walkthrough.allows(match, [action]):
                refused.append(action)
            elif action != walkthrough.to_do[0] or walkthrough.reply(match):
                slipped, trial = copy(walkthrough), match.copy()
                slipped.follow(trial.play(one.pupil, action))
                assert can_finish(slipped, trial), f"page {walkthrough.number + 1} is stuck after {action}"

    assert can_finish(walkthrough, match, try_every_action) and refused
