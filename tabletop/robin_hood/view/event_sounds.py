"""What is heard as an event is shown. Every event lies open, so no sound can give anything away."""

from collections.abc import Sequence

from tabletop.core.game import Event
from tabletop.robin_hood.rules import events
from tabletop.ui.audio.sounds import Sound

_AT_THE_BEGINNING: dict[type[Event], Sound] = {
    events.DiscDrawn: Sound.BAG,
    events.CubeDrawn: Sound.BAG,
    events.SealDrawn: Sound.SEAL,
    events.TileTurned: Sound.CARD,
    events.PosterDrawn: Sound.CARD,
    events.CrestTurned: Sound.OMEN,
    events.PageRead: Sound.PAGE,
    events.ClueFound: Sound.CLUE,
    events.HourglassesChanged: Sound.HOURGLASS,
    events.HourChanged: Sound.BELL,
    events.CarriageEscaped: Sound.CART,
    events.RavenMoved: Sound.RAVEN,
    events.FigureLost: Sound.FIGHT_LOST,
}


def as_it_begins(event: Event) -> Sound | None:
    match event:
        case events.FightBegan(arrow_hits=hits):
            return Sound.BOW if hits else Sound.SWORD
        case events.FightEnded(won=won):
            return Sound.FIGHT_WON if won else Sound.FIGHT_LOST
        case events.HopeChanged(by=by) if by:
            return Sound.HOPE_UP if by > 0 else Sound.HOPE_DOWN
        case events.Placed(how="captured"):
            return Sound.CAPTURE
        case events.Placed(how="freed"):
            return Sound.FREED
        case events.Placed(how="carried"):
            return Sound.CART
        case events.GuyRode(way=way) | events.SheriffRode(way=way) if way[1:]:
            return Sound.HOOVES
        case events.GuyPlaced(at=at) | events.SheriffPlaced(at=at) if at:
            return Sound.HOOVES
        case events.ItemMoved(taker=int()):
            return Sound.COIN
    return _AT_THE_BEGINNING.get(type(event))


def as_the_page_opens(happened: Sequence[Event]) -> Sound | None:
    """The game's end is never shown as an event, since it waits behind the last page."""
    ended = next((event for event in happened if isinstance(event, events.Ended)), None)
    return (Sound.VICTORY if ended.won else Sound.DEFEAT) if ended else None


def as_it_ends(event: Event) -> Sound | None:
    match event:
        case events.Moved() | events.Placed():
            return Sound.PIECE
        case events.DiscDrawn(disc="red"):
            return Sound.OMEN
        case events.CubeDrawn(cube=cube):
            return Sound.CUBE_HIT if cube == "white" else Sound.CUBE_MISS
        case events.GuyRode(hit=int()):
            return Sound.SWORD
        case events.SheriffRode(caught=True):
            return Sound.CAPTURE
    return None
