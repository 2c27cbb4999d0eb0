"""The coach's hint and verdict on a bid in a combat."""

from collections import Counter
from collections.abc import Mapping

from tabletop.core.coach import Hint, Verdict
from tabletop.core.i18n import _, listed, run_on
from tabletop.scythe.bots.coaching import costs, phrases, reasons
from tabletop.scythe.bots.coaching.facts import best_cards
from tabletop.scythe.bots.search import bidding
from tabletop.scythe.bots.search.bidding import Prospect
from tabletop.scythe.rules.actions import Bid
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.terms import deck_without
from tabletop.scythe.rules.play import combat
from tabletop.scythe.rules.player_view import PlayerView

_SOUND = 2 * bidding.MIXING
"""In coins. The coach mixes its own bids, so one that is no further behind the best is no mistake."""
_Prospects = Mapping[Bid, Prospect]


def hint(view: PlayerView, seed: int) -> Hint:
    found, drawn = bidding.prospects(view), bidding.choose(view, seed)
    bid = drawn if _is_sound(drawn, found) else _best(found)
    return Hint((str(bid),), _reason(view, found, bid, None))


def judge(view: PlayerView, played: Bid) -> Verdict | None:
    found = bidding.prospects(view)
    if len(found) == 1:
        return None
    better = played if _is_sound(played, found) else _best(found)
    return Verdict(
        costs.cost_of(found[played].value, found[better].value),
        phrases.summary(view.position, [played]),
        phrases.summary(view.position, [better]),
        _reason(view, found, better, None if better == played else played),
        (str(played),),
        (str(better),),
    )


def _best(found: _Prospects) -> Bid:
    return max(bidding.sensible(found), key=lambda bid: found[bid].worth())


def _is_sound(bid: Bid, found: _Prospects) -> bool:
    best = _best(found)
    # Mixing is no excuse for going above what is certain.
    is_waste = found[best].is_certain and bid.total() > best.total()
    return found[bid].worth() >= found[best].worth() - (0 if is_waste else _SOUND)


def _reason(view: PlayerView, found: _Prospects, bid: Bid, played: Bid | None) -> str:
    position, fight = view.position, view.position.combat
    assert fight
    rival = fight.defender if view.seat == position.active else position.active
    cards = min(position.players[rival].cards, combat.card_limit(position, rival, fight.at))
    most = combat.dial_limit(position, rival) + best_cards(deck_without(view.hand, position.discards), cards)
    other = played or max(found, key=Bid.total)
    parts = {
        "rival": names.FACTIONS[position.players[rival].faction],
        "most": most,
        "total": bid.total(),
        "other": other.total(),
        "chance": _percent(found[bid]),
        "others": _percent(found[other]),
    }
    kept = _kept(bid, other)
    saving = _("It saves {kept}.") if played else _("Compared with your highest bid, it saves {kept}.")
    keeps = [saving.format(kept=kept)] if kept else []
    if found[bid].is_certain:
        is_no_surer = played and found[played].is_certain
        sentences = [
            _("It wins the combat as surely as yours, since {rival} can bid at most {most}.")
            if is_no_surer
            else _("It wins the combat for certain, since {rival} can bid at most {most}."),
            _("The attacker wins a tie.") if bid.total() == most else "",
        ]
        merits = [sentence.format(**parts) for sentence in sentences]
        if played and not is_no_surer:
            return run_on([_("Your {other} could lose the combat.").format(**parts), reasons.said(merits, False)])
        return reasons.said([*merits, *keeps], not played)
    if played and not played.total() and found[bid].chance < 0.3:
        return reasons.said([_("It draws you a combat card if you lose the combat, which a bid of 0 does not.")], False)
    if played and bid.total() > played.total():
        form = _(
            "It bids {total} against at most {most}: by the coach’s estimate it wins the combat {chance}% of the time, "
            "and your {other} wins {others}%."
        )
    elif played and bid.total() == played.total():
        form = _("It reaches the same {total}.")
    elif played and found[played].chance - found[bid].chance < 0.1:
        form = _(
            "It wins the combat about as often: by the coach’s estimate {chance}% of the time, "
            "and your {other} wins {others}%."
        )
    elif played:
        form = _("It wins the combat less often, by the coach’s estimate {chance}% of the time, but saves {kept}.")
        return reasons.said([form.format(kept=kept, **parts)], False)
    else:
        form = _(
            "It bids {total} against at most {most}: by the coach’s estimate it wins the combat {chance}% of the time."
        )
        if found[bid].chance < 0.5 < found[other].chance and (price := _price_of_a_win(view)):
            keeps.insert(0, _("A win would cost you {amount}.").format(amount=names.amount(price, "popularity")))
    return reasons.said([form.format(**parts), *keeps], not played)


def _price_of_a_win(view: PlayerView) -> int:
    """The popularity that is lost for the defender's workers."""
    position, fight = view.position, view.position.combat
    assert fight
    attacker = position.players[position.active]
    if view.seat != position.active or "camaraderie" in attacker.abilities:
        return 0
    return min(attacker.popularity, position.players[fight.defender].workers_at(fight.at))


def _percent(prospect: Prospect) -> int:
    return 100 if prospect.is_certain else min(99, round(100 * prospect.chance))


def _kept(bid: Bid, other: Bid) -> str:
    """What the other bid spends and this one does not."""
    power = [names.amount(other.power - bid.power, "power")] if other.power > bid.power else []
    cards = sorted((Counter(other.cards) - Counter(bid.cards)).elements(), reverse=True)
    return listed([*power, *phrases.cards(cards)])
