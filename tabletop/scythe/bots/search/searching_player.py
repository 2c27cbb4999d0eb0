"""The normal and the hard player. They differ in their weights, and in how much work a plan may take."""

from tabletop.scythe.bots import bidding
from tabletop.scythe.bots.evaluation.position_value import Evaluation
from tabletop.scythe.bots.evaluation.weights import Weights
from tabletop.scythe.bots.search.planning import Budget, Planner, line_from
from tabletop.scythe.rules.actions import Action
from tabletop.scythe.rules.player_view import PlayerView

NORMAL = Budget(width=1, trips=3, finalists=1, turns_ahead=2, forecast_width=1)
HARD = Budget(width=4, trips=14, finalists=3, turns_ahead=5, forecast_width=4)


def decide(view: PlayerView, seed: int, budget: Budget, weights: Weights) -> Action:
    if view.position.tasks[0].kind == "bid":
        return bidding.choose(Evaluation(view, weights), seed)
    line = line_from(view)
    if len(options := line.options()) == 1:
        return options[0]
    return Planner(view, budget, weights).plans(line)[0].line.actions[0]
