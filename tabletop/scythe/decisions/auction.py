"""A bid in the auction."""

from tabletop.core.decision import Closed, Decision
from tabletop.core.i18n import _
from tabletop.scythe.decisions.question import Question
from tabletop.scythe.rules import refusals
from tabletop.scythe.rules.actions import Claim
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.play import auction


def about_prices() -> str:
    return _("The price comes off your final score, not your coins.")


def claim(question: Question) -> Decision:
    pairs = auction.pairs(question.position)
    choices = [
        question.choice(
            _("Bid {price} for {pair}").format(price=price, pair=names.pair(pair.faction, pair.mat)),
            Claim(pair.faction, price),
            sprite=f"emblem-{pair.faction}",
            place=("pair", pair.faction, "price", str(price)),
        )
        for pair in pairs
        for price in pair.prices()
    ]
    closed = tuple(Closed(("pair", pair.faction), refusals.wrong_price(pair)) for pair in pairs if not pair.prices())
    return question.decision(_("Bid for a faction and its mat."), *choices, closed=closed)
