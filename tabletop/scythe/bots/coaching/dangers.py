"""What is wrong with a move and not with a better one, each as a sentence. Rivals' chances rest on what lies open."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tabletop.core.i18n import _
from tabletop.scythe.bots.coaching import outlook, phrases
from tabletop.scythe.bots.coaching.facts import Facts, grown_by
from tabletop.scythe.bots.coaching.gains import FOR_A_STAR, Difference
from tabletop.scythe.bots.search import replies
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import COMBAT_DECK, MOST_DIAL, RESOURCES, STARS
from tabletop.scythe.rules.play import combat
from tabletop.scythe.rules.position import NO_GOODS

_UNLIKELY = 0.25
"""The weight that is left to a threat which the rivals' best answers do not carry out."""


class _Threat(NamedTuple):
    kind: Literal["star", "last combat", "attack", "raid"]
    rival: int
    at: Hex | None
    weight: float
    words: str


def dangers(now: Facts, own: Facts, other: Facts) -> Iterator[Difference]:
    """`other` is the move that was played instead, or `now` again for a hint."""
    board = now.position.level.map
    if other.trap is not None and own.trap is None:
        yield Difference(3, _("Your move springs the trap on {place}.").format(place=names.place(board, other.trap)))
    is_weak_too = own.attack and own.attack.own < own.attack.theirs
    if (attack := other.attack) and attack.own < attack.theirs and not is_weak_too:
        form = _("In your attack on {place}, {rival} may be able to bid {theirs} against your {own}.")
        rival, place = _faction(now, attack.defender), names.place(board, attack.at)
        words = form.format(place=place, rival=rival, theirs=attack.theirs, own=attack.own)
        yield Difference(12 * (1 - attack.chance), words)
    if not own.is_whole or not (other.is_whole or (other is now and now.stage == "section")):
        return
    remaining = list(_threats(own))
    answered = None if other is now else replies.answer_to(other.line).position
    form = _("As things stand: {sentence}") if other is now else _("After your move: {sentence}")
    for threat in _threats(other):
        if any(one[:2] == threat[:2] and one.weight > threat.weight / 2 for one in remaining):
            continue
        if threat.kind == "attack" and any(one[:3] == threat[:3] for one in remaining):
            continue
        foe = answered.players[threat.rival] if answered else None
        comes_true = foe and (len(foe.stars) == STARS if threat.at is None else threat.at in foe.units)
        yield Difference(threat.weight * (1 if comes_true else _UNLIKELY), form.format(sentence=threat.words))


def _threats(facts: Facts) -> Iterator[_Threat]:
    for rival, player in enumerate(facts.position.players):
        if rival == facts.seat:
            continue
        for hex in sorted(facts.held & outlook.next_reach(facts.position, rival)):
            yield from _attack(facts, rival, hex) if hex in facts.player.fighters() else _raid(facts, rival, hex)
        grown = grown_by(facts.position, rival)
        for bottom in outlook.affordable(facts.position, rival) if len(player.stars) == STARS - 1 else ():
            if grown[bottom] == FOR_A_STAR[bottom] - 1:
                form = _("{rival} could {action} for its sixth star.")
                words = form.format(rival=_faction(facts, rival), action=names.ACTIONS[bottom])
                yield _Threat("star", rival, None, 30, words)


def _attack(facts: Facts, rival: int, at: Hex) -> Iterator[_Threat]:
    """Only where one fighter with the best card would match all that the seat has."""
    position, foe = facts.position, facts.position.players[rival]
    power, cards = (
        min(MOST_DIAL, facts.player.power),
        min(facts.player.cards, combat.card_limit(position, facts.seat, at)),
    )
    defence = power + sum(sorted(facts.line.play.secrets.hands[facts.seat], reverse=True)[:cards])
    if min(MOST_DIAL, foe.power) + max(COMBAT_DECK) * min(1, foe.cards) < defence:
        return
    parts = {
        "rival": _faction(facts, rival),
        "place": names.place(position.level.map, at),
        "theirs": phrases.amounts({"power": foe.power, "cards": foe.cards}),
        "own": phrases.amounts({"power": facts.player.power, "cards": facts.player.cards}),
    }
    if len(foe.stars) == STARS - 1 and foe.has_combat_star_left():
        form = _("{rival} could attack {place} for its sixth star, with {theirs} against your {own}.")
        yield _Threat("last combat", rival, at, 30, form.format(**parts))
    else:
        form = _("{rival} could attack {place}, with {theirs} against your {own}.")
        stake = sum(position.goods.get(at, NO_GOODS)) + facts.player.workers_at(at)
        yield _Threat("attack", rival, at, 3 + 3 * foe.has_combat_star_left() + 0.7 * stake, form.format(**parts))


def _raid(facts: Facts, rival: int, at: Hex) -> Iterator[_Threat]:
    pile, workers = facts.position.goods.get(at, NO_GOODS), facts.player.workers_at(at)
    parts = {"rival": _faction(facts, rival), "place": names.place(facts.position.level.map, at)}
    if any(pile):
        loot = phrases.amounts({resource: count for resource, count in zip(RESOURCES, pile, strict=True) if count})
        words = _("{rival} could take your {loot} on {place}.").format(loot=loot, **parts)
        yield _Threat("raid", rival, at, 1 + 1.2 * sum(pile), words)
    elif workers:
        form = _("{rival} could send home your {workers} on {place}.")
        yield _Threat("raid", rival, at, 1.5, form.format(workers=names.amount(workers, "workers"), **parts))


def _faction(facts: Facts, seat: int) -> str:
    return names.FACTIONS[facts.position.players[seat].faction]
