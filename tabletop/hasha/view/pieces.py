"""A view as the pieces on the table: two roads, two courts, and the duel between them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pygame import Surface

from tabletop.core.words import _
from tabletop.hasha.rules.cards import NAMES
from tabletop.hasha.rules.sight import CAPITAL, SIDES, Sight, Stage
from tabletop.hasha.view import look
from tabletop.ui.camera import Point
from tabletop.ui.pieces import Change, Piece
from tabletop.ui.theme import Colour

WORLD = (0, 0, 1480, 1000)
_OPEN = "#b89868"
_ROADS = 372, 478
_COURT_CARD, _DUEL_CARD = (126.0, 189.0), (184.0, 276.0)
_DUEL_X, _DUEL_Y = (632, 848), 768


@dataclass
class Staging:
    """What is on show for a moment, beyond what the view says."""

    face_up: tuple[int, int] | None = None
    winner: int | None = None
    replaced: int | None = None
    is_set: tuple[bool, bool] = (False, False)
    calling: dict[int, int] = field(default_factory=dict)
    """The Hegemon's call for one side, while the other is still to be picked."""


def pieces_of(view: Sight, staging: Staging, names: Sequence[str], clickable: Sequence[tuple[int, int]]) -> list[Piece]:
    """`clickable` are the court cards that can be called or set now."""
    pieces = [_plaque("1 beats 6", _("Higher wins · 1 beats 6"), (740, 592), 36), *_chips_left(view)]
    for side in SIDES:
        pieces += _road(view, side)
        pieces += _court(view, staging, side, names[view.states[side]], clickable)
        pieces += _duel(view, staging, side)
    return pieces


def court_place(side: int, number: int) -> Point:
    row, column = divmod(number - 1, 3)
    return (96 if side == 0 else 1112) + 136 * column, 700 + 198 * row


def duel_place(side: int) -> Point:
    return _DUEL_X[side], _DUEL_Y


def _plaque(name: object, words: str, at: Point, height: float, colour: Colour = look.PALETTE.panel) -> Piece:
    picture = look.plaque(words, colour)
    return Piece(name, picture, at, (height * picture.width / picture.height, height), layer=3)


def _on_road(view: Sight, side: int, step: int) -> Point:
    along = 1010 * (min(step, CAPITAL) - view.start) / (CAPITAL - view.start)
    return 235 + along if side == 0 else 1245 - along, _ROADS[side]


def _road(view: Sight, side: int) -> Iterator[Piece]:
    size, army = 46 if view.keikoku else 58, min(view.armies[side], CAPITAL)

    def stone(step: int) -> Surface:
        return look.numbered("stone-goal" if step == CAPITAL else f"stone-{look.SIDE_IDS[side]}", step, 0.56)

    for step in range(view.start, CAPITAL + 1):
        if step != army:
            at, opacity = _on_road(view, side, step), 0.45 if step < army else 1
            yield Piece(("stone", side, step), stone(step), at, (size, size), opacity=opacity)
    # The army stands in place of its stone and carries the number, so that it hides nothing on the other road.
    x, y = _on_road(view, side, army)
    tip = _("{side}’s army stands on {step}. It takes the capital on 20.").format(side=look.SIDE_NAMES[side], step=army)
    picture = look.sprite(f"army-{look.SIDE_IDS[side]}")
    yield Piece(("army", side), picture, (x, y + 14), (80, 96), anchor=(0.5, 0.96), tooltip=tip, layer=1)
    yield Piece(("on", side), stone(army), (x, y + 22), (42, 42), glow=look.GOLD, layer=2)


