"""What one move gains that another does not, each as a sentence with a rough weight in coins."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tabletop.core.i18n import _, level_text, listed, ngettext, run_on
from tabletop.scythe.bots.coaching import outlook, phrases
from tabletop.scythe.bots.coaching.facts import Facts
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.cards import Objective
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import (
    BOTTOMS,
    CHARACTER,
    PAID_IN,
    RECRUIT_GAINS,
    STARS,
    STRUCTURES,
    WORKERS,
    YIELDS,
    Bottom,
)
from tabletop.scythe.rules.content.word_table import WordTable
from tabletop.scythe.rules.play import bottom_row
from tabletop.scythe.rules.queries import scoring
from tabletop.scythe.rules.queries.objective_counts import measure

FOR_A_STAR: dict[Bottom, int] = {"upgrade": 6, "deploy": 4, "build": 4, "enlist": 4}
_GROWS = WordTable(
    lambda: {
        "upgrade": _("It makes upgrade {n} of 6 this turn."),
        "deploy": _("It deploys mech {n} of 4 this turn."),
        "build": _("It builds structure {n} of 4 this turn."),
        "enlist": _("It enlists recruit {n} of 4 this turn."),
    }
)
_READIES = WordTable(
    lambda: {
        "stock": _("It leaves you able to pay for {action} next turn."),
        "trade": _("It lets you Trade and then {action} next turn."),
        "produce": _("It lets you Produce and then {action} next turn."),
    }
)
_CUBES = WordTable(
    lambda: {
        "move": _("It lets every Move take 3 units."),
        "coins": _("It lets every Move give 2 coins."),
        "power": _("It lets every Bolster give 3 power."),
        "cards": _("It lets every Bolster give 2 combat cards."),
        "popularity": _("It lets every Trade give 2 popularity."),
        "produce": _("It lets every Produce work 3 territories."),
    }
)
_STRUCTURES = WordTable(
    lambda: {
        "mine": _("It gives you a tunnel of your own on {place}."),
        "monument": _("It adds 1 popularity to every Bolster."),
        "armory": _("It adds 1 power to every Trade."),
        "mill": _("It gives you a Mill on {place}."),
    }
)
_TRACKS = {"coins": 0.7, "power": 0.5, "popularity": 0.8, "cards": 0.8}
_NEAR = 3
"""In steps: a discovery that is further off is no reason."""


class Difference(NamedTuple):
    weight: float
    words: str


class Comparison:
    """`other` is the move that was played instead, or `now` again for a hint."""

    def __init__(self, now: Facts, own: Facts, other: Facts) -> None:
        self.now, self.own, self.other = now, own, other
        self.position, self.board = own.position, own.position.level.map
        # Half a turn cannot be set against a whole one, so then a gain is measured from the start.
        self.is_alike = other is not now and own.stage == other.stage
        self.base = other if self.is_alike else now
        self.lateness = max(len(player.stars) for player in now.position.players) / (STARS - 1)

    def gains(self) -> Iterator[Difference]:
        for kind in (self._stars, self._attack, self._discoveries, self._growth, self._improvements, self._next_turn):
            yield from kind()
        for kind in (self._tracks, self._resources, self._land, self._flags, self._traps, self._workers):
            yield from kind()
        for kind in (self._ways, self._objectives, self._scores):
            yield from kind()

    def _stars(self) -> Iterator[Difference]:
        stars = self.own.player.stars
        if len(stars) > len(self.other.player.stars):
            *_others, goal = Counter(stars) - Counter(self.other.player.stars)
            yield Difference(9, _("It earns star {n} of 6 ({goal}).").format(n=len(stars), goal=names.GOALS[goal]))

    def _attack(self) -> Iterator[Difference]:
        attack, other = self.own.attack, self.other.attack
        if not attack or (other and other.own - other.theirs >= attack.own - attack.theirs):
            return
        has_star_left = self.own.player.has_combat_star_left()
        if has_star_left and len(self.own.player.stars) == STARS - 1:
            target = _("It attacks {place} for your sixth star, which ends the game.")
        else:
            target = _("It attacks {place} for a star.") if has_star_left else _("It attacks {place}.")
        if attack.own >= attack.theirs:
            bids = _("You can win the combat for certain: you can bid {own}, and {rival} at most {theirs}.")
        else:
            bids = _("You can bid {own}, and {rival} at most {theirs}.")
        sentences = [
            target.format(place=names.place(self.board, attack.at)),
            bids.format(own=attack.own, rival=self._faction(attack.defender), theirs=attack.theirs),
        ]
        if other:
            form = _("In your attack it is {own} against {theirs}.")
            sentences.append(form.format(own=other.own, theirs=other.theirs))
        yield Difference(3 + 6 * attack.chance * has_star_left, run_on(sentences))

    def _discoveries(self) -> Iterator[Difference]:
        own, other, at = self.own, self.other, self.own.player.units[CHARACTER]
        is_new = at != other.player.units[CHARACTER] or other is self.now
        meets_one_too = self._may_yet_arrive() and other.player.units[CHARACTER] in self.now.position.tokens
        if own.stage == "encounter" and not self.position.answered and is_new and not meets_one_too:
            yield Difference(5, _("It gives you the encounter on {place}.").format(place=names.place(self.board, at)))
        if own.stage == "factory" and is_new:
            yield Difference(5, _("It wins you a factory card, which is a fifth section."))
        if (number := own.player.factory_card) is not None and number != other.player.factory_card:
            card = self.position.level.factory_cards[number]
            gain = listed(map(phrases.amounts, card.gains), "or")
            form = _("It gives you a section that buys {gain} for {cost}.")
            yield Difference(6, form.format(gain=gain, cost=phrases.amounts(card.cost)))

    def _may_yet_arrive(self) -> bool:
        """Whether the other move stops short of what its character does on arriving."""
        return not self.other.is_whole and self.other.player.units[CHARACTER] != self.now.player.units[CHARACTER]

    def _growth(self) -> Iterator[Difference]:
        for bottom, count in self.own.grown.items():
            is_a_star = count == FOR_A_STAR[bottom] and len(self.own.player.stars) > len(self.other.player.stars)
            if count > self.other.grown[bottom] and not is_a_star and not self._may_yet_take(bottom):
                yield Difference(4.5 if bottom in ("deploy", "enlist") else 3.5, _GROWS[bottom].format(n=count))

    def _may_yet_take(self, bottom: Bottom) -> bool:
        """Whether the other move stops short of that very bottom action."""
        other, section = self.other, self.other.player.section
        if other is self.now or other.is_whole or section is None or section == "factory":
            return False
        under = self.position.mat_of(other.player).under(section).bottom
        return under == bottom and not bottom_row.shortfall(other.position, other.seat, bottom)

    def _improvements(self) -> Iterator[Difference]:
        """What the new upgrade, structure or recruit does. It is the point where both moves place one."""
        own, other = self.own.player, self.other.player

        def weight(bottom: Bottom) -> float:
            return 2.4 if self.own.grown[bottom] == self.other.grown[bottom] else 0.6

        for bottom in BOTTOMS:
            cost = self.position.cost_of(own, bottom)
            if cost < self.position.cost_of(other, bottom) and self.own.grown[bottom] < FOR_A_STAR[bottom]:
                form = _("It cuts the cost of {action} to {amount}.")
                words = form.format(action=names.ACTIONS[bottom], amount=names.amount(cost, PAID_IN[bottom]))
                yield Difference(weight("upgrade"), words)
            if bottom in own.recruits and bottom not in other.recruits:
                form = _("It gives you {amount} whenever you or a neighbour take the {action} action.")
                words = form.format(action=names.ACTIONS[bottom], amount=names.amount(1, RECRUIT_GAINS[bottom]))
                yield Difference(weight("enlist"), words)
        yield from (Difference(weight("upgrade"), _CUBES[cube]) for cube in own.cubes if cube not in other.cubes)
        for structure, site, others in zip(STRUCTURES, own.structures, other.structures, strict=True):
            if site in own.built() and others not in other.built():
                yield Difference(weight("build"), _STRUCTURES[structure].format(place=names.place(self.board, site)))
            elif site in own.built() and site != others and structure == "mine":
                yield Difference(
                    weight("build"),
                    self._elsewhere(_("It puts your Mine on {place} instead of {other}."), site, others),
                )
        if (bonus := self.own.score.bonus) > (less := self.other.score.bonus) and not self._may_yet_take("build"):
            form = _("It makes the bonus tile pay you {amount} instead of {n}.")
            yield Difference(bonus - less, form.format(amount=names.amount(bonus, "coins"), n=less))

    def _next_turn(self) -> Iterator[Difference]:
        # Nobody can say what a turn that chance has broken into will leave for the next.
        if self.other is not self.now and not self.other.is_whole:
            return
        instead = [names.ACTIONS[bottom] for bottom in self.other.affordable if bottom not in self.own.affordable]
        for bottom, means in self.own.affordable.items():
            if bottom not in self.other.affordable:
                # What the other move has already done is no gain, and what was within reach before is a small one.
                is_new = self.own.stock[PAID_IN[bottom]] > self.now.stock[PAID_IN[bottom]] or means == "produce"
                if self.own.grown[bottom] < self.other.grown[bottom]:
                    continue
                if self.other.is_whole and bottom in outlook.payable(self.other.position, self.own.seat):
                    yield Difference(
                        2.6, _("It gives you a place to {action} next turn.").format(action=names.ACTIONS[bottom])
                    )
                else:
                    words = _READIES[means].format(action=names.ACTIONS[bottom])
                    if instead and self.other is not self.now:
                        words = run_on([words, _("Yours prepares {actions} instead.").format(actions=listed(instead))])
                    yield Difference(2.6 if is_new else 1, words)

    def _counted(self, own: int, other: int, base: int, amount: str, each: float) -> Iterator[Difference]:
        if own > base >= other:
            form = (
                _("It leaves you with {amount} instead of {n}.")
                if self.is_alike
                else _("It takes you from {n} to {amount}.")
            )
            yield Difference(each * (own - base), form.format(amount=amount, n=base))

    def _tracks(self) -> Iterator[Difference]:
        if self.own.trap is not None or self.base.trap is not None or self.position.combat:
            return
        players = self.own.player, self.other.player, self.base.player
        tier = self.own.score.tier
        for track, each in _TRACKS.items():
            own, other, base = (getattr(player, track) for player in players)
            for gain in self._counted(own, other, base, names.amount(own, track), each):
                if track == "popularity" and tier.star > max(self.other.score.tier.star, self.base.score.tier.star):
                    form = _("A star then scores {star} and a territory {territory}.")
                    words = run_on([gain.words, form.format(star=tier.star, territory=tier.territory)])
                    gain = Difference(gain.weight + 2 + 7 * self.lateness, words)
                yield gain

    def _resources(self) -> Iterator[Difference]:
        for bottom, resource in PAID_IN.items():
            own, other, base = (facts.stock[resource] for facts in (self.own, self.other, self.base))
            # Resources that the other move has put to use are no gain.
            is_wanted = self.other.grown[bottom] <= self.own.grown[bottom] < FOR_A_STAR[bottom]
            cost = self.position.cost_of(self.own.player, bottom)
            for weight, words in self._counted(own, other, base, names.amount(own, resource), 0.15 + 0.65 * is_wanted):
                price = _("{action} costs {cost}.").format(action=names.ACTIONS[bottom], cost=cost)
                yield Difference(weight, run_on([words, price]) if is_wanted else words)

    def _land(self) -> Iterator[Difference]:
        own, other, base = (len(facts.held) for facts in (self.own, self.other, self.base))
        each = self._territory_weight()
        amount = ngettext("{n} territory", "{n} territories", own).format(n=own)
        if not self.other.position.combat:
            yield from self._counted(own, other, base, amount, each)
        if self.board.factory in self.own.held - self.other.held and not self.other.position.combat:
            is_flat = "flat-factory" in self.position.house_rules
            words = (
                _("It holds the Factory, which scores 3 coins.")
                if is_flat
                else _("It holds the Factory, which scores as 3 territories.")
            )
            yield Difference(2 * each, words)

    def _territory_weight(self) -> float:
        return 0.6 + self.lateness * (self.own.score.tier.territory - 1)

    def _flags(self) -> Iterator[Difference]:
        own, other = (set(one.player.flags) - set(self.now.player.flags) for one in (self.own, self.other))
        if self._may_yet_arrive() or other.intersection(scoring.scoring_flags(self.other.position, self.own.seat)):
            return
        for hex in (own - other).intersection(scoring.scoring_flags(self.position, self.own.seat)):
            form = (
                _("It plants the flag on {place}, where it scores, instead of {other}, where it does not.")
                if other
                else _("It plants a flag that makes {place} score as one more territory.")
            )
            yield Difference(1 + self._territory_weight(), self._elsewhere(form, hex, min(other, default=hex)))

    def _traps(self) -> Iterator[Difference]:
        own, other = ({trap.at for trap in one.player.traps if trap.armed} for one in (self.own, self.other))
        for hex in () if self._may_yet_arrive() else own - other:
            form = (
                _("It arms a trap on {place} instead of {other}.")
                if other - own
                else _("It guards {place} with an armed trap.")
            )
            yield Difference(self._territory_weight(), self._elsewhere(form, hex, min(other - own, default=hex)))

    def _elsewhere(self, form: str, at: Hex, other: Hex) -> str:
        return form.format(place=names.place(self.board, at), other=names.place(self.board, other))

    def _workers(self) -> Iterator[Difference]:
        players = self.own.player, self.other.player, self.base.player
        own, other, base = (player.workers() for player in players)
        yield from self._counted(own, other, base, names.amount(own, "workers"), 1.6)
        wanted = [PAID_IN[bottom] for bottom in BOTTOMS if self.own.grown[bottom] < FOR_A_STAR[bottom]]
        for crop in YIELDS.values():
            if crop in wanted or (crop == "workers" and players[0].workers() < len(WORKERS)):
                fields = [hex for hex, terrain in self.board.terrain.items() if YIELDS.get(terrain) == crop]
                own, other, base = (sum(map(player.workers_at, fields)) for player in players)
                if own > base >= other and (players[0].workers() <= players[1].workers() or crop != "workers"):
                    yield Difference(0.9 * (own - base), _on_fields(crop, own).format(n=own, other=base))

    def _ways(self) -> Iterator[Difference]:
        own, other = self.own, self.other
        if not own.is_whole or not (other.is_whole or other is self.now):
            return
        steps, others = (outlook.steps_from_character(facts.position, own.seat) for facts in (own, other))
        goals = [*self.position.tokens, *[self.board.factory] * (own.player.factory_card is None)]
        goal = min((hex for hex in goals if steps.get(hex)), key=steps.__getitem__, default=None)
        if goal is not None and steps[goal] < min(_NEAR + 1, *(others.get(hex, _NEAR + 1) for hex in goals)):
            if goal == self.board.factory:
                form = ngettext(
                    "It leaves your character {n} step from the Factory.",
                    "It leaves your character {n} steps from the Factory.",
                    steps[goal],
                )
            else:
                form = ngettext(
                    "It leaves your character {n} step from the encounter on {place}.",
                    "It leaves your character {n} steps from the encounter on {place}.",
                    steps[goal],
                )
            yield Difference(2.6 / steps[goal], form.format(n=steps[goal], place=names.place(self.board, goal)))
        wide, narrow = (len(outlook.reach(facts.position, own.seat)) for facts in (own, other))
        if wide > narrow:
            form = ngettext(
                "It puts {n} further territory within one move of your character and mechs, instead of {other}.",
                "It puts {n} further territories within one move of your character and mechs, instead of {other}.",
                wide,
            )
            yield Difference(min(2, 0.2 * (wide - narrow)), form.format(n=wide, other=narrow))

    def _objectives(self) -> Iterator[Difference]:
        own = self.own
        if own.trap is not None or self.position.combat:
            return
        for number in own.line.play.secrets.objectives[own.seat]:
            card = self.position.level.objectives[number]
            lacking = _lacking(own, card)
            is_unrevealed = number in self.other.line.play.secrets.objectives[own.seat]
            if is_unrevealed and lacking < min(_lacking(self.other, card), 3):
                form = (
                    _("It meets what your objective “{title}” asks.")
                    if not lacking
                    else _("It leaves you only {n} short of your objective “{title}”.")
                )
                yield Difference(3 / (1 + lacking), form.format(n=lacking, title=level_text(card.title)))

    def _scores(self) -> Iterator[Difference]:
        """They weigh only as the end draws near."""
        own, other, each = self.own, self.other, 0.05 + 0.7 * self.lateness**3
        if own.trap is not None or other.trap is not None or self.position.combat or other.position.combat:
            return
        total, base = own.score.total(), self.base.score.total()
        if total > base >= other.score.total():
            form = (
                _("It makes your score {n} instead of {other}.")
                if self.is_alike
                else _("It raises your score from {other} to {n}.")
            )
            yield Difference(each * (total - base), form.format(n=total, other=base))
        for rival in range(len(self.position.players)):
            after, others, before = (scoring.score(one.position, rival).total() for one in (own, other, self.now))
            if rival != own.seat and (cut := min(before, others) - after) > 0:
                form = (
                    _("It cuts the score of {rival} to {n} instead of {other}.")
                    if others < before
                    else _("It cuts the score of {rival} from {before} to {n}.")
                )
                words = form.format(rival=self._faction(rival), before=before, n=after, other=others)
                yield Difference((0.3 + each / 2) * cut, words)

    def _faction(self, seat: int) -> str:
        return names.FACTIONS[self.position.players[seat].faction]


def _on_fields(crop: str, count: int) -> str:
    match crop:
        case "oil":
            return ngettext(
                "It gives you {n} worker on tundras (for oil) instead of {other}.",
                "It gives you {n} workers on tundras (for oil) instead of {other}.",
                count,
            )
        case "metal":
            return ngettext(
                "It gives you {n} worker on mountains (for metal) instead of {other}.",
                "It gives you {n} workers on mountains (for metal) instead of {other}.",
                count,
            )
        case "wood":
            return ngettext(
                "It gives you {n} worker on forests (for wood) instead of {other}.",
                "It gives you {n} workers on forests (for wood) instead of {other}.",
                count,
            )
        case "food":
            return ngettext(
                "It gives you {n} worker on farms (for food) instead of {other}.",
                "It gives you {n} workers on farms (for food) instead of {other}.",
                count,
            )
    return ngettext(
        "It gives you {n} worker on villages (for more workers) instead of {other}.",
        "It gives you {n} workers on villages (for more workers) instead of {other}.",
        count,
    )


def _lacking(facts: Facts, card: Objective) -> int:
    found = [(need, measure(facts.position, facts.seat, need.count)) for need in card.needs]
    over = sum(max(0, count - need.at_most) for need, count in found if need.at_most is not None)
    # Too much of something is often beyond mending.
    return sum(max(0, need.at_least - count) for need, count in found) + 9 * over
