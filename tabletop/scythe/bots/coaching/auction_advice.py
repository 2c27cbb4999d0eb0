"""The coach's hint and verdict on a bid in the auction."""

from statistics import fmean

from tabletop.core.coach import Hint, Verdict
from tabletop.core.i18n import _, ngettext
from tabletop.scythe.bots import auction
from tabletop.scythe.bots.coaching import phrases, win_chance
from tabletop.scythe.rules.actions import Claim
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.play.auction import pairs
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import Position

_DOUBT = 3
"""The worths are guesses, so a bid that seems to lose no more coins than this is no mistake."""


def hint(view: PlayerView, seed: int, worths: auction.Worths) -> Hint:
    return Hint((str(auction.choose(view, seed, worths)),), _reason(view, worths))


def judge(view: PlayerView, played: Claim, seed: int, worths: auction.Worths) -> Verdict:
    position, better = view.position, auction.choose(view, seed, worths)
    lost = worths[better.faction] - better.price - (worths[played.faction] - played.price) - _DOUBT
    before = win_chance.of_winning(position)[position.active]
    after = win_chance.after_paying(before, max(0, lost))
    summaries = (phrases.summary(position, [claim]) for claim in (played, better))
    return Verdict(max(0, before - after), next(summaries), next(summaries), _reason(view, worths))


def prospects(position: Position) -> list[float]:
    """A seat that holds no pair may get any of those without a bid."""
    chances = win_chance.of_winning(position)
    unheld = [pair.seat for pair in pairs(position) if not pair.is_held]
    shared = fmean(chances[seat] for seat in unheld)
    return [shared if seat in unheld else chance for seat, chance in enumerate(chances)]


def _reason(view: PlayerView, worths: auction.Worths) -> str:
    best, *others = auction.bargains(view, worths)
    if not others:
        return _("No other pair can still be had.")
    margin, rival = round(auction.gain(best, worths) - auction.gain(others[0], worths)), others[0].faction
    if not margin:
        return _("At these prices it is as good a buy as {rival}.").format(rival=names.FACTIONS[rival])
    return ngettext(
        "At its lowest price it looks {n} coin better than {rival}, the next best buy.",
        "At its lowest price it looks {n} coins better than {rival}, the next best buy.",
        margin,
    ).format(n=margin, rival=names.FACTIONS[rival])
