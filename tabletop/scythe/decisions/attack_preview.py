"""What an attack would come to, and how high each side of a combat can bid.

It reads only a view. The onlooker's has no hand, so a shared screen is told only what is public.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from tabletop.core.i18n import _, run_on
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.terms import (
    FIGHTERS,
    MOST_DIAL,
    MOST_POWER,
    STARS,
    TRAP_PENALTIES,
    WORKERS,
    Track,
    deck_without,
)
from tabletop.scythe.rules.play.combat import card_limit, dial_limit
from tabletop.scythe.rules.play.flags_and_traps import trapper_at
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import Player, Position
from tabletop.scythe.rules.queries.control import rival_at

_NO_TRAP: Sequence[Track | None] = (None,)


@dataclass(frozen=True)
class Totals:
    """The highest bids that will be possible once the trap and the abilities have worked."""

    rival: int
    """The rival can never bid more."""
    own_at_worst: int
    own_at_best: int
    """These two differ when a card is unseen, or a trap, Scout or Artillery may take something."""
    needs_artillery: bool = False
    """They hold if the attacker fires it."""
    needs_ronin: bool = False
    """They hold if the attacker stays alone, and takes its power."""

    @property
    def can_be_sure(self) -> bool:
        return self.own_at_worst >= self.rival


@dataclass(frozen=True)
class AttackPreview:
    attacker: Player
    rival: Player
    totals: Totals | None
    """None where there are only workers, who go home without a combat."""
    workers: int
    popularity: int
    """What sending those workers home costs."""
    penalties: tuple[Track, ...] = ()
    """What the armed trap there may take."""
    rival_reaches_most_power: bool = False
    """Shield or Ronin would earn the rival the star for power."""
    has_other_combats: bool = False

    @property
    def earns_star(self) -> bool:
        return self.totals is not None and self.attacker.has_combat_star_left()

    def lines(self) -> list[str]:
        """Short sentences, the most useful first."""
        faction = names.FACTIONS[self.rival.faction]
        if self.totals is None:
            words = _("You send {workers} of {faction} home, and lose {count} popularity. No combat, and no star.")
            sent = words.format(faction=faction, workers=names.amount(self.workers, "workers"), count=self.popularity)
            return [sent, *self._about_the_trap()]
        lines = [*_about_totals(self.totals, faction), *self._about_the_trap(), self._about_a_win()]
        if self.rival_reaches_most_power:
            lines.append(_("{faction} can reach 16 power first, for a star.").format(faction=faction))
        if self.rival.has_combat_star_left() and len(self.rival.stars) == STARS - 1:
            lines.append(_("A defeat gives {faction} the sixth star.").format(faction=faction))
        if self.has_other_combats:
            lines.append(_("This holds if it is your first combat."))
        return lines

    def in_words(self) -> str:
        return run_on(self.lines())

    def _about_a_win(self) -> str:
        if not self.earns_star:
            words = _("A win earns no star, and costs {count} popularity.")
        elif len(self.attacker.stars) == STARS - 1:
            words = _("A win earns your sixth star, and costs {count} popularity.")
        else:
            words = _("A win earns a star, and costs {count} popularity.")
        return words.format(count=self.popularity)

    def _about_the_trap(self) -> list[str]:
        if len(self.penalties) != 1:
            return [_("An armed trap springs first.")] if self.penalties else []
        (track,) = self.penalties
        return [_("A trap first takes {amount}.").format(amount=names.amount(TRAP_PENALTIES[track], track))]


def attack_preview(
    view: PlayerView, seat: int, at: Hex, is_arriving: bool = True, workers: int = 0
) -> AttackPreview | None:
    """For one more fighter of `seat` that enters `at` with `workers` aboard, or else for those who stand there.

    None if no rival has a unit there.
    """
    position = view.position
    if (foe := rival_at(position, seat, at)) is None:
        return None
    attacker, rival = position.players[seat], position.players[foe]
    routed, penalties = rival.workers_at(at), _penalties(position, seat, at) if is_arriving else ()
    if at not in rival.fighters():
        return AttackPreview(attacker, rival, None, routed, min(routed, attacker.popularity), penalties)
    if is_arriving:
        position = _after_arrival(position, seat, at, workers)
    fight = _Fight(position, seat, foe, at, view.hand if view.seat == seat else None, unseen_cards(view))
    totals = fight.totals(penalties, fires=False)
    if "artillery" in attacker.abilities:
        totals = max(totals, fight.totals(penalties, fires=True), key=lambda one: one.own_at_worst - one.rival)
    rival_power = max(fight.powers(penalty, totals.needs_artillery)[1] for penalty in penalties or _NO_TRAP)
    return AttackPreview(
        attacker,
        rival,
        totals,
        routed,
        0 if "camaraderie" in attacker.abilities else min(routed, attacker.popularity),
        penalties,
        rival_reaches_most_power=rival_power == MOST_POWER and "power" not in rival.stars,
        has_other_combats=any(trip.to != at for trip in position.attacks),
    )


def highest_bid(view: PlayerView, seat: int) -> int:
    """The most that one side can bid, as far as the view's holder can tell, while a combat waits for its bids."""
    position = view.position
    assert position.combat
    held = view.hand if seat == view.seat else _highest(unseen_cards(view), position.players[seat].cards)
    return dial_limit(position, seat) + sum(_highest(held, card_limit(position, seat, position.combat.at)))


