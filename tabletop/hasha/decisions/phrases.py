"""What the big screen and the phones both say of a duel."""

from tabletop.core.i18n import _, pgettext
from tabletop.hasha.rules.names import side_name
from tabletop.hasha.rules.player_view import Duel, PlayerView


def march_of(view: PlayerView, side: int) -> int:
    """How far a win would take the side, without the call's step; 0 until the chips are staked."""
    if not view.stake:
        return 0
    return sum(view.stake) if view.keikoku else view.stake[side]


def outcome_of(duel: Duel) -> str:
    if duel.winner is None:
        return pgettext("a duel that nobody wins", "Draw")
    words = _("{side} +{n}, as called") if duel.as_called else _("{side} +{n}")
    return words.format(side=side_name(duel.winner), n=duel.march)
