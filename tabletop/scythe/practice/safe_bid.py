"""The safe bid: the lowest total that wins a combat whatever the other side holds."""

from tabletop.core.i18n import N_, _, run_on
from tabletop.core.puzzle import Marking
from tabletop.scythe.decisions.attack_preview import highest_bid, unseen_cards
from tabletop.scythe.decisions.combat import foe_of
from tabletop.scythe.rules.actions import Bid
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.play import combat
from tabletop.scythe.rules.player_view import PlayerView

TITLE = N_("The safe bid")
BLURB = N_("Win a combat for certain, and spend no more than that takes.")


def task(start: PlayerView) -> str:
    form = _("You attack {faction}.") if _attacks(start) else _("{faction} attacks you.")
    return run_on([form.format(faction=_foe_name(start)), _("Bid the lowest total that is certain to win.")])


def hint(start: PlayerView) -> str:
    words = _("How far can {faction} turn the dial, how many cards may it add, and which are still unseen?")
    return run_on([words.format(faction=_foe_name(start)), _tie(start)])


def mark(start: PlayerView, now: PlayerView) -> Marking | None:
    if now.bid is None:
        return None
    if now.bid.total() < enough(start):
        return gamble(now)
    if now.bid.total() > safe_bids(start)[0].total():
        return Marking(False, _("A total of {total} is certain to win, but so is less.").format(total=now.bid.total()))
    sure = _("No lower bid of yours is certain.")
    return Marking(True, run_on([_highest_in_words(start), _tie(start), sure]))


def enough(view: PlayerView) -> int:
    """The lowest total that cannot lose."""
    return highest_bid(view, _foe(view)) + (not _attacks(view))


def safe_bids(view: PlayerView) -> list[Bid]:
    """The lowest total first, and of equal ones that which keeps the most power."""
    position, needed = view.position, enough(view)
    assert position.combat and view.seat is not None
    sets = combat.card_sets(view.hand, combat.card_limit(position, view.seat, position.combat.at))
    bids = (Bid(power, cards) for power in range(combat.dial_limit(position, view.seat) + 1) for cards in sets)
    return sorted((bid for bid in bids if bid.total() >= needed), key=lambda bid: (bid.total(), bid.power))


def gamble(now: PlayerView) -> Marking | None:
    """A miss, if the seat has just made a bid that could lose."""
    if now.bid is None or now.bid.total() >= enough(now):
        return None
    words = _("A total of {total} is not certain: {faction} may hold enough to beat it.")
    return Marking(False, words.format(total=now.bid.total(), faction=_foe_name(now)))


def best_cards_of_foe(view: PlayerView) -> list[int]:
    position, foe = view.position, _foe(view)
    assert position.combat
    count = min(position.players[foe].cards, combat.card_limit(position, foe, position.combat.at))
    return unseen_cards(view)[::-1][:count]


def _highest_in_words(view: PlayerView) -> str:
    cards = best_cards_of_foe(view)
    form = (
        _("{faction} can reach {total}: {dial} on the dial, and {cards} from the unseen cards.")
        if cards
        else _("{faction} can reach {total} on the dial, and has no card.")
    )
    total, dial = highest_bid(view, _foe(view)), combat.dial_limit(view.position, _foe(view))
    return form.format(faction=_foe_name(view), total=total, dial=dial, cards=" + ".join(map(str, cards)))


def _tie(view: PlayerView) -> str:
    return _("You win a tie.") if _attacks(view) else _("You lose a tie.")


def _attacks(view: PlayerView) -> bool:
    return view.seat == view.position.active


def _foe(view: PlayerView) -> int:
    assert view.seat is not None
    return foe_of(view.position, view.seat)


def _foe_name(view: PlayerView) -> str:
    return names.FACTIONS[view.position.players[_foe(view)].faction]