def unseen_cards(view: PlayerView) -> list[int]:
    """The combat cards in the deck and in the hands that the view does not show, from lowest to highest."""
    return list(deck_without(view.position.discards, view.hand))


@dataclass(frozen=True)
class _Fight:
    position: Position
    """With the attackers in place."""
    seat: int
    foe: int
    at: Hex
    hand: Sequence[int] | None
    """The attacker's, if it may be known."""
    unseen: Sequence[int]

    def totals(self, penalties: Sequence[Track], fires: bool) -> Totals:
        rival, worst, best = [], [], []
        for penalty in penalties or _NO_TRAP:
            own_power, rival_power = self.powers(penalty, fires)
            # The rival's highest total comes of holding fire, and the attacker's lowest of being fired at.
            is_shelled = "artillery" in self.position.players[self.foe].abilities and rival_power > 0
            rival_cards, worst_cards, best_cards = self._cards(penalty)
            rival.append(min(MOST_DIAL, rival_power) + rival_cards)
            worst.append(min(MOST_DIAL, max(0, own_power - 2 * is_shelled)) + worst_cards)
            best.append(min(MOST_DIAL, own_power) + best_cards)
        return Totals(max(rival), min(worst), max(best), fires, self._is_ronin(self.position.players[self.seat]))

    def powers(self, penalty: Track | None, fires: bool) -> tuple[int, int]:
        """The attacker's and the rival's, after the trap and then each side's abilities."""
        attacker, rival = self.position.players[self.seat], self.position.players[self.foe]
        own = max(0, attacker.power - TRAP_PENALTIES["power"] * (penalty == "power"))
        own = min(MOST_POWER, own + 2 * self._is_ronin(attacker))
        shots = fires and own > 0
        theirs = max(0, rival.power - 2 * (shots + self._disarms(attacker) + ("sword" in attacker.abilities)))
        theirs = min(MOST_POWER, theirs + 2 * (("shield" in rival.abilities) + self._is_ronin(rival)))
        return max(0, own - shots - 2 * self._disarms(rival)), theirs

    def _cards(self, penalty: Track | None) -> tuple[int, int, int]:
        """What cards can add: for the rival at best, and for the attacker at worst and at best."""
        attacker, rival = self.position.players[self.seat], self.position.players[self.foe]
        kept = max(0, attacker.cards - TRAP_PENALTIES["cards"] * (penalty == "cards"))
        won, lost = "scout" in attacker.abilities and rival.cards > 0, "scout" in rival.abilities and kept > 0
        kept -= lost
        if self.hand is None:
            theirs = _highest(self.unseen, rival.cards - won + lost)
            worst, best = [*self.unseen[: kept + won]], _highest(self.unseen, kept + won)
        else:
            theirs = _highest(self.unseen, rival.cards - won) + _highest(self.hand, lost)
            worst = [*self.hand[:kept], *self.unseen[:won]]
            best = _highest(self.hand, kept) + _highest(self.unseen, won)
        own_limit, rival_limit = (card_limit(self.position, side, self.at) for side in (self.seat, self.foe))
        return sum(_highest(theirs, rival_limit)), sum(_highest(worst, own_limit)), sum(_highest(best, own_limit))

    def _disarms(self, player: Player) -> bool:
        return "disarm" in player.abilities and self.at in (*self.position.level.map.tunnels, player.site_of("mine"))

    def _is_ronin(self, player: Player) -> bool:
        return "ronin" in player.abilities and player.units.count(self.at) == 1


def _highest(cards: Sequence[int], count: int) -> list[int]:
    return sorted(cards, reverse=True)[:count]


def _after_arrival(position: Position, seat: int, at: Hex, workers: int) -> Position:
    """Only the numbers on the hex matter, so any fighter and any workers will do."""
    arrived = position.copy()
    player = arrived.players[seat]
    for units, count in ((FIGHTERS, 1), (WORKERS, workers)):
        player.place(tuple(unit for unit in units if player.units[unit] not in (at, NOWHERE))[:count], at)
    return arrived


def _penalties(position: Position, seat: int, at: Hex) -> tuple[Track, ...]:
    """A trap that has never sprung may be any of those that have not."""
    if (owner := trapper_at(position, seat, at)) is None:
        return ()
    known = {trap.at: trap.penalty for trap in position.players[owner].traps}
    penalty = known[at]
    return (penalty,) if penalty else tuple(track for track in TRAP_PENALTIES if track not in known.values())


def _about_totals(totals: Totals, faction: str) -> list[str]:
    if totals.own_at_worst == totals.own_at_best:
        words = _("{faction} can bid at most {rival}, and you {best}.")
    else:
        words = _("{faction} can bid at most {rival}, and you {worst} to {best}.")
    lines = [words.format(faction=faction, rival=totals.rival, worst=totals.own_at_worst, best=totals.own_at_best)]
    if totals.needs_artillery:
        lines.append(_("That is after your Artillery."))
    if totals.needs_ronin:
        lines.append(_("That is with Ronin, for fighting alone."))
    if totals.can_be_sure:
        lines.append(_("A bid of {total} is sure to win.").format(total=totals.rival))
    return lines
