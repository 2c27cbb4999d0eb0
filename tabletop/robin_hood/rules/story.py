"""Reading the book: which passage, what it does, and the choices on its page."""

from msgspec.structs import replace

from tabletop.robin_hood.rules import board, events
from tabletop.robin_hood.rules.book import Do, Passage, When
from tabletop.robin_hood.rules.lengths import point
from tabletop.robin_hood.rules.map import Side
from tabletop.robin_hood.rules.play import Play, Reading
from tabletop.robin_hood.rules.position import Clue, Footing, Offer, Page, Stage


def explore(play: Play, seat: int, tile: str) -> None:
    position = play.position
    play.change_turn(stage=Stage.DONE)
    play.tell(events.Explored(seat, position.faces[tile].name))
    if tile not in position.visited:
        position.visited += (tile,)
    carried = position.outlaws[seat].items
    position.journal = tuple(
        replace(clue, tried=(*clue.tried, tile))
        if clue.open and tile in clue.lead.tiles and tile not in clue.tried and set(clue.lead.needs) <= set(carried)
        else clue
        for clue in position.journal
    )
    if passage := _first(play, seat, [passage for passage in play.level.adventure.passages if passage.at == tile]):
        play.queue(Reading(passage.id, seat, tile, first=True, merchant=passage.id * position.faces[tile].merchant))


def enemy_beaten(play: Play, seat: int, tile: str) -> None:
    if passage := _first(play, seat, [passage for passage in play.level.adventure.passages if passage.beaten == tile]):
        play.queue(Reading(passage.id, seat, tile))


def queue_unprompted(play: Play) -> bool:
    """Queue the first unread passage that its condition now sets off."""
    active = play.position.turn.seat if play.position.turn else 0
    in_play = [seat for seat, outlaw in enumerate(play.position.outlaws) if outlaw.footing is not Footing.OUT]
    for passage in play.level.adventure.passages:
        if passage.unprompted and passage.id not in play.secrets.read:
            for seat in sorted(in_play, key=lambda seat: seat != active):
                if holds(play, passage.when, seat):
                    play.queue(Reading(passage.id, seat))
                    return True
    return False


def open_next_page(play: Play) -> None:
    secrets, position = play.secrets, play.position
    reading, secrets.to_read = secrets.to_read[0], secrets.to_read[1:]
    passage = play.level.passages[reading.passage]
    face = position.faces.get(reading.tile)
    if not reading.again:
        _mark_read(play, passage.id)
        play.tell(events.PageRead(passage.title, passage.text, passage.rule))
        carry_out(play, passage.do, reading)
    choices = _open_choices(play, passage, reading.reader)
    tried = [f"{passage.id}/{index}" in secrets.read for index in choices]
    if reading.again and all(tried):
        return
    secrets.reading = replace(reading, choices=choices)
    position.page = Page(
        passage.title,
        passage.text,
        passage.rule,
        reading.tile,
        reading.reader,
        tuple(
            Offer(passage.choices[index].text, passage.choices[index].topic, was_tried)
            for index, was_tried in zip(choices, tried, strict=True)
        ),
        may_close=reading.first or reading.again or not choices,
        may_swap=reading.first and bool(reading.merchant),
        may_give_gold=reading.first and face is not None and face.villager,
    )
    nobody_left = all(outlaw.footing is Footing.OUT for outlaw in position.outlaws)
    if passage.id == play.level.adventure.bad_ending and (nobody_left or not position.hourglasses):
        end(play, won=False)


def choose(play: Play, number: int) -> None:
    reading = _shut_page(play)
    index = reading.choices[number - 1]
    choice = play.level.passages[reading.passage].choices[index]
    _mark_read(play, f"{reading.passage}/{index}")
    play.tell(events.Chose(choice.text))
    carry_out(play, choice.do, reading)
    _go_on(play, reading, choice.read)
    if play.position.ending and choice.read:
        # Nothing plays on after the end, so the last page is opened here.
        open_next_page(play)


def close(play: Play) -> None:
    reading = _shut_page(play)
    if reading.passage == reading.merchant:
        # Closing a merchant's own page ends the visit.
        reading = replace(reading, merchant="")
    _go_on(play, reading, play.level.passages[reading.passage].then)


def swap(play: Play, owned: str, wanted: str) -> None:
    reader = _shut_page(play).reader
    play.pass_item(owned, reader, None)
    play.pass_item(wanted, None, reader)


def give_gold(play: Play) -> None:
    play.pass_item("gold", _shut_page(play).reader, None)
    play.change_hope(play.numbers.hope_for_gold)


def _shut_page(play: Play) -> Reading:
    reading = play.secrets.reading
    assert reading is not None
    play.secrets.reading = play.position.page = None
    return reading


def end(play: Play, won: bool) -> None:
    if not play.position.ending:
        play.position.ending = "victory" if won else "defeat"
        play.tell(events.Ended(won))