def _court(
    view: Sight, staging: Staging, side: int, name: str, clickable: Sequence[tuple[int, int]]
) -> Iterator[Piece]:
    """All six cards: those that are not seen to be gone may still be in the hand."""
    words = _("{side} · {name}").format(side=look.SIDE_NAMES[side], name=name if len(name) < 17 else name[:15] + "…")
    yield _plaque(("name", side), words, (court_place(side, 2)[0], 580), 40, look.COLOURS[side])
    mine = view.seat == view.states[side] and view.hand is not None and view.dealt is not None
    fought = [duel.cards[side] for duel in view.duels]
    called = staging.calling.get(side) or (view.call[side] if view.call else None)
    for number in range(1, 7):
        at, key = court_place(side, number), (side, number)
        taken = bool(view.held and view.held[side] == number) or (mine and number not in (view.dealt or ()))
        gone = number in fought or (mine and (number not in (view.hand or ()) or number == view.chosen))
        tip = _("{number} · {name}").format(number=number, name=NAMES[number])
        glow = look.GOLD if number == called else _OPEN if key in clickable else None
        yield Piece(
            key,
            look.card(number, gone or (taken and mine)),
            at,
            _COURT_CARD,
            glow=glow,
            tooltip=tip,
            clickable=key in clickable,
        )
        if taken and number not in fought:
            tip = _("The Hegemon holds this card.")
            yield Piece(
                ("taken", side), look.sprite("hegemon"), (at[0] + 30, at[1] - 58), (58, 58), tooltip=tip, layer=2
            )
        if number == called:
            yield _plaque(("called", side), _("Called +1"), (at[0], at[1] + 26), 32, look.PALETTE.accent)


def _duel(view: Sight, staging: Staging, side: int) -> Iterator[Piece]:
    x, outward, colour = _DUEL_X[side], -1 if side == 0 else 1, look.SIDE_IDS[side]
    back = look.sprite(f"back-{colour}")
    yield Piece(("slot", side), look.sprite("slot"), (x, _DUEL_Y), _DUEL_CARD, layer=-1)
    if view.stage is Stage.CHIP:
        if staging.is_set[side] and not view.stake:
            blank = look.sprite(f"chip-{colour}")
            yield Piece(("stake", side), blank, (x + outward * 128, _DUEL_Y + 30), (62, 62))
    elif staging.is_set[side] or staging.face_up:
        face = look.card(staging.face_up[side]) if staging.face_up else back
        glow = look.GOLD if staging.winner == side else None
        if staging.replaced == side:
            yield Piece(("set", side), back, (x + outward * 124, _DUEL_Y - 84), (66, 99), turn=outward * 10)
            yield Piece("the Hegemon's", face, (x, _DUEL_Y), _DUEL_CARD, change=Change.FLIP, glow=glow, layer=1)
            yield Piece("seal", look.sprite("hegemon"), (x + 66, _DUEL_Y - 116), (76, 76), layer=2)
        else:
            yield Piece(("set", side), face, (x, _DUEL_Y), _DUEL_CARD, change=Change.FLIP, glow=glow)
    if view.stake:
        at, march = (x + outward * 128, _DUEL_Y + 30), sum(view.stake) if view.keikoku else view.stake[side]
        tip = _("The stake: {side} marches {n} by winning.").format(side=look.SIDE_NAMES[side], n=march)
        yield Piece(("stake", side), look.chip(side, view.stake[side]), at, (62, 62), tooltip=tip, change=Change.FLIP)
        yield _plaque(("stake name", side), _("Stake"), (at[0], at[1] + 48), 27)


def _chips_left(view: Sight) -> Iterator[Piece]:
    if view.keikoku:
        for side in SIDES:
            for index, chip in enumerate(view.chips[side]):
                at: Point = 478 + 290 * side + 56 * index, 952
                yield Piece(
                    ("chip", side, chip), look.chip(side, chip), at, (52, 52), tooltip=_("A chip still to be staked.")
                )
        return
    seen: list[tuple[int, int]] = []
    for index, pair in enumerate(view.pairs):
        for half in SIDES:
            at = 740 + 106 * (index - (len(view.pairs) - 1) / 2) + 42 * (half - 0.5), 952
            name, tip = ("pair", pair, seen.count(pair), half), _("A pair that the Hegemon has still to stake.")
            yield Piece(name, look.numbered("chip-gold", pair[half]), at, (50, 50), tooltip=tip)
        seen.append(pair)
