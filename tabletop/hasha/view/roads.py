"""The two roads: their stones, the armies, and where a win would take each."""

from collections.abc import Iterator

from pygame import Surface

from tabletop.core.i18n import _
from tabletop.hasha.decisions.describing import SIDE_IDS
from tabletop.hasha.decisions.phrases import march_of
from tabletop.hasha.rules.duel import BONUS
from tabletop.hasha.rules.names import side_name
from tabletop.hasha.rules.player_view import CAPITAL, PlayerView
from tabletop.hasha.view import assets
from tabletop.ui.audio.sounds import Sound
from tabletop.ui.scene.camera import Point
from tabletop.ui.scene.pieces import Piece

_LEFT, _RIGHT = 235, 1245
_HEIGHTS = 372, 478
_GATES = (118, 494), (1364, 494)


def road(view: PlayerView, side: int, text_size: float) -> Iterator[Piece]:
    army, size = min(view.armies[side], CAPITAL), _stone_size(view, text_size)

    def stone(step: int) -> Surface:
        name = "stone-goal" if step == CAPITAL else f"stone-{SIDE_IDS[side]}"
        return assets.numbered(name, step, assets.grown(0.56, text_size, 0.25))

    for step in range(view.start, CAPITAL + 1):
        if step != army:
            at, opacity = _place(view, side, step), 0.45 if step < army else 1
            yield Piece(("stone", side, step), stone(step), at, (size, size), opacity=opacity)
    capital = _("{side}’s capital").format(side=side_name(side))
    height = assets.grown(28, text_size, 0.3)
    yield assets.shrunk_to(170, assets.tablet(("capital", side), capital, _GATES[side], height, assets.COLOURS[side]))
    # The army stands in place of its stone and carries the number, so that it hides nothing on the other road.
    x, y = _place(view, side, army)
    tip = _("{side}’s army stands on {step}. It takes the capital on 20.").format(side=side_name(side), step=army)
    rider, badge = assets.sprite(f"army-{SIDE_IDS[side]}"), assets.grown(42, text_size, 0.5)
    yield Piece(
        ("army", side), rider, (x, y + 14), (80, 96), anchor=(0.5, 0.96), tooltip=tip, layer=1, sound=Sound.MARCH
    )
    yield Piece(("on", side), stone(army), (x, y + 22), (badge, badge), glow=assets.GOLD, layer=2)


def landings(view: PlayerView, side: int, text_size: float) -> Iterator[Piece]:
    """Flags on the stones that the side would reach by winning this turn, plainly and as called."""
    if not view.stake:
        return
    name, plain = side_name(side), min(view.armies[side] + march_of(view, side), CAPITAL)
    flags = [(plain, _("If won"), _("{side} marches here by winning."))]
    if view.call and plain < CAPITAL and all(duel.cards[side] != view.call[side] for duel in view.duels):
        flags.append((plain + BONUS, f"+{BONUS}", _("{side} marches here by winning with the called card.")))
    height = assets.grown(28, text_size, 0.45)
    for step, words, tip in flags:
        x, y = _place(view, side, step)
        at = x, y + 4 - (_stone_size(view, text_size) + height) / 2
        yield assets.tablet(
            ("landing", side, step - plain), words, at, height, assets.COLOURS[side], tip.format(side=name)
        )


def _stone_size(view: PlayerView, text_size: float) -> float:
    return assets.grown(46, text_size, 0.08) if view.keikoku else assets.grown(58, text_size, 0.16)


def _place(view: PlayerView, side: int, step: int) -> Point:
    along = (_RIGHT - _LEFT) * (step - view.start) / (CAPITAL - view.start)
    return _LEFT + along if side == 0 else _RIGHT - along, _HEIGHTS[side]
