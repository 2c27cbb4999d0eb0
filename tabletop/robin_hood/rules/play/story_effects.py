"""Carrying out a `do` of the book."""

from msgspec.structs import replace

from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.play import guy, tiles_and_figures
from tabletop.robin_hood.rules.play.play_context import Play, Reading
from tabletop.robin_hood.rules.play.story_conditions import carrier
from tabletop.robin_hood.rules.position import Clue, Footing
from tabletop.robin_hood.rules.schema.book import Do
from tabletop.robin_hood.rules.schema.lengths import point
from tabletop.robin_hood.rules.schema.map import Side


def carry_out(play: Play, do: Do, reading: Reading) -> None:
    flags = dict.fromkeys([*play.secrets.flags, *do.set, *do.remember])
    play.secrets.flags = tuple(flag for flag in flags if flag not in do.clear)
    play.position.remembered = tuple(dict.fromkeys((*play.position.remembered, *do.remember)))
    _change_items(play, do, reading.reader)
    for change, tiles in (
        (tiles_and_figures.hide, do.hide),
        (tiles_and_figures.reveal, do.reveal),
        (tiles_and_figures.toggle, do.toggle),
    ):
        for tile in tiles:
            change(play, tile)
    for tile in do.remove:
        tiles_and_figures.turn(play, tile, Side.RECESS)
    for tile in do.hostile:
        tiles_and_figures.turn_hostile(play, tile)
    _change_the_look(play, do)
    for name, by in do.tally.items():
        _change_tally(play, name, by)
    play.change_hope(do.hope)
    play.add_cubes("white", do.white_cubes)
    play.add_cubes("violet", do.violet_cubes)
    play.add_cubes("red", do.red_cubes)
    for disc in do.discs:
        play.position.discs += (disc,)
        play.tell(events.DiscJoined(disc))
    play.change_hourglasses(do.hourglasses)
    _move_figures(play, do, reading)
    _write_journal(play, do)
    if do.end:
        end(play, won=do.end == "victory")


def _change_items(play: Play, do: Do, reader: int) -> None:
    for item in do.take:
        if (holder := carrier(play, item, reader)) is not None:
            play.pass_item(item, holder, None)
        play.position.dropped = tuple(
            thing for thing in play.position.dropped if thing.item != item or holder is not None
        )
    for item in do.give:
        known = play.position.quest_items
        play.position.quest_items += tuple(
            new for new in play.level.adventure.items if new.id == item and new not in known
        )
        play.pass_item(item, None, reader)


def _change_the_look(play: Play, do: Do) -> None:
    position = play.position
    lifted = tuple(mark.id for mark in position.marks if mark.id in do.lift)
    staying = tuple(mark for mark in position.marks if mark.id not in lifted)
    asked_for = (mark.laid() for mark in play.level.adventure.marks if mark.id in do.lay)
    laid = tuple(mark for mark in asked_for if mark not in staying)
    if laid or lifted:
        position.marks = (*staying, *laid)
        tiles_and_figures.name_after_marks(play.level, position)
        play.tell(events.MarksChanged(tuple(mark.id for mark in laid), lifted))
    if do.hour and do.hour != position.hour:
        position.hour = do.hour
        play.tell(events.HourChanged(do.hour))


def _move_figures(play: Play, do: Do, reading: Reading) -> None:
    position, spots = play.position, {spot.id: point(spot.at) for spot in play.level.open_level.map.spots}
    reader = position.outlaws[reading.reader]
    if do.board_wagon and reading.tile and reader.footing is Footing.GROUND:
        tiles_and_figures.put(play, reading.reader, reader.at, "boarded", Footing.WAGON, reading.tile)
    if do.wagon_to and reading.tile:
        tiles_and_figures.reveal(play, do.wagon_to)
        for seat, rider in enumerate(position.outlaws):
            if (rider.footing, rider.where) == (Footing.WAGON, reading.tile):
                tiles_and_figures.put(
                    play, seat, point(play.level.tiles[do.wagon_to].at), "carried", Footing.WAGON, do.wagon_to
                )
        tiles_and_figures.hide(play, reading.tile)
    if do.move_to and reader.footing is not Footing.OUT:
        tiles_and_figures.put(play, reading.reader, spots[do.move_to], "led")
    if do.guy_to or do.guy_leaves:
        tiles_and_figures.put_guy(play, spots.get(do.guy_to))
    if do.guy_rides:
        guy.ride(play)
    if do.tuck_to:
        tiles_and_figures.put_tuck(play, spots[do.tuck_to])
    if do.sheriff_to or do.sheriff_leaves:
        tiles_and_figures.put_sheriff(play, spots.get(do.sheriff_to))
    position.pursuit += do.sheriff_rides


def _write_journal(play: Play, do: Do) -> None:
    position, secrets = play.position, play.secrets

    def closed(clues: tuple[Clue, ...]) -> tuple[Clue, ...]:
        return tuple(replace(clue, open=False) if clue.lead.id in do.close_leads else clue for clue in clues)

    position.journal, secrets.sleeping = closed(position.journal), closed(secrets.sleeping)
    for lead in (play.level.leads[lead_id] for lead_id in do.leads):
        if all(clue.lead.id != lead.id for clue in (*position.journal, *secrets.sleeping)):
            if lead.variant in (None, position.crest or 1):
                enter(play, Clue(lead))
            else:
                secrets.sleeping += (Clue(lead),)
    if do.goal and do.goal != position.goal:
        position.goal = do.goal
        play.tell(events.GoalChanged(do.goal))


def end(play: Play, won: bool) -> None:
    if not play.position.ending:
        play.position.ending = "victory" if won else "defeat"
        play.tell(events.Ended(won))


def enter(play: Play, clue: Clue) -> None:
    """Write a lead into the journal."""
    position = play.position
    position.journal += (clue,)
    if clue.open:
        if not clue.lead.riddle:
            position.visited = tuple(tile for tile in position.visited if tile not in clue.lead.tiles)
        play.tell(events.ClueFound(clue.lead.text))


def _change_tally(play: Play, name: str, by: int) -> None:
    tallies = {tally.id: tally for tally in play.position.tallies}
    before = tallies.get(name) or next(tally for tally in play.level.adventure.tallies if tally.id == name)
    after = replace(before, count=max(0, min(before.most, before.count + by)))
    if after != tallies.get(name):
        play.position.tallies = tuple((tallies | {name: after}).values())
        play.tell(events.TallyChanged(after))
