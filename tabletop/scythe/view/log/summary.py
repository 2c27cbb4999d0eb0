"""What a turn came to, as the few pictures and words that fit on one line."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from tabletop.core.game import Event
from tabletop.core.i18n import _, pgettext
from tabletop.scythe.rules import events
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import NOWHERE, Hex, name_of
from tabletop.scythe.rules.content.terms import PIECES
from tabletop.scythe.view import assets
from tabletop.scythe.view.log.turns import Turn

FactionOf = Callable[[int], str]


class Kind(Enum):
    """In rising order of importance. When a line is full, the least go first."""

    ASIDE = auto()
    GAIN = auto()
    ACTION = auto()
    GROWTH = auto()
    GIFT = auto()
    LOSS = auto()
    FIND = auto()
    COMBAT = auto()
    STAR = auto()

    @property
    def stands_out(self) -> bool:
        return self.value >= Kind.GIFT.value


@dataclass(frozen=True)
class Chip:
    kind: Kind
    pictures: tuple[str, ...] = ()
    words: str = ""
    spare_words: str = ""
    """Written in place of `words` where there is room."""
    pictures_after: tuple[str, ...] = ()
    words_after: str = ""


def chips_of(turn: Turn, faction_of: FactionOf) -> list[Chip]:
    """Routine first, and then what stands out, each in the order in which it happened."""
    if turn.seat is None:
        won = (event for event in turn.events if isinstance(event, events.PairWon))
        return [Chip(Kind.GAIN, (assets.of(pair.faction, "emblem"),), spare_words=str(pair.price)) for pair in won]
    seat, happened = turn.seat, turn.events
    chosen = [event.section for event in happened if isinstance(event, events.Chose)]
    return [
        *(
            Chip(
                Kind.ACTION,
                words=pgettext("a turn with the factory card", "Factory") if one == "factory" else names.ACTIONS[one],
            )
            for one in chosen
        ),
        *_moves(happened),
        *_gains(happened, seat),
        *filter(None, (_growth(event, faction_of) for event in happened)),
        *_highlights(happened, seat, faction_of),
    ]


def kind_of(event: Event | None) -> Kind | None:
    """For the events that stand out."""
    match event:
        case events.Attacked() | events.Fought():
            return Kind.COMBAT
        case events.Lost() | events.SentHome() | events.Retreated() | events.TrapSprung():
            return Kind.LOSS
        case events.Gave():
            return Kind.GIFT
        case events.Met() | events.Kept():
            return Kind.FIND
        case events.StarPlaced() | events.Revealed() | events.GameEnded():
            return Kind.STAR
    return None


def hexes_of(turn: Turn) -> list[Hex]:
    """Where its units went, and where anything else happened."""
    found = (getattr(event, "at", getattr(event, "to", NOWHERE)) for event in turn.events)
    return [hex for hex in dict.fromkeys(found) if hex != NOWHERE]


def _moves(happened: Sequence[Event]) -> Iterator[Chip]:
    ends = {event.unit: event.to for event in happened if isinstance(event, events.Moved)}
    for unit, to in ends.items():
        yield Chip(Kind.GAIN, (assets.sprite(PIECES[unit]),), spare_words=name_of(to))


def _gains(happened: Sequence[Event], seat: int) -> Iterator[Chip]:
    """What a bottom action pays, and the recruits' bonuses, are left to the details."""
    gained: Counter[str] = Counter()
    for event in happened:
        if isinstance(event, events.Gained) and event.seat == seat and event.cause not in ("mat", "recruit"):
            gained[event.thing] += event.count
    for thing, count in gained.items():
        yield Chip(Kind.GAIN, (assets.icon(thing),), str(count))


def _growth(event: Event, faction_of: FactionOf) -> Chip | None:
    match event:
        case events.Upgraded():
            return Chip(Kind.GROWTH, (assets.icon("upgrade"),), spare_words=names.ACTIONS["upgrade"])
        case events.Deployed(_seat, ability):
            return Chip(Kind.GROWTH, (assets.icon("deploy"),), spare_words=names.ABILITIES[ability])
        case events.Built(_seat, structure):
            return Chip(Kind.GROWTH, (assets.icon("build"),), spare_words=names.STRUCTURES[structure])
        case events.Enlisted():
            return Chip(Kind.GROWTH, (assets.icon("enlist"),), spare_words=names.ACTIONS["enlist"])
        case events.FlagPlanted(_seat, at):
            return Chip(Kind.GROWTH, (assets.sprite("flag"),), spare_words=name_of(at))
        case events.TrapLaid(_seat, at) | events.TrapRearmed(_seat, at):
            return Chip(Kind.GROWTH, (assets.sprite("trap-armed"),), spare_words=name_of(at))
    return None


def _highlights(happened: Sequence[Event], seat: int, faction_of: FactionOf) -> Iterator[Chip]:
    fought = {event.at: event for event in happened if isinstance(event, events.Fought)}
    lost: Counter[str] = Counter()
    is_trapped = False
    for event in happened:
        # Crimea also discards to pay, which is no loss.
        is_trapped = isinstance(event, events.TrapSprung) or (is_trapped and isinstance(event, events.Discarded))
        match event:
            case events.Attacked(_seat, defender, at):
                yield _combat(
                    assets.of(faction_of(defender), "emblem"), fought[at].winner == seat if at in fought else None
                )
            case events.SentHome(victim, at) if at not in fought:
                pictures = assets.sprite("worker"), assets.of(faction_of(victim), "emblem")
                yield Chip(Kind.LOSS, pictures, spare_words=pgettext("workers are sent", "home"))
            case events.TrapSprung(victim, _owner, _at, penalty):
                yield Chip(Kind.COMBAT, (*_emblem_unless(seat, victim, faction_of), assets.sprite(f"trap-{penalty}")))
            case events.Lost(loser, count, thing) if loser == seat:
                lost[thing] += count
            case events.Gave(giver, receiver, coins):
                gift = assets.icon("coins"), assets.of(faction_of(receiver), "emblem")
                yield Chip(Kind.GIFT, (*_emblem_unless(seat, giver, faction_of), *gift), str(coins))
            case events.Discarded(loser) if loser == seat and is_trapped:
                lost["cards"] += 1
            case events.Met():
                yield Chip(Kind.FIND, (assets.sprite("encounter"),))
            case events.Kept():
                yield Chip(Kind.FIND, (assets.sprite("factory"),))
    for track, count in lost.items():
        yield Chip(Kind.LOSS, (assets.icon(track),), f"−{count}")
    for star in (event for event in happened if isinstance(event, events.StarPlaced)):
        yield Chip(Kind.STAR, (*_emblem_unless(seat, star.seat, faction_of), assets.sprite("star")), str(star.stars))


def _combat(rival: str, has_won: bool | None) -> Chip:
    # Translators: {rival} is a small picture, and there is room for one short word beside it.
    outcome = "" if has_won is None else _("beat {rival}") if has_won else _("lost to {rival}")
    before, _rival, after = outcome.partition("{rival}")
    return Chip(Kind.COMBAT, (assets.sprite("combat"),), before.strip(), "", (rival,), after.strip())


def _emblem_unless(active: int, seat: int, faction_of: FactionOf) -> tuple[str, ...]:
    return () if seat == active else (assets.of(faction_of(seat), "emblem"),)
