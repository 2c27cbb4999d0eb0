"""Reading the book: what sets a passage off, its page, and the choices on it."""

from collections.abc import Sequence

from msgspec.structs import replace

from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.play import story_sections
from tabletop.robin_hood.rules.play.play_context import Play, Reading
from tabletop.robin_hood.rules.play.story_conditions import holds, holds_for_the_band
from tabletop.robin_hood.rules.play.story_effects import carry_out, end
from tabletop.robin_hood.rules.play.tiles_and_figures import face_in
from tabletop.robin_hood.rules.position import Footing, Offer, Page, TurnStage
from tabletop.robin_hood.rules.schema.book import When
from tabletop.robin_hood.rules.schema.items import ITEMS
from tabletop.robin_hood.rules.schema.map import Side


def explore(play: Play, seat: int, tile: str) -> None:
    position = play.position
    play.change_turn(stage=TurnStage.DONE)
    play.tell(events.Explored(seat, position.faces[tile].name))
    if tile not in position.visited:
        position.visited += (tile,)
    carried = position.outlaws[seat].items
    position.journal = tuple(
        replace(clue, tried=(*clue.tried, tile))
        if clue.open and tile in clue.lead.tiles and tile not in clue.tried and clue.lead.suits(carried)
        else clue
        for clue in position.journal
    )
    if key := story_sections.first(
        play, seat, [key for key, passage in play.level.passages.items() if passage.at == tile]
    ):
        play.queue(Reading(key, seat, tile, first=True, merchant=key * position.faces[tile].merchant))


def enemy_beaten(play: Play, seat: int, tile: str) -> None:
    if key := story_sections.first(
        play, seat, [key for key, passage in play.level.passages.items() if passage.beaten == tile]
    ):
        play.queue(Reading(key, seat, tile))


def queue_unprompted(play: Play) -> bool:
    """Queue what the latest happenings set off, or else the first unread passage whose condition now holds."""
    secrets, passages = play.secrets, play.level.passages
    fresh, secrets.fresh = secrets.fresh, ()
    for milestone, seat in fresh:
        keys = [key for key, passage in passages.items() if passage.each == milestone]
        for name in dict.fromkeys(passages[key].id for key in keys):
            _queue_first(play, seat, [key for key in keys if passages[key].id == name])
    if secrets.to_read:
        return True
    read = set(secrets.read)
    unread = (key for key in play.level.unprompted if passages[key].id not in read)
    return any(_queue_first(play, None, [key]) for key in unread if holds_for_the_band(play, passages[key].when))


def _queue_first(play: Play, seat: int | None, keys: Sequence[str]) -> bool:
    """With no seat given, any outlaw will do, the active one first."""
    active = play.position.turn.seat if play.position.turn else 0
    in_play = [other for other, outlaw in enumerate(play.position.outlaws) if outlaw.footing is not Footing.OUT]
    for reader in sorted(in_play, key=lambda other: other != active) if seat is None else [seat]:
        if key := story_sections.first(play, reader, keys):
            play.queue(Reading(key, reader))
            return True
    return False


def open_next_page(play: Play) -> None:
    secrets, position = play.secrets, play.position
    reading, secrets.to_read = secrets.to_read[0], secrets.to_read[1:]
    passage = play.level.passages[reading.passage]
    parts = [passage, *story_sections.additions(play, passage.id, reading.reader)]
    text, rule = "\n\n".join(part.text for part in parts), " ".join(part.rule for part in parts if part.rule)
    face = position.faces.get(reading.tile)
    if not reading.again:
        _mark_read(play, passage.id)
        play.tell(events.Noted(text) if passage.brief else events.PageRead(passage.title, text, rule))
        for part in parts:
            carry_out(play, part.do, reading)
    if passage.brief:
        return
    choices = _open_choices(play, reading.passage, reading.reader)
    tried = [f"{reading.passage}/{index}" in secrets.read for index in choices]
    may_swap = bool(reading.merchant) and (reading.first or (reading.again and _can_still_swap(play, reading)))
    if reading.again and all(tried) and not may_swap:
        return
    secrets.reading = replace(reading, choices=choices)
    position.page = Page(
        passage.title,
        text,
        rule,
        reading.tile,
        reading.reader,
        tuple(
            Offer(passage.choices[index].text, passage.choices[index].topic, was_tried)
            for index, was_tried in zip(choices, tried, strict=True)
        ),
        may_close=reading.first or reading.again or not choices,
        may_swap=may_swap,
        may_give_gold=reading.first and face is not None and face.villager,
        picture=passage.picture or _picture_of(play, reading.tile),
        mood=passage.mood,
        is_reopened=reading.again,
    )
    nobody_left = all(outlaw.footing is Footing.OUT for outlaw in position.outlaws)
    if passage.id == play.level.adventure.bad_ending and (nobody_left or reading.fatal or not position.hourglasses):
        end(play, won=False)


def _picture_of(play: Play, tile: str) -> str:
    """The story may already have turned the tile away."""
    if not tile:
        return ""
    if laid := [mark.picture for mark in play.position.marks if mark.tile == tile and mark.picture]:
        return laid[-1]
    return f"tile-{play.position.faces[tile].picture or face_in(play.level, tile, Side.BACK).picture}"


def _can_still_swap(play: Play, reading: Reading) -> bool:
    """An answer may have led the reader away from the stall, or sent the merchant off."""
    has_goods = any(item in ITEMS for item in play.position.outlaws[reading.reader].items)
    is_there = holds(play, When(touching=reading.tile), reading.reader)
    return has_goods and is_there and play.position.faces[reading.tile].merchant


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
    reader = _end_the_visit(play)
    play.pass_item(owned, reader, None)
    play.pass_item(wanted, None, reader)


def give_gold(play: Play) -> None:
    play.pass_item("gold", _end_the_visit(play), None)
    play.change_hope(play.numbers.hope_for_gold)


def _end_the_visit(play: Play) -> int:
    """Close the page and return its reader. A page that was to follow still does, or the story could be lost."""
    reading = _shut_page(play)
    _go_on(play, replace(reading, merchant=""), play.level.passages[reading.passage].then)
    return reading.reader


def _shut_page(play: Play) -> Reading:
    reading = play.secrets.reading
    assert reading is not None
    play.secrets.reading = play.position.page = None
    return reading


def _go_on(play: Play, reading: Reading, passage: str) -> None:
    """What follows comes before any other page that is waiting."""
    if passage or reading.merchant:
        key = story_sections.named(play, passage, reading.reader) if passage else reading.merchant
        following = Reading(key, reading.reader, reading.tile, merchant=reading.merchant, again=not passage)
        play.secrets.to_read = (following, *play.secrets.to_read)


def _open_choices(play: Play, key: str, reader: int) -> tuple[int, ...]:
    return tuple(
        index
        for index, choice in enumerate(play.level.passages[key].choices)
        if holds(play, choice.when, reader) and not (choice.once and f"{key}/{index}" in play.secrets.read)
    )


def _mark_read(play: Play, entry: str) -> None:
    if entry not in play.secrets.read:
        play.secrets.read += (entry,)
