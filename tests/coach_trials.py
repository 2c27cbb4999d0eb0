"""Measures a coach, for the figures in docs/measurements.md. Each game's own trials supply the games and blunders.

print(forecast_report(pairs))           # pairs of (forecast, whether it came true), as `forecasts_of` gives
print(blunder_trial(games))             # games of (match, seat, played), as `plant_blunder` gives
"""

from dataclasses import dataclass
from statistics import fmean

from tabletop.core.coaching.review import COSTLIEST, Review

FIFTHS = 5
MOST_ERROR = 0.10
LEAST_SKILL = 0.20


@dataclass(frozen=True)
class Fifth:
    count: int
    forecast: float
    outcome: float


@dataclass(frozen=True)
class ForecastReport:
    fifths: dict[int, Fifth]
    """By number from 0, for those in which any forecast fell."""
    brier: float
    brier_of_the_average: float

    @property
    def worst_error(self):
        return max(abs(fifth.forecast - fifth.outcome) for fifth in self.fifths.values())

    @property
    def skill(self):
        """How much lower the Brier score is than that of always guessing the average."""
        return 1 - self.brier / self.brier_of_the_average if self.brier_of_the_average else 0.0

    @property
    def is_honest(self):
        return self.worst_error <= MOST_ERROR and self.skill >= LEAST_SKILL

    def __str__(self):
        lines = [
            f"{20 * number}-{20 * number + 20}%: said {one.forecast:.1%}, came true {one.outcome:.1%} of {one.count}"
            for number, one in self.fifths.items()
        ]
        lines.append(
            f"worst fifth off by {100 * self.worst_error:.1f} points; Brier {self.brier:.4f} against "
            f"{self.brier_of_the_average:.4f}, {self.skill:.1%} better: {'honest' if self.is_honest else 'FAILS'}"
        )
        return "\n".join(lines)


def forecast_report(pairs):
    pairs = [(float(forecast), float(outcome)) for forecast, outcome in pairs]
    fifths = {}
    for number in range(FIFTHS):
        if within := [pair for pair in pairs if min(int(pair[0] * FIFTHS), FIFTHS - 1) == number]:
            fifths[number] = Fifth(len(within), *map(fmean, zip(*within, strict=True)))
    average = fmean(outcome for _forecast, outcome in pairs)
    return ForecastReport(
        fifths,
        fmean((forecast - outcome) ** 2 for forecast, outcome in pairs),
        fmean((average - outcome) ** 2 for _forecast, outcome in pairs),
    )


def forecasts_of(match, every=1):
    """A finished match's pairs: each side's at the start of each turn, as the graph shows them. The end is left out."""
    review, coach, winners = Review(match), match.game.coach(), match.result().winners
    for played in review.moments[:-1:every]:
        chances = coach.prospects(review.position(played).view(None))
        for seat, chance in enumerate(chances[:1] if match.game.cooperative else chances):
            yield chance, seat in winners


def plant_blunder(match, seat, blunder, level="hard"):
    """Plays the match out at that level, but for one blunder. Gives (match, seat, played), or None if none was found.

    `blunder(match, seat)` is asked at each of that seat's decisions until it gives a list of actions. It must not
    choose them by the coach's verdict, or the trial would only show that the coach agrees with itself.
    """
    planted = None
    while seats := match.to_act():
        if planted is None and seats[0] == seat and (actions := blunder(match, seat)):
            planted = range(match.played(), match.played() + len(actions))
            for action in actions:
                match.apply(seat, action)
        else:
            match.apply(seats[0], match.suggest(seats[0], level))
    return planted and (match, seat, planted)


def rank_of_blunder(match, seat, planted):
    """Its place among the seat's costliest decisions, from 1, and its cost; None if the review finds no fault in it.

    `planted` is the range of the blunder's actions, each by the number played before it.
    """
    review = Review(match)
    review.judge(one for one in (*review.decisions(), *review.computers_decisions()) if one.seat == seat)
    judged = review.judgements(seat)

    def covers(one):
        start = one.decision.played
        return start < planted.stop and planted.start < start + max(1, len(one.verdict.played_actions))

    cost = max((one.cost for one in judged if covers(one)), default=0)
    # A tie counts against the blunder.
    return (1 + sum(one.cost >= cost and not covers(one) for one in judged), cost) if cost else None


@dataclass(frozen=True)
class BlunderReport:
    ranks: list

    @property
    def found(self):
        return sum(rank is not None and rank <= COSTLIEST for rank in self.ranks)

    def __str__(self):
        games = len(self.ranks)
        return (
            f"among the {COSTLIEST} costliest in {self.found} of {games} games ({self.found / games:.0%}); "
            f"the costliest in {self.ranks.count(1)}"
        )


def blunder_trial(games, tell=print):
    ranks = []
    for match, seat, planted in filter(None, games):
        rank, cost = rank_of_blunder(match, seat, planted) or (None, 0)
        tell(f"seed {match.setup.seed}, seat {seat}, action {planted.start + 1}: rank {rank}, cost {cost:.1%}")
        ranks.append(rank)
    return BlunderReport(ranks)
