"""All that can happen, and its line in the log. Saves hold these events, so their names and fields must not change."""

from example_game.rules.position import PlayerView
from tabletop.core.game import Event, Revelation
from tabletop.core.i18n import _
from tabletop.core.options import numbered_roles


class Rolled(Revelation, frozen=True):
    """As a `Revelation`, it makes Undo ask before going back past it."""

    seat: int
    dice: tuple[int, ...]


class TilesShut(Event, frozen=True):
    seat: int
    tiles: tuple[int, ...]


class WentOut(Event, frozen=True):
    seat: int


EVENTS = (Rolled, TilesShut, WentOut)


def as_a_sum(numbers: tuple[int, ...]) -> str:
    return " + ".join(map(str, numbers))


def tell(event: Event, view: PlayerView) -> str | None:
    roles = numbered_roles(len(view.position.boxes))
    match event:
        case Rolled(seat, dice):
            return _("{who} rolls {dice}.").format(who=roles[seat], dice=as_a_sum(dice))
        case TilesShut(seat, tiles):
            return _("{who} shuts {tiles}.").format(who=roles[seat], tiles=as_a_sum(tiles))
        case WentOut(seat):
            return _("{who} can shut nothing more.").format(who=roles[seat])
    return None
