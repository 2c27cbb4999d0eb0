"""The hidden part of a turn of Hasha, as a game for three: each state sets a card, and the Hegemon may intervene.

It is solved for every deal at once, since a player must choose with an eye to what the others think that it holds.
Several stakes are solved together, along the first axis.
"""

from dataclasses import dataclass

import numpy as np

from tabletop.hasha.bots.mixing import Floats, Learner, shares
from tabletop.hasha.bots.public_round import HEGEMON, Front
from tabletop.hasha.rules.player_view import BLUE, RED, SIDES, Pair


@dataclass(frozen=True)
class Clash:
    """Solved play, by role. A state's axes are stake, missing card and card; the Hegemon's stake, deal, decision."""

    mixes: tuple[Floats, ...]
    worth: tuple[Floats, ...]
    expected: tuple[Floats, ...]
    """What the others expect, which allows for a state's habit."""


def solve(front: Front, deals: Floats, endings: Floats, call: Pair | None, passes: int) -> Clash:
    """`deals` is the chance of each, and `endings` their worth by stake, role and ending."""
    count, _, size, _, decisions = endings.shape[:5]
    # Each state's endings go by its missing card and its card, and then by all that it cannot see.
    red = (endings[:, RED] * shares(deals)[..., None, None, None]).transpose(0, 1, 4, 2, 3, 5)
    blue = (endings[:, BLUE] * shares(deals.T).T[..., None, None, None]).transpose(0, 2, 5, 1, 3, 4)
    states = [own.reshape(count, size, size, -1) for own in (red, blue)]
    hegemon = endings[:, HEGEMON].reshape(count, size, size, decisions, -1)
    free = 1 - front.habit[..., None]
    habitual = [front.habit[side, :, None] * front.obeying[side, :, call[side] - 1] for side in SIDES] if call else []

    def expect(role: int, mix: Floats) -> Floats:
        return habitual[role] + free[role] * mix if call and role != HEGEMON else mix

    def worth(role: int, plays: list[Floats]) -> Floats:
        if role == HEGEMON:
            cards = plays[RED][:, :, None, :, None] * plays[BLUE][:, None, :, None, :]
            return np.asarray(np.vecdot(hegemon, cards.reshape(count, size, size, 1, -1)))
        decision = plays[HEGEMON] if role == RED else plays[HEGEMON].swapaxes(1, 2)
        unseen = decision[..., None] * plays[1 - role][:, None, :, None, :]
        return np.asarray(np.vecdot(states[role], unseen.reshape(count, size, 1, -1)))

    in_hand = np.tile(front.in_hand, (count, 1, 1))
    learners = [Learner(in_hand), Learner(in_hand), Learner(np.ones((count, size, size, decisions)))]
    plays = [expect(role, learner.mix) for role, learner in enumerate(learners)]
    choosing = ([HEGEMON] if decisions > 1 else []) + (list(SIDES) if size > 2 else [])
    for _ in range(passes):
        for role in choosing:
            learners[role].learn(worth(role, plays))
            plays[role] = expect(role, learners[role].mix)
    mixes = [learner.settled() for learner in learners]
    plays = [expect(role, mix) for role, mix in enumerate(mixes)]
    return Clash(tuple(mixes), tuple(worth(role, plays) for role in range(3)), tuple(plays))
