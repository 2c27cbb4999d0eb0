"""Holds every hint, and the verdict on every legal action, against the position, and counts each kind of reason.

python -m tests.hasha.coaching.check_reasons GAME GAMES FIRST_SEED
"""

import sys
from collections import Counter

from tabletop.hasha.bots import castles, coach
from tabletop.hasha.bots.search_effort import SLACK, THOROUGH
from tabletop.hasha.bots.searching_player import weigh
from tabletop.hasha.rules.actions import parse
from tests.hasha.coaching.games import mixed_game
from tests.hasha.coaching.true_reasons import alone, says
from tests.hasha.coaching.worlds import Knowledge

ALIKE = ". The coach rates your other choices about the same."
MOST_ACTIONS = 6
"""Of the 30 calls, a different few are tried in each position."""


def checked_kinds(match, seat):
    """Checks what the coach says of this decision, and yields each sentence's kind."""
    known, seed = Knowledge(match, seat), match.bot_seed()
    view, legal = known.view, match.legal_actions(seat)
    worths = {level: {choice.action: choice.worth for choice in weigh(view, level)} for level in coach.SEARCHES}
    stakes = castles.at_stake(view)[seat]
    chance = stakes.min() + min(max(worth.values()) for worth in worths.values()) * (stakes.max() - stakes.min())

    def check(sentence, level, better, other=None):
        """A sound choice is compared with the worst, by the search that finds it sound."""
        known.level, worth = level, worths[level]
        try:
            if sentence.endswith(ALIKE):
                assert other is None and max(worth.values()) - min(worth.values()) <= 1.5 * SLACK
                return alone.check(sentence.removesuffix(ALIKE), known, better)
            return says.check(sentence, known, better, other or (min(worth, key=worth.get) if legal[1:] else None))
        except AssertionError as error:
            error.add_note(f"seed {match.setup.seed}, action {match.played()}: {better} against {other}: {sentence}")
            raise

    hint = coach.hint(view, seed)
    yield check(hint.reason, THOROUGH, parse(*hint.actions))
    stride = max(1, len(legal) // MOST_ACTIONS)
    for action in legal[seed % stride :: stride] if legal[1:] else ():
        verdict = coach.judge(view, [str(action)], seed)
        better = parse(*verdict.better_actions)
        assert verdict.played_actions == (str(action),) and better in legal
        assert (verdict.cost > 0) == (better != action) == (verdict.played != verdict.better)
        assert 0 <= verdict.cost <= chance + 1e-6
        if better == action:
            sound = (level for level, worth in worths.items() if max(worth.values()) - worth[action] <= SLACK)
            yield check(verdict.reason, next(sound, THOROUGH), action)
        else:
            yield check(verdict.reason, THOROUGH, better, action)


def kinds_in(game, seed):
    """Yields each sentence's kind, with the number of actions played before it."""
    for match in mixed_game(game, seed):
        for kind in checked_kinds(match, match.to_act()[0]) if match.to_act() else ():
            yield kind, match.played()


def main(game, games, first):
    kinds, examples = Counter(), {}
    for seed in range(int(first), int(first) + int(games)):
        for kind, played in kinds_in(game, seed):
            kinds[kind] += 1
            examples[kind] = min(examples.get(kind, (played, seed)), (played, seed))
    for kind, count in kinds.most_common():
        print(f"{count:6}  seed {examples[kind][1]}, action {examples[kind][0]}: {kind}")
    print(f"{kinds.total()} sentences of {len(kinds)} kinds, all true")


if __name__ == "__main__":
    main(*sys.argv[1:])
