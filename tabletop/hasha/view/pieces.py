"""A view as the pieces on the table: two courts, the duel between them, and the chips."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from tabletop.core.i18n import _, pgettext
from tabletop.hasha.decisions.describing import SIDE_IDS
from tabletop.hasha.decisions.phrases import march_of
from tabletop.hasha.rules.cards import CARDS
from tabletop.hasha.rules.names import card_name, side_name
from tabletop.hasha.rules.player_view import SIDES, Pair, PlayerView, Stage
from tabletop.hasha.view import assets, roads
from tabletop.ui.audio.sounds import Sound
from tabletop.ui.scene.camera import Point
from tabletop.ui.scene.pieces import Change, Piece

WORLD = (0, 0, 1480, 1000)
_OPEN = "#b89868"
COURT_CARD, DUEL_CARD, _SMALL_CARD = (126.0, 189.0), (184.0, 276.0), (44.0, 66.0)
_MIDDLE = 740
_NAMES_FOOT, _DUEL_Y, _CHIPS_Y = 602, 768, 952
_OUTWARD = -1, 1


@dataclass(frozen=True)
class Staging:
    """What is on show for a moment, beyond what the view says."""

    face_up: Pair | None = None
    winner: int | None = None
    replaced: int | None = None
    is_set: tuple[bool, bool] = (False, False)


@dataclass(frozen=True)
class Asked:
    open_stage: Stage | None
    """What may be decided by a click now."""
    calling: Mapping[int, int]
    secret_keys: Sequence[Sequence[str]]
    """By side, the labels of the keys or buttons with which it now chooses unseen."""


@dataclass(frozen=True)
class CourtCard:
    side: int
    number: int


@dataclass(frozen=True)
class MarchChip:
    number: int
    which: Hashable
    """Tells it from others of its number."""


def court_place(side: int, number: int) -> Point:
    row, column = divmod(number - 1, 3)
    return (96 if side == 0 else 1112) + 136 * column, 700 + 198 * row


def duel_place(side: int) -> Point:
    return _MIDDLE + 108 * _OUTWARD[side], _DUEL_Y


def likely_soon(text_size: float) -> Iterator[Piece]:
    """Each look that a card or chip can take. A dozen change together when the call is due, or a round ends."""
    for number in CARDS:
        yield Piece(None, assets.card(number, False, text_size), (0, 0), COURT_CARD)
        yield Piece(None, assets.card(number, False, text_size), (0, 0), COURT_CARD, glow=_OPEN)
    for number in CARDS:
        face = assets.card(number, False, text_size)
        yield Piece(None, face, (0, 0), COURT_CARD, glow=assets.GOLD)
        yield Piece(None, face, (0, 0), DUEL_CARD, glow=assets.GOLD)
        yield Piece(None, assets.card(number, True, text_size), (0, 0), COURT_CARD, glow=_OPEN)
    for side, number in product(SIDES, CARDS):
        yield Piece(None, assets.chip(side, number), (0, 0), (62, 62))


@dataclass(frozen=True)
class Laying:
    view: PlayerView
    staging: Staging
    asked: Asked
    names: Sequence[str]
    """By seat."""
    text_size: float

    def pieces(self) -> Iterator[Piece]:
        view = self.view
        yield from self._own_chips() if view.keikoku else self._pairs()
        yield from self._hegemon()
        for side in SIDES:
            yield from roads.road(view, side, self.text_size)
            if self.staging.winner is None:
                yield from roads.landings(view, side, self.text_size)
            yield from self._court(side)
            yield from self._duel(side)
            yield from self._stake(side)

    # The courts

    def _court(self, side: int) -> Iterator[Piece]:
        """All six cards: those that are not seen to be gone may still be in the hand."""
        yield self._name(side_name(side), self.view.states[side], court_place(side, 2)[0], assets.COLOURS[side])
        for number in CARDS:
            yield from self._court_card(side, number)

    def _court_card(self, side: int, number: int) -> Iterator[Piece]:
        view, asked, (x, y) = self.view, self.asked, court_place(side, number)
        is_mine = view.seat == view.states[side] and view.hand is not None
        in_hand = number in (view.hand or ()) and (view.stage is Stage.CHIP or number != view.chosen)
        fought = any(duel.cards[side] == number for duel in view.duels)
        gone = fought or (is_mine and not in_hand)
        is_open = asked.open_stage is Stage.CALL or (asked.open_stage is Stage.CARDS and is_mine and not gone)
        is_called = number == (view.call[side] if view.call else asked.calling.get(side))
        yield Piece(
            CourtCard(side, number),
            assets.card(number, gone, self.text_size),
            (x, y),
            COURT_CARD,
            glow=assets.GOLD if is_called else _OPEN if is_open else None,
            tooltip=(_("{number} · {name}, gone") if gone else _("{number} · {name}")).format(
                number=number, name=card_name(number)
            ),
            clickable=is_open,
        )
        if self._taken(side) == number:
            tip = _("The Hegemon took this card.")
            yield Piece(("taken", side), assets.sprite("hegemon"), (x + 38, y - 66), (52, 52), tooltip=tip, layer=2)
        if is_called:
            tip = _("The Hegemon calls this card. A win with it marches one step more.")
            words = pgettext("on a card or chip in Hasha", "Called") if self.text_size > 1.25 else _("Called +1")
            at = x, y + 22 - 21 * (self.text_size - 1)  # clear of the card's name, which grows upwards
            yield assets.tablet(("called", side), words, at, self._tall(32), assets.PALETTE.accent, tip)
        if view.keikoku and view.stage is Stage.CARDS and not gone:
            yield from self._letter(side, CARDS.index(number), (x + 38, y - 68))

    def _taken(self, side: int) -> int | None:
        """The card that the Hegemon took from the side, if the viewer knows it."""
        view = self.view
        for duel in view.duels:
            if duel.replaced == side:
                return duel.cards[side]
        if view.seat == view.states[side] and view.dealt:
            return next((card for card in CARDS if card not in view.dealt), None)
        return view.held and view.held[side]

    def _name(self, role: str, seat: int, x: float, colour: str) -> Piece:
        words, height = _("{side} · {name}").format(side=role, name=self.names[seat]), self._tall(40)
        at = x, _NAMES_FOOT - height / 2
        return assets.tablet(("name", colour), words, at, height, colour, words, widest=430)

    def _letter(self, side: int, index: int, at: Point) -> Iterator[Piece]:
        """In Keikoku nothing is missing from a hand, so everyone may see which key is which."""
        if labels := self.asked.secret_keys[side]:
            yield assets.tablet(("key", side, index), labels[index], at, assets.grown(36, self.text_size, 0.4))

    # Between the courts

    def _hegemon(self) -> Iterator[Piece]:
        """The name, between the two cards taken. They lie there for as long as one may be put in."""
        view = self.view
        if view.hegemon is None:
            return
        yield self._name(_("Hegemon"), view.hegemon, _MIDDLE, assets.JADE)
        if any(duel.replaced is not None for duel in view.duels):
            return
        for side in SIDES:
            if side != self.staging.replaced:
                face = assets.card(view.held[side], False, self.text_size) if view.held else assets.back(side)
                tip = _("The card that the Hegemon took from {side}. Once a round it can replace the one set.")
                at = _MIDDLE + 252 * _OUTWARD[side], _NAMES_FOOT - 22
                yield Piece(("held", side), face, at, _SMALL_CARD, tooltip=tip.format(side=side_name(side)))

    def _duel(self, side: int) -> Iterator[Piece]:
        staging, (x, y), outward = self.staging, duel_place(side), _OUTWARD[side]
        yield Piece(("slot", side), assets.sprite("slot"), (x, y), DUEL_CARD, layer=-1)
        if side == staging.replaced or any(duel.replaced == side for duel in self.view.duels):
            tip = _("The card that the Hegemon replaced. It is spent, and stays face down until the round ends.")
            at = x + outward * 144, y - 90
            yield Piece(("replaced", side), assets.back(side), at, _SMALL_CARD, turn=outward * 10, tooltip=tip)
        if self.view.stage is Stage.CHIP or not staging.is_set[side]:
            return
        face = assets.card(staging.face_up[side], False, self.text_size) if staging.face_up else assets.back(side)
        glow = assets.GOLD if staging.winner == side else None
        card = Piece(("set", side), face, (x, y), DUEL_CARD, change=Change.FLIP, glow=glow, sound=Sound.CARD)
        if staging.replaced == side:
            yield replace(card, id=("held", side), layer=1)
            yield Piece("seal", assets.sprite("hegemon"), (x + 66, y - 116), (76, 76), layer=2)
        else:
            yield card
        if staging.winner == side:
            yield assets.tablet(
                "winner",
                pgettext("on a card or chip in Hasha", "Wins"),
                (x, y + 40),
                self._tall(44),
                assets.COLOURS[side],
            )

    def _stake(self, side: int) -> Iterator[Piece]:
        view, size = self.view, assets.grown(62, self.text_size, 0.4)
        x, y = _MIDDLE + 252 * _OUTWARD[side], _DUEL_Y + 30
        if view.stake:
            tip = _("The stake: {side} marches {n} by winning.")
            tip = tip.format(side=side_name(side), n=march_of(view, side))
            face = assets.chip(side, view.stake[side])
            yield Piece(self._staked(view.stake, side), face, (x, y), (size, size), tooltip=tip, sound=Sound.COIN)
            height = assets.grown(27, self.text_size, 0.5)
            yield assets.tablet(
                ("stake", side),
                pgettext("on a card or chip in Hasha", "Stake"),
                (x, y + (size + height) / 2 + 4),
                height,
            )
        elif view.stage is Stage.CHIP and self.staging.is_set[side]:
            yield Piece(("face down", side), assets.sprite(f"chip-{SIDE_IDS[side]}"), (x, y), (size, size))

    def _staked(self, stake: Pair, side: int) -> MarchChip:
        """The chip as it was named while it lay with the others, so that it slides from there."""
        if self.view.keikoku:
            return MarchChip(stake[side], side)
        half = side if stake[0] <= stake[1] else 1 - side
        return MarchChip(stake[side], (self.view.pairs.count((min(stake), max(stake))), half))

    def _pairs(self) -> Iterator[Piece]:
        pairs, is_open = self.view.pairs, self.asked.open_stage is Stage.STAKE
        size = assets.grown(50, self.text_size, 0.12)
        for index, pair in enumerate(pairs):
            middle = _MIDDLE + (2 * size + 8) * (index - (len(pairs) - 1) / 2)
            for half, number in enumerate(pair):
                tip = _("Stake {red} on Red and {blue} on Blue.") if is_open else _("A pair still to be staked.")
                yield self._chip(
                    MarchChip(number, (pairs[:index].count(pair), half)),
                    "chip-gold",
                    (middle + 0.84 * size * (half - 0.5), _CHIPS_Y),
                    size,
                    tip.format(red=number, blue=pair[1 - half]),
                    is_open,
                )

    def _own_chips(self) -> Iterator[Piece]:
        view = self.view
        for side in SIDES:
            is_open = self.asked.open_stage is Stage.CHIP and view.seat == view.states[side]
            tip = _("Stake this chip.") if is_open else _("A chip still to be staked.")
            for index, number in enumerate(view.round_chips()):
                if number in view.chips[side] and not (view.stake and view.stake[side] == number):
                    x = 462 + 311 * side + 49 * index
                    name = f"chip-{SIDE_IDS[side]}"
                    yield self._chip(MarchChip(number, side), name, (x, _CHIPS_Y), 47, tip, is_open)
                    if view.stage is Stage.CHIP:
                        yield from self._letter(side, index, (x, _CHIPS_Y - 50))

    def _chip(self, chip: MarchChip, sprite: str, at: Point, size: float, tip: str, is_open: bool) -> Piece:
        face = assets.numbered(sprite, chip.number, assets.grown(0.62, self.text_size, 0.35))
        return Piece(
            chip, face, at, (size, size), glow=assets.GOLD if is_open else None, tooltip=tip, clickable=is_open
        )

    def _tall(self, height: float) -> float:
        return assets.grown(height, self.text_size, 0.7)
