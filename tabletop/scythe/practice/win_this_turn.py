"""Win this turn: end the game with the most coins, leaving nothing to luck."""

from collections.abc import Sequence

from tabletop.core.i18n import N_, _, listed, run_on
from tabletop.core.puzzle import Marking
from tabletop.scythe.practice import safe_bid
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.terms import STARS, Goal
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.queries import scoring

TITLE = N_("Win this turn")
BLURB = N_("Place your sixth star, and be the richest when you do.")


def task(start: PlayerView) -> str:
    words = _("Win this turn, with no bid that could lose. The count now is {own} for you and {theirs} for {faction}.")
    return words.format(**_count(start))


def hint(goals: list[Goal], may_lose: bool) -> str:
    """`goals` are the solution's stars, and `may_lose` says that some way of ending the game loses it."""
    words = _("Look at what you need for: {goals}.").format(goals=_listed(goals))
    return run_on([words, _("Count first: not every way of ending the game wins it.") if may_lose else ""])


def mark(start: PlayerView, now: PlayerView) -> Marking | None:
    if not now.position.tasks:
        return ending(start, now)
    if now.position.turn > start.position.turn:
        return Marking(False, _("Your turn is over, and the game goes on."))
    return safe_bid.gamble(now)


def ending(start: PlayerView, now: PlayerView) -> Marking:
    """Of a game that is over."""
    seat, position = now.seat, now.position
    assert seat is not None
    if scoring.result(position).winners != (seat,):
        words = _("The game is over, and you have not won: {own} for you, and {theirs} for {faction}.")
        return Marking(False, words.format(**_count(now)))
    stars = position.players[seat].stars
    if len(stars) < STARS:
        return Marking(True, _("You win with {own}, and {faction} has {theirs}.").format(**_count(now)))
    goals = _listed(stars[len(start.position.players[seat].stars) :])
    words = _("You end the game with {goals}. Your count goes from {before} to {own}, and {faction} has {theirs}.")
    return Marking(True, words.format(goals=goals, before=_count(start)["own"], **_count(now)))


def _listed(goals: Sequence[Goal]) -> str:
    return listed([names.GOALS[goal] for goal in dict.fromkeys(goals)])


def _count(view: PlayerView) -> dict[str, object]:
    """The seat's total, and its best rival's."""
    assert view.seat is not None
    scores = scoring.result(view.position).scores
    best = max((seat for seat in view.position.order if seat != view.seat), key=scores.__getitem__)
    faction = names.FACTIONS[view.position.players[best].faction]
    return {"own": scores[view.seat], "theirs": scores[best], "faction": faction}
