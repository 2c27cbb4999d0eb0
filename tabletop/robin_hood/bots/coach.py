"""Robin Hood's coach, as `core.coach.Coach` asks for it. Like a companion, it has not read the book."""

from collections.abc import Sequence

from tabletop.core.coach import Hint, Verdict
from tabletop.core.i18n import _
from tabletop.robin_hood.bots.coaching import deeds, extra_turns, forecast, hints, moves, trades
from tabletop.robin_hood.bots.coaching.advantages import Comparison
from tabletop.robin_hood.bots.coaching.riddles import blurred
from tabletop.robin_hood.bots.companion import decide
from tabletop.robin_hood.bots.skill import HARD
from tabletop.robin_hood.rules.actions import Action, Deed, parse
from tabletop.robin_hood.rules.queries import legal_actions
from tabletop.robin_hood.rules.queries.player_view import PlayerView, Question


def hint(view: PlayerView, seed: int) -> Hint:
    view = blurred(view)
    question, seat = view.asking()
    if question is Question.READ:
        return Hint((), _("The story’s choices are yours, and the coach does not read ahead."))
    action = decide(view, seed, HARD)
    return Hint((str(action),), hints.reason_for(view, seat, action))


def prospects(view: PlayerView) -> Sequence[float]:
    """An author's own adventure gets none: the general fit serves to weigh mistakes, but cannot know its length."""
    view = blurred(view)
    return (forecast.chance(view),) * len(view.position.outlaws) if forecast.knows_the_story(view) else ()


def judge(view: PlayerView, played: Sequence[str], seed: int) -> Verdict | None:
    """Moves, actions, fights, trades and extra turns are judged. Pages and guesses at a riddle are not."""
    view = blurred(view)
    if not (found := _compare(view, [parse(action) for action in played])):
        return None
    if not found.turns_lost or not (cost := forecast.cost_of(view, found.turns_lost)):
        return Verdict(
            0, found.played, found.played, hints.nothing_better(), found.played_actions, found.played_actions
        )
    return Verdict(cost, found.played, found.better, found.reason, found.played_actions, found.better_actions)


def _compare(view: PlayerView, played: list[Action]) -> Comparison | None:
    match view.asking(), played[0]:
        case (Question.MOVE, int(seat)), move:
            return moves.compare(view, seat, move)
        case (Question.ACT | Question.FIGHT, int(seat)), Deed() as deed if len(legal_actions.deeds(view)) > 1:
            return deeds.compare(view, seat, deed)
        case (Question.TRADE, _), _:
            return trades.compare(view, played)
        case (Question.WHO_NEXT, _), Deed() as deed:
            return extra_turns.compare(view, deed)
    return None
