"""The red disc."""

from msgspec.structs import replace

from tabletop.core.tuples import without
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.play import story_sections, tiles_and_figures
from tabletop.robin_hood.rules.play.play_context import Play
from tabletop.robin_hood.rules.position import Footing, Recess
from tabletop.robin_hood.rules.schema.lengths import point, squared
from tabletop.robin_hood.rules.schema.map import Enemy, Side


def dark_events(play: Play) -> None:
    steps = (carriages_get_away, hope_falls, draw_a_seal, guards_capture, time_passes, despair)
    for number, step in enumerate(steps, 1):
        play.tell(events.DarkStep(number))
        step(play)


def carriages_get_away(play: Play) -> None:
    position, in_castle = play.position, play.level.open_level.map.escaped_carriages
    for carriage in play.view.enemies(Enemy.CARRIAGE):
        tiles_and_figures.hide(play, carriage)
        position.escaped += 1
        play.tell(events.CarriageEscaped(position.escaped))
        if position.escaped <= len(in_castle):
            tiles_and_figures.reveal(play, in_castle[position.escaped - 1])


def hope_falls(play: Play) -> None:
    play.change_hope(-play.band_size)


def draw_a_seal(play: Play) -> None:
    position = play.position
    if not position.seals:
        _return_drawn_seals(play)
    if not position.seals:
        return
    drawn = play.pick("seals", position.seals)
    position.seals = without(position.seals, drawn)
    _lay_in_recess(play, drawn)
    seal = next(seal for seal in play.level.open_level.map.seals if seal.id == drawn)
    play.change_hope(-seal.hope)
    for tile in seal.turns:
        absent = play.level.tiles[tile].back.enemy is Enemy.NORTHMAN and not play.level.adventure.set_up.northmen
        if not absent and not position.captives_of(tile):
            tiles_and_figures.toggle(play, tile)
    if seal.carriage and position.sides[seal.carriage] is Side.FRONT:
        tiles_and_figures.reveal(play, seal.carriage)


def guards_capture(play: Play) -> None:
    position, tiles, collisions = play.position, play.level.tiles, play.view.collisions()
    distracted = False
    for seat, outlaw in enumerate(position.outlaws):
        if outlaw.footing is not Footing.GROUND or not (guards := play.view.watchers(collisions, outlaw)):
            continue
        captor = min(guards, key=lambda guard: (squared(outlaw.at, point(tiles[guard].at)), tiles[guard].number))
        if position.raven in guards and not _is_capture_on_record(play, seat):
            distracted = True
        else:
            tiles_and_figures.put(play, seat, point(tiles[captor].at), "captured", Footing.CAPTIVE, captor)
            play.note("capture", seat)
    if distracted:
        position.raven = ""
        play.tell(events.RavenMoved("", distracted=True))


def time_passes(play: Play) -> None:
    if play.position.resting:
        play.position.resting = ()
        play.tell(events.RestChanged(()))
    play.change_hourglasses(-1)


def despair(play: Play) -> None:
    if play.position.hope == 0:
        play.change_hourglasses(-1)
    if play.position.hourglasses == 0:
        story_sections.read(play, play.level.adventure.bad_ending)


def _is_capture_on_record(play: Play, seat: int) -> bool:
    """Whether the record being replayed has this capture, since a replay must come out as the game did."""
    return any(isinstance(one, events.Placed) and (one.seat, one.how) == (seat, "captured") for one in play.recorded)


def _lay_in_recess(play: Play, seal: str) -> None:
    position = play.position
    recesses = list(position.recesses)
    index = next(index for index, recess in enumerate(recesses) if not recess.seal)
    waiting, recesses[index] = recesses[index].disc, Recess(seal)
    position.recesses = tuple(recesses)
    play.tell(events.SealDrawn(seal, position.recesses))
    if waiting:
        position.discs += (waiting,)
        play.tell(events.DiscJoined(waiting))


def _return_drawn_seals(play: Play) -> None:
    position = play.position
    position.seals = tuple(sorted(recess.seal for recess in position.recesses if recess.seal and not recess.set_aside))
    position.recesses = tuple(recess if recess.set_aside else replace(recess, seal="") for recess in position.recesses)
