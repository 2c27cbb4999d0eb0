"""Measures the coach, for the figures in docs/measurements.md.

python -m tests.hasha.coaching.measure_coach forecast GAME GAMES FIRST_SEED [LEVEL]
python -m tests.hasha.coaching.measure_coach blunders GAMES FIRST_SEED
"""

import sys
from itertools import count, islice

import tabletop
from tabletop.hasha.bots import coach
from tabletop.hasha.rules.player_view import Stage
from tests.coach_trials import blunder_trial, forecast_report, plant_blunder
from tests.hasha.coaching.games import LEVELS, mixed_game
from tests.hasha.coaching.true_reasons import against, falls, pair
from tests.hasha.coaching.worlds import Knowledge


def forecasts(game, seed, levels=LEVELS):
    """Every seat's, wherever the graph can have a point: as a turn begins, and at each decision with a choice."""
    said = []
    for match in mixed_game(game, seed, levels):
        if seats := match.to_act():
            begins_turn = not match.played() or match.steps(match.played() - 1)[0].seat != seats[0]
            if begins_turn or len(match.legal_actions(seats[0])) > 1:
                said.append(coach.prospects(match.view()))
    return [(chance, seat in match.result().winners) for chances in said for seat, chance in enumerate(chances)]


def blunder(match, seat):
    """The Hegemon lets a capital fall, or a state passes one up, in half of the possible duels more than it must.

    It counts cards by the rules, and asks no computer player. While the replacement can be kept for a later turn, such
    a choice may be a good bluff, so it waits for that to end. The game must still be open.
    """
    known, legal = Knowledge(match, seat), match.legal_actions(seat)
    if (
        max(map(len, known.view.castles)) > 1
        or known.view.stage is Stage.CALL
        or (known.may_replace and known.turns > 1)
    ):
        return None

    def danger(action):
        if known.side is not None:
            endings = against(known, action.number).values()
            return sum(ending.round_goes_to != known.side for ending in endings) / len(endings)
        turn = (
            {"stake": pair(action)} if known.view.stage is Stage.STAKE else {"replaced": getattr(action, "side", None)}
        )
        if "stake" in turn and known.may_replace:
            return min(falls(known, replaced=side, **turn) for side in (None, 0, 1)) / len(known.settings)
        return falls(known, **turn) / len(known.settings)

    dangers = {str(action): danger(action) for action in legal}
    worst = max(dangers, key=dangers.get)
    return [worst] if dangers[worst] - min(dangers.values()) >= 0.5 else None


def planted_games(first):
    return filter(None, (plant_blunder(tabletop.new_game("hasha", seed), seed % 3, blunder) for seed in count(first)))


def main(what, *arguments):
    if what == "forecast":
        game, games, first, *levels = arguments
        seeds = range(int(first), int(first) + int(games))
        print(forecast_report(one for seed in seeds for one in forecasts(game, seed, levels or LEVELS)))
    else:
        games, first = map(int, arguments)
        print(blunder_trial(islice(planted_games(first), games)))


if __name__ == "__main__":
    main(*sys.argv[1:])
