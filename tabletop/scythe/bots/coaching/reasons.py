"""Why one plan is better than another: the weightiest thing that it gains and the other does not, as a sentence."""

from collections.abc import Iterator

from tabletop.core.i18n import _, ngettext
from tabletop.scythe.bots.coaching import phrases
from tabletop.scythe.bots.coaching.facts import Facts, facts_of
from tabletop.scythe.bots.search.bidding import Prospect
from tabletop.scythe.bots.search.lines import Line
from tabletop.scythe.bots.search.plan import Plan
from tabletop.scythe.rules.actions import Bid
from tabletop.scythe.rules.content.terms import BOTTOMS
from tabletop.scythe.rules.position import Position

_GROWS = {
    "upgrade": _("because that makes an upgrade in this same turn"),
    "deploy": _("because that deploys a mech in this same turn"),
    "build": _("because that builds a structure in this same turn"),
    "enlist": _("because that enlists a recruit in this same turn"),
}
_READIES = {
    "upgrade": _("so that you can pay for an upgrade next turn"),
    "deploy": _("so that you can pay for a mech next turn"),
    "build": _("so that you can pay for a structure next turn"),
    "enlist": _("so that you can pay for a recruit next turn"),
}
_GAINS = {
    "tier": _("because that lifts your popularity to where stars and land score more"),
    "workers": _("because more workers make more, hold more land and lead to a star"),
    "territories": _("because that gains territory, which scores at the end"),
    "objective": _("because that brings your objective closer"),
    "hands": _("to put more workers where they make what you still need"),
    "resources": _("because that gathers resources that you still need"),
    "discovery": _("to bring your character closer to an encounter or the Factory"),
    "power": _("because power wins combats and leads to a star"),
    "cards": _("because combat cards make you stronger in a fight"),
    "popularity": _("because more popularity brings you nearer to better scoring or a star"),
    "coins": _("because that leaves you more coins"),
}
"""By the field of `Facts` that the plan raises, the weightiest first."""


def for_plan(start: Line, plan: Plan, other: Plan | None) -> str:
    """Why the plan beats the other; or beats standing still, if there is no other."""
    now = facts_of(start)
    why = next(_differences(now, facts_of(plan.line), facts_of(other.line) if other else now))
    return sentence(phrases.summary(start.position, plan.actions()), why)


def for_bid(position: Position, bid: Bid, prospect: Prospect) -> str:
    if prospect.is_certain:
        why = _("because that wins for certain, and more would be wasted")
    elif prospect.chance > 0.3:
        why = _("because that should win about {n} times in 10 at a fair price").format(
            n=min(9, round(10 * prospect.chance))
        )
    elif bid.total():
        why = _("because a win is not worth what it would take, and a loser who bids draws a card")
    else:
        why = _("because a win is not worth what it would take")
    return sentence(phrases.summary(position, [bid]), why)


def sentence(what: str, why: str) -> str:
    text = _("{what}, {why}.").format(what=what, why=why)
    return text[0].upper() + text[1:]


def _differences(now: Facts, own: Facts, other: Facts) -> Iterator[str]:
    if own.ending == "won":
        yield _("because that places your sixth star and wins the game")
    if other.ending == "lost" != own.ending:
        yield _("because a sixth star now would lose you the game")
    if own.stars > other.stars and own.stars > now.stars:
        yield _("because that earns a star")
    if own.attack > 0.5 > other.attack:
        yield _("because you should win that combat about {n} times in 10").format(n=min(9, round(10 * own.attack)))
    if 0 < other.attack < 0.5 and not own.attack:
        yield _("because the attack would probably fail")
    if own.finds == "encounter" != other.finds:
        yield _("so that your character has an encounter")
    if own.finds == "factory" != other.finds:
        yield _("so that you get a factory card, which is a fifth section")
    yield from (_GROWS[bottom] for n, bottom in enumerate(BOTTOMS) if own.grown[n] > max(now.grown[n], other.grown[n]))
    if (saved := min(now.exposed, other.exposed) - own.exposed) > 1:
        yield ngettext(
            "because that takes {n} resource out of a rival’s reach",
            "because that takes {n} resources out of a rival’s reach",
            saved,
        ).format(n=saved)
    yield from (_READIES[bottom] for bottom in BOTTOMS if bottom in own.ready and bottom not in other.ready)
    yield from (
        why for name, why in _GAINS.items() if getattr(own, name) > max(getattr(now, name), getattr(other, name))
    )
    yield _("because the computer, from its own games, rates that highest")
