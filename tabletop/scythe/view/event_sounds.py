"""What is heard as an event is shown."""

from tabletop.core.game import Event
from tabletop.scythe.rules import events
from tabletop.scythe.rules.content.hexes import NOWHERE
from tabletop.ui.audio.sounds import Sound

_SOUNDS: dict[type[Event], Sound] = {
    events.Claimed: Sound.COIN,
    events.Gave: Sound.COIN,
    events.Upgraded: Sound.UPGRADE,
    events.Deployed: Sound.DEPLOY,
    events.Built: Sound.BUILD,
    events.Enlisted: Sound.ENLIST,
    events.FlagPlanted: Sound.BUILD,
    events.TrapLaid: Sound.CLAPPERS,
    events.TrapRearmed: Sound.CLAPPERS,
    events.TrapSprung: Sound.CLASH,
    events.Attacked: Sound.WAR_DRUMS,
    events.Met: Sound.ENCOUNTER,
    events.Kept: Sound.CARD,
    events.Revealed: Sound.CARD,
    events.StarPlaced: Sound.STAR,
}


def sound_of(event: Event) -> Sound | None:
    """Only for what everyone sees. Units that move make their own."""
    match event:
        case events.Gained(thing="coins"):
            return Sound.COIN
        case events.Gained(thing="cards"):
            return Sound.CARD
        case events.Gained(at=at) if at != NOWHERE:
            return Sound.PRODUCE
        case events.AbilityUsed(ability="sword" | "ronin"):
            return Sound.SWORD
        case events.AbilityUsed(ability="shield"):
            return Sound.GONG
    return _SOUNDS.get(type(event))
