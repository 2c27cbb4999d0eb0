"""What a red disc has done, summed up in plain words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tabletop.core.game import Event
from tabletop.core.i18n import _, listed, ngettext, run_on
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.log import mid_sentence, tell
from tabletop.robin_hood.rules.position import Footing, Position
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.map import WATCHMEN, Enemy

CAPTURING_STEP, LAST_STEP = 4, 6


class Line(NamedTuple):
    icon: str
    """A sprite's name."""
    words: str
    is_grave: bool = False


@dataclass(frozen=True)
class Threat:
    seal: str
    lines: tuple[Line, ...]
    arrivals: tuple[str, ...]
    """The tiles on which an enemy has appeared."""

    @property
    def aloud(self) -> str:
        return run_on(line.words for line in self.lines)


def length_of_dark_events(happened: Sequence[Event]) -> int:
    """How many of these events, which begin with the red disc, are its doing."""
    end = happened.index(events.DarkStep(LAST_STEP)) + 1
    return end + any(isinstance(event, events.HourglassesChanged) for event in happened[end : end + 1])


def threat_of(before: Position, happened: Sequence[Event], view: PlayerView) -> Threat:
    """`view` is the table once the dark events are over."""
    faces = view.position.faces
    came = tuple(tile for tile, face in faces.items() if face.enemy and not before.faces[tile].enemy)
    gone = [tile for tile, face in before.faces.items() if face.enemy in WATCHMEN and not faces[tile].enemy]
    seal = next((event.seal for event in happened if isinstance(event, events.SealDrawn)), "")
    lines = *_time(before, view.position), *_enemies(view, came, gone, happened), *_band(view, happened)
    return Threat(seal, lines, came)


def _time(before: Position, after: Position) -> Iterator[Line]:
    if fall := before.hope - after.hope:
        yield Line("hope", _("Hope falls by {n}, to {hope}.").format(n=fall, hope=after.hope), not after.hope)
    left = ngettext("One hourglass is left.", "{n} hourglasses are left.", after.hourglasses)
    left = left.format(n=after.hourglasses) if after.hourglasses else _("Time has run out.")
    if before.hourglasses - after.hourglasses > 1:
        left = run_on([_("With no hope, two hourglasses run out."), left])
    is_last = after.hourglasses <= (1 if after.hope else 2)
    if is_last and after.hourglasses:
        left = run_on([left, _("The next red disc may be the end!")])
    yield Line("hourglass", left, is_last)


def _enemies(view: PlayerView, came: Sequence[str], gone: Sequence[str], happened: Sequence[Event]) -> Iterator[Line]:
    def of(kind: Enemy) -> list[str]:
        return [tile for tile in came if view.position.faces[tile].enemy is kind]

    if guards := of(Enemy.GUARD):
        words = ngettext("A guard comes to {places}.", "Guards come to {places}.", len(guards))
        yield Line("tile-guard", words.format(places=_posts(view, guards)))
    if northmen := of(Enemy.NORTHMAN):
        words = ngettext("A Northman comes to {places}.", "Northmen come to {places}.", len(northmen))
        yield Line("tile-northman", words.format(places=_posts(view, northmen)))
    watched = {view.open_level.tiles[tile].watches for tile in view.enemies(*WATCHMEN)}
    if left := [tile for tile in gone if view.open_level.tiles[tile].watches not in watched]:
        yield Line("leaf", _("Nobody watches {places} now.").format(places=_posts(view, left)))
    road = []
    if any(isinstance(event, events.CarriageEscaped) for event in happened):
        road.append(_("A carriage gets away."))
    if any(isinstance(one, events.TileTurned) and one.face.enemy is Enemy.CARRIAGE for one in happened):
        road.append(_("Another is on the road.") if road else _("A carriage is on the road."))
    if road:
        yield Line("tile-carriage", run_on(road))
    if nobles := len(of(Enemy.NOBLE)):
        yield Line("tile-noble", ngettext("A noble arrives.", "{n} nobles arrive.", nobles).format(n=nobles))
    for event in happened:
        if isinstance(event, events.DiscJoined):
            yield Line(f"disc-{event.disc}", tell(event, view) or "")


def _band(view: PlayerView, happened: Sequence[Event]) -> Iterator[Line]:
    outlaws, collisions = view.position.outlaws, view.collisions()
    caught = [event.seat for event in happened if isinstance(event, events.Placed) and event.how == "captured"]
    held = [seat for seat, one in enumerate(outlaws) if one.footing is Footing.CAPTIVE and seat not in caught]
    in_the_sun = [
        seat
        for seat, one in enumerate(outlaws)
        if one.footing is Footing.GROUND and collisions.clearings_at(one.at) and not view.position.is_disguised(one)
    ]
    seen = [seat for seat in in_the_sun if view.watchers(collisions, outlaws[seat])]
    exposed = [seat for seat in in_the_sun if seat not in seen]
    if events.RavenMoved("", distracted=True) in happened:
        yield Line("raven", _("The raven distracts a guard."))
    for icon, seats, words in (
        ("chains", caught, ngettext("{names} is captured!", "{names} are captured!", len(caught))),
        ("chains", held, ngettext("{names} is still held.", "{names} are still held.", len(held))),
        ("eye", seen, ngettext("{names} is seen by an enemy!", "{names} are seen by an enemy!", len(seen))),
        ("eye", exposed, ngettext("{names} stands in the open.", "{names} stand in the open.", len(exposed))),
    ):
        if seats:
            yield Line(icon, words.format(names=listed(map(view.name, seats))), seats is not exposed)
    if not (caught or held or in_the_sun):
        yield Line("leaf", _("No guard sees any of you."))


def _posts(view: PlayerView, tiles: Sequence[str]) -> str:
    names = {clearing.id: clearing.name for clearing in view.open_level.map.clearings}
    posts = dict.fromkeys(names[view.open_level.tiles[tile].watches] for tile in tiles)
    return listed(mid_sentence(view.words(post)) for post in posts)