def holds(play: Play, when: When, seat: int) -> bool:
    position, secrets = play.position, play.secrets
    outlaw = position.outlaws[seat]
    return (
        (when.after is None or when.after in secrets.milestones)
        and all(flag in secrets.flags for flag in when.flags)
        and not any(flag in secrets.flags for flag in when.not_flags)
        and when.outlaw in (None, outlaw.name)
        and all(item in outlaw.items for item in when.carries)
        and all(_carrier(play, item, seat) is not None for item in when.band_carries)
        and all(_carrier(play, item, seat) is None for item in when.band_lacks)
        and all(position.sides[tile] is Side.BACK for tile in when.revealed)
        and all(position.sides[tile] is not Side.BACK for tile in when.hidden)
        and when.hope_at_least <= position.hope <= when.hope_at_most
        and when.hourglasses_at_least <= position.hourglasses <= when.hourglasses_at_most
        and position.escaped >= when.escaped_at_least
        and position.round >= when.round_at_least
        and (not when.touching or (outlaw.footing is Footing.GROUND and _is_at(play, seat, when.touching)))
        and not (when.nobody_in and any(_is_in(play, other, when.nobody_in) for other in range(play.band_size)))
    )


def carry_out(play: Play, do: Do, reading: Reading) -> None:
    flags = dict.fromkeys([*play.secrets.flags, *do.set])
    play.secrets.flags = tuple(flag for flag in flags if flag not in do.clear)
    _change_items(play, do, reading.reader)
    for change, tiles in ((board.hide, do.hide), (board.reveal, do.reveal), (board.toggle, do.toggle)):
        for tile in tiles:
            change(play, tile)
    for tile in do.remove:
        board.turn(play, tile, Side.RECESS)
    play.change_hope(do.hope)
    play.add_cubes("white", do.white_cubes)
    play.add_cubes("violet", do.violet_cubes)
    play.change_hourglasses(do.hourglasses)
    _move_figures(play, do, reading)
    _write_journal(play, do)
    if do.end:
        end(play, won=do.end == "victory")


def _change_items(play: Play, do: Do, reader: int) -> None:
    for item in do.take:
        if (carrier := _carrier(play, item, reader)) is not None:
            play.pass_item(item, carrier, None)
    for item in do.give:
        known = play.position.quest_items
        play.position.quest_items += tuple(
            new for new in play.level.adventure.items if new.id == item and new not in known
        )
        play.pass_item(item, None, reader)


def _move_figures(play: Play, do: Do, reading: Reading) -> None:
    position, spots = play.position, {spot.id: point(spot.at) for spot in play.level.land.map.spots}
    reader = position.outlaws[reading.reader]
    if do.board_wagon and reading.tile and reader.footing is Footing.GROUND:
        board.put(play, reading.reader, reader.at, "boarded", Footing.WAGON, reading.tile)
    if do.wagon_to and reading.tile:
        board.reveal(play, do.wagon_to)
        for seat, rider in enumerate(position.outlaws):
            if (rider.footing, rider.where) == (Footing.WAGON, reading.tile):
                board.put(play, seat, point(play.level.tiles[do.wagon_to].at), "carried", Footing.WAGON, do.wagon_to)
        board.hide(play, reading.tile)
    if do.move_to and reader.footing is not Footing.OUT:
        board.put(play, reading.reader, spots[do.move_to], "led")
    if do.guy_to or do.guy_leaves:
        board.put_guy(play, spots.get(do.guy_to))


def _write_journal(play: Play, do: Do) -> None:
    position = play.position
    position.journal = tuple(
        replace(clue, open=False) if clue.lead.id in do.close_leads else clue for clue in position.journal
    )
    for lead in (play.level.leads[lead_id] for lead_id in do.leads):
        if all(clue.lead.id != lead.id for clue in position.journal):
            position.journal += (Clue(lead),)
            if not lead.riddle:
                position.visited = tuple(tile for tile in position.visited if tile not in lead.tiles)
            play.tell(events.ClueFound(lead.text))
    if do.goal and do.goal != position.goal:
        position.goal = do.goal
        play.tell(events.GoalChanged(do.goal))


def _go_on(play: Play, reading: Reading, passage: str) -> None:
    """What follows comes before any other page that is waiting."""
    if passage or reading.merchant:
        following = Reading(
            passage or reading.merchant, reading.reader, reading.tile, merchant=reading.merchant, again=not passage
        )
        play.secrets.to_read = (following, *play.secrets.to_read)


def _open_choices(play: Play, passage: Passage, reader: int) -> tuple[int, ...]:
    return tuple(
        index
        for index, choice in enumerate(passage.choices)
        if holds(play, choice.when, reader) and not (choice.once and f"{passage.id}/{index}" in play.secrets.read)
    )


def _first(play: Play, seat: int, passages: list[Passage]) -> Passage | None:
    unspent = (passage for passage in passages if not (passage.once and passage.id in play.secrets.read))
    return next((passage for passage in unspent if holds(play, passage.when, seat)), None)


def _mark_read(play: Play, entry: str) -> None:
    if entry not in play.secrets.read:
        play.secrets.read += (entry,)


def _carrier(play: Play, item: str, preferred: int) -> int | None:
    seats = (preferred, *range(play.band_size))
    return next((seat for seat in seats if item in play.position.outlaws[seat].items), None)


def _is_at(play: Play, seat: int, place: str) -> bool:
    if place in play.level.tiles:
        return play.sight.ground().touches_tile(play.position.outlaws[seat].at, place)
    return _is_in(play, seat, place)


def _is_in(play: Play, seat: int, clearing: str) -> bool:
    outlaw = play.position.outlaws[seat]
    return outlaw.footing is not Footing.OUT and clearing in play.sight.ground().clearings_at(outlaw.at)
