"""Holds every hint, and the verdict on every legal action, against the position, and counts each kind of reason.

python -m tests.hasha.coaching.check_reasons GAME GAMES FIRST_SEED
"""

import sys
from collections import Counter

from tabletop.hasha.bots import castles, coach
from tabletop.hasha.bots.search_effort import HARD, SLACK
from tabletop.hasha.bots.searching_player import weigh
from tabletop.hasha.rules.actions import parse
from tests.hasha.coaching.games import mixed_game
from tests.hasha.coaching.true_reasons import alone, says
from tests.hasha.coaching.worlds import Knowledge

ALIKE = ", and the coach rates your other choices about the same."
MOST_ACTIONS = 6
"""Of the 30 calls, a different few are tried in each position."""


def checked_kinds(match, seat):
    """Checks what the coach says of this decision, and yields each sentence's kind."""
    known, seed = Knowledge(match, seat), match.bot_seed()
    view, legal = known.view, match.legal_actions(seat)
    worth = {choice.action: choice.worth for choice in weigh(view, HARD)}
    worst = min(worth, key=worth.get) if len(legal) > 1 else None

    stakes = castles.at_stake(view)[seat]
    chance = stakes.min() + max(worth.values()) * (stakes.max() - stakes.min())

    def check(sentence, better, other):
        try:
            if sentence.endswith(ALIKE):
                assert max(worth.values()) - worth[worst] <= 1.5 * SLACK
                return alone.check(sentence.removesuffix(ALIKE), known, better)
            return says.check(sentence, known, better, other)
        except AssertionError as error:
            error.add_note(f"seed {match.setup.seed}, action {match.played()}: {better} against {other}: {sentence}")
            raise

    hint = coach.hint(view, seed)
    yield check(hint.reason, parse(*hint.actions), worst)
    stride = max(1, len(legal) // MOST_ACTIONS)
    for action in legal[seed % stride :: stride] if len(legal) > 1 else ():
        verdict = coach.judge(view, [str(action)], seed)
        better = parse(*verdict.better_actions)
        assert verdict.played_actions == (str(action),) and better in legal
        assert (verdict.cost > 0) == (better != action) == (verdict.played != verdict.better)
        assert 0 <= verdict.cost <= chance + 1e-6
        assert better == action or not verdict.reason.endswith(ALIKE)
        yield check(verdict.reason, better, worst if better == action else action)


def count_kinds(game, seeds):
    kinds = Counter()
    for seed in seeds:
        for match in mixed_game(game, seed):
            kinds.update(checked_kinds(match, match.to_act()[0]) if match.to_act() else ())
    return kinds


def main(game, games, first):
    kinds = count_kinds(game, range(int(first), int(first) + int(games)))
    for kind, count in kinds.most_common():
        print(f"{count:6} {kind}")
    print(f"{kinds.total()} sentences of {len(kinds)} kinds, all true")


if __name__ == "__main__":
    main(*sys.argv[1:])
