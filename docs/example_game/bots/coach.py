"""Hints and verdicts, under the names that `core.coach.Coach` asks for."""

from collections.abc import Sequence

from example_game.bots.odds import best_action, expected_score
from example_game.rules.actions import Action, Shut, parse
from example_game.rules.events import as_a_sum
from example_game.rules.position import PlayerView, Position
from tabletop.core.coach import Hint, Verdict
from tabletop.core.i18n import _


def hint(view: PlayerView, seed: int) -> Hint:
    best = best_action(view.position)
    return Hint((str(best),), _reason(view.position, best))


def prospects(view: PlayerView) -> Sequence[float]:
    """Empty, since the odds give mean scores and not chances of winning."""
    return ()


def judge(view: PlayerView, played: Sequence[str], seed: int) -> Verdict | None:
    position, taken = view.position, parse(played[0])
    if not isinstance(taken, Shut) or len(position.actions()) == 1:
        return None
    best = best_action(position)
    yours, most = expected_score(position, taken), expected_score(position, best)
    words = _("It leads to {most:.1f} points on average, against {yours:.1f}.")
    reason = _reason(position, best) if taken == best else words.format(most=most, yours=yours)
    return Verdict(1 - yours / most, phrase(taken), phrase(best), reason, (str(taken),), (str(best),))


def phrase(action: Action) -> str:
    return _("shut {tiles}").format(tiles=as_a_sum(action.tiles)) if isinstance(action, Shut) else _("roll")


def _reason(position: Position, action: Action) -> str:
    return _("It leads to {points:.1f} points on average.").format(points=expected_score(position, action))
