"""What sets two of a state's cards apart, in Hasha and in Keikoku."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tabletop.core.i18n import _
from tabletop.hasha.bots.coaching.endgame import by_side
from tabletop.hasha.bots.coaching.phrases import one_of
from tabletop.hasha.bots.search_effort import Effort
from tabletop.hasha.bots.searching_player import likely_cards
from tabletop.hasha.rules.cards import beats
from tabletop.hasha.rules.duel import BONUS, judge, marched
from tabletop.hasha.rules.names import side_name
from tabletop.hasha.rules.player_view import BLUE, CAPITAL, RED, TURNS, Pair, PlayerView

_NOTABLE = 0.05
"""A difference that arises less often than this is not why the search prefers a card."""
_SHORT_MARCH = 3


def differences(view: PlayerView, level: Effort, better: int, other: int) -> Iterator[str]:
    assert view.seat is not None
    side = view.states.index(view.seat)
    cards = _TwoCards(view, side, better, other, likely_cards(view, level, 1 - side))
    yield from cards.for_the_round()
    yield from cards.for_the_enemy()
    yield from cards.for_the_duel()
    yield from cards.against_one_card(least_gain=2 * _NOTABLE)
    yield from cards.for_the_bonus()
    yield from cards.for_later()
    yield from cards.against_one_card(least_gain=-2)


def is_decided_by_lead(view: PlayerView) -> bool:
    return view.keikoku and len(view.duels) == TURNS - 1


def round_winner(view: PlayerView, armies: Pair) -> int | None:
    """The side that has won the round if this turn leaves the armies there."""
    if armies[RED] == armies[BLUE] or not (max(armies) >= CAPITAL or is_decided_by_lead(view)):
        return None
    return RED if armies[RED] > armies[BLUE] else BLUE


@dataclass(frozen=True)
class _TwoCards:
    view: PlayerView
    side: int
    better: int
    other: int
    odds: dict[int, float]
    """How likely the enemy is to set each card that it has not shown."""

    def for_the_round(self) -> Iterator[str]:
        by_lead = is_decided_by_lead(self.view)
        many, few = self._split(lambda card, enemys: self._winner(card, enemys) == self.side)
        if self._outweighs(many, few):
            if by_lead and few:
                line = _("The {better} wins the round against {enemy}’s {many}; the {other} only against its {few}.")
            elif by_lead:
                line = _("The {better} wins the round against {enemy}’s {many}; the {other} cannot win it.")
            elif few:
                line = _("The {better} takes the capital against {enemy}’s {many}; the {other} only against its {few}.")
            else:
                line = _("The {better} takes the capital against {enemy}’s {many}; the {other} cannot take it now.")
            yield self._worded(line, many, few)
        few, many = self._split(lambda card, enemys: self._winner(card, enemys) == 1 - self.side)
        if self._outweighs(many, few):
            if few:
                line = _("The {other} loses the round to {enemy}’s {many}; the {better} only to its {few}.")
            else:
                line = _("The {other} loses the round to {enemy}’s {many}; the {better} cannot lose it in this duel.")
            yield self._worded(line, many, few)

    def for_the_enemy(self) -> Iterator[str]:
        """Losing to the other state can be the way to stay in the game."""
        view = self.view
        scores = [len(won) for won in view.castles]
        if view.hegemon is None or (scores[view.hegemon], scores[view.states[1 - self.side]], max(scores)) != (1, 0, 1):
            return
        many, few = self._split(lambda card, enemys: self._winner(card, enemys) == 1 - self.side)
        if self._outweighs(many, few):
            line = _(
                "This castle would win the Hegemon the game, and the {better} lets {enemy} take it "
                "with its {many}; the {other} does not."
            )
            yield self._worded(line, [card for card in many if card not in few])

    def for_the_duel(self) -> Iterator[str]:
        many, few = self._split(beats)
        if self._outweighs(many, few):
            if few:
                line = _("The {better} beats {enemy}’s {many}, for a march of {march}; the {other} only its {few}.")
            else:
                line = _("The {better} beats {enemy}’s {many}, for a march of {march}; the {other} cannot win.")
            yield self._worded(line, many, few)
        few, many = self._split(lambda card, enemys: beats(enemys, card))
        if self._outweighs(many, few):
            if few:
                line = _("The {other} loses to {enemy}’s {many}; the {better} only to its {few}.")
            else:
                line = _("The {other} loses to {enemy}’s {many}; no card that {enemy} has left beats the {better}.")
            yield self._worded(line, many, few)

    def against_one_card(self, least_gain: float) -> Iterator[str]:
        """The enemy's cards are not equally likely, so beating fewer of them can be better."""
        gains = {card: _result(self.better, card) - _result(self.other, card) for card in self.odds}
        card = max(gains, key=lambda card: (gains[card] > 0, gains[card] * self.odds[card]))
        if gains[card] <= 0 or sum(gains[card] * self.odds[card] for card in gains) < least_gain:
            return
        if _result(self.other, card) == 0:
            line = _(
                "The {better} beats {enemy}’s {many}, and the {other} only draws; "
                "the coach expects that card about {chance}% of the time."
            )
        elif _result(self.better, card) == 0:
            line = _(
                "The {better} draws with {enemy}’s {many}, and the {other} loses to it; "
                "the coach expects that card about {chance}% of the time."
            )
        else:
            line = _(
                "The {better} beats {enemy}’s {many}, and the {other} loses to it; "
                "the coach expects that card about {chance}% of the time."
            )
        yield self._worded(line, [card], chance=min(95, max(5, 5 * round(20 * self.odds[card]))))

    def for_the_bonus(self) -> Iterator[str]:
        many, few = self._split(beats)
        if self.view.call and self.view.call[self.side] == self.better and many and many == few:
            line = _("Both cards beat {enemy}’s {many}, but the {better} is called, and so marches one step more.")
            yield self._worded(line, many)

    def for_later(self) -> Iterator[str]:
        if len(self.view.duels) == TURNS - 1:
            return
        beaten, by_the_other = self._split(beats)
        if not (many := [card for card in by_the_other if card not in beaten]):
            if all(_result(self.better, card) <= _result(self.other, card) for card in self.odds):
                yield self._worded(_("Setting the {better} keeps your {other} for a later turn."), [])
        elif self._march(self.other) <= _SHORT_MARCH:
            line = _(
                "The {other} would march only {short} now; setting the {better} keeps it to beat {enemy}’s {many}."
            )
            yield self._worded(line, many, short=self._march(self.other))
        else:
            line = _("Setting the {better} keeps your {other} for a later turn, to beat {enemy}’s {many}.")
            yield self._worded(line, many)

    def _winner(self, card: int, enemys: int) -> int | None:
        view = self.view
        assert view.stake
        return round_winner(view, marched(view.armies, judge(view.stake, view.call, by_side(self.side, card, enemys))))

    def _march(self, card: int) -> int:
        stake, call = self.view.stake, self.view.call
        assert stake
        return sum(stake) if call is None else stake[self.side] + BONUS * (card == call[self.side])

    def _split(self, holds: Callable[[int, int], bool]) -> tuple[list[int], list[int]]:
        """The enemy's cards against which it holds for the better card, and for the other."""
        better, other = ([enemys for enemys in self.odds if holds(card, enemys)] for card in (self.better, self.other))
        return better, other

    def _outweighs(self, many: list[int], few: list[int]) -> bool:
        return len(many) > len(few) and sum(self.odds[card] for card in many) > _NOTABLE + sum(
            self.odds[card] for card in few
        )

    def _worded(self, line: str, many: list[int], few: list[int] | None = None, **more: object) -> str:
        names = {"better": self.better, "other": self.other, "enemy": side_name(1 - self.side)}
        return line.format(many=one_of(many), few=one_of(few or []), march=self._march(self.better), **names, **more)


def _result(card: int, enemys: int) -> int:
    return beats(card, enemys) - beats(enemys, card)
