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
    # A hint's price is drawn by lot, up to where the next best pair would be as good a buy.
    others = auction.bargains(view, worths)[1:]
    if played.faction == better.faction and others:
        lost = min(lost, auction.gain(others[0], worths) - (worths[played.faction] - played.price))
    better = better if lost > 0 else played
    before = prospects(position)[position.active]
    return Verdict(
        max(0, before - win_chance.after_paying(before, lost)) if lost > 0 else 0,
        phrases.summary(position, [played]),
        phrases.summary(position, [better]),
        _difference(played, better, worths),
        (str(played),),
        (str(better),),
    )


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


def _difference(played: Claim, better: Claim, worths: auction.Worths) -> str:
    if played == better:
        return _("By the coach’s estimate no other bid was a much better buy.")
    if played.faction == better.faction:
        saved = names.amount(played.price - better.price, "coins")
        return _("The better move bids {coins} less for the same pair.").format(coins=saved)
    margin = round(worths[better.faction] - worths[played.faction])
    form = (
        _("The coach rates {better} {coins} above {played}, and it costs {price} against {paid}.")
        if margin >= 0
        else _("The coach rates {played} only {coins} above {better}, but it costs {paid} against {price}.")
    )
    factions = {"better": names.FACTIONS[better.faction], "played": names.FACTIONS[played.faction]}
    return form.format(coins=names.amount(abs(margin), "coins"), price=better.price, paid=played.price, **factions)
