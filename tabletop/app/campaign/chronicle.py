"""What a band's chronicle says and shows of each chapter."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from tabletop.core.campaign.band import Attempt, Band, Stop, road_of
from tabletop.core.campaign.chapters import Campaign, Chapter
from tabletop.core.i18n import _, ngettext
from tabletop.session.band_link import due_variant
from tabletop.session.band_store import Journey, save_of
from tabletop.session.saved_game_list import StoredSave


@dataclass(frozen=True, kw_only=True)
class Entry:
    stop: Stop | None
    """None for the closing page."""
    title: str
    season: str = ""
    pictures: tuple[str, ...]
    emblem: str | None = None
    story: str = ""
    memories: tuple[str, ...] = ()
    record: tuple[str, ...] = ()
    """How it went, or how it stands."""
    is_veiled: bool = False

    @property
    def summary(self) -> str:
        return self.memories[-1] if self.memories else self.story


def usual_name() -> str:
    return _("The Merry Band")


def name_of(band: Band) -> str:
    return band.name or usual_name()


def retold(journey: Journey) -> Journey:
    """In today's language, with the same stops. It stays as it is if the chapters have changed meanwhile."""
    campaigns, outline = journey.game.campaign_rules().campaigns(), _outline(journey.campaign)
    campaign = next((one for one in campaigns if _outline(one) == outline), journey.campaign)
    return replace(journey, campaign=campaign, road=road_of(journey.band, campaign))


def _outline(campaign: Campaign) -> tuple[str, list[list[str]]]:
    return campaign.id, [[chapter.id for chapter in slot.chapters] for slot in campaign.slots]


def entries_of(journey: Journey, saves: Mapping[Path, StoredSave]) -> list[Entry]:
    """One for each chapter, and the closing page once they are all won."""
    entries, road = [], journey.road
    for stop in road.stops:
        if stop.win and stop.chapter:
            entries.append(_won(journey, stop, stop.chapter, stop.win, saves.get(save_of(stop.win))))
        else:
            entries.append(_ahead(journey, stop) if stop is road.next else _veiled(stop))
    if road.next is None:
        closing = journey.campaign.closing
        pictures = (closing.picture,) if closing.picture else entries[-1].pictures
        entries.append(Entry(stop=None, title=closing.title, pictures=pictures, story=_("Every chapter is won.")))
    return entries


def _won(journey: Journey, stop: Stop, chapter: Chapter, win: Attempt, save: StoredSave | None) -> Entry:
    ending = chapter.ending_with(win.memories)
    texts = {**journey.game.campaign_rules().memory_texts(), **dict(chapter.memory_texts)}
    return Entry(
        stop=stop,
        title=chapter.title,
        season=chapter.season,
        pictures=(ending.picture,),
        emblem=chapter.picture,
        story=ending.line,
        memories=tuple(texts[memory] for memory in win.memories if memory in texts),
        record=tuple(_how_it_went(stop, win, save)),
    )


def _how_it_went(stop: Stop, win: Attempt, save: StoredSave | None) -> Iterator[str]:
    if losses := len(stop.losses):
        won = ngettext("Won in round {round}, after {n} loss.", "Won in round {round}, after {n} losses.", losses)
    else:
        won = _("Won at the first try, in round {round}.")
    yield won.format(round=win.rounds, n=losses)
    # A band's file holds only its latest seats, so the chapter's own save must say who played.
    if save and save.seating.ticket and save.seating.ticket.attempt == win.id:
        yield _("Played by {players}.").format(players=save.players)
    for other in stop.slot.chapters:
        if other is not stop.chapter:
            yield _("The road not taken: {title}.").format(title=other.title)


def _ahead(journey: Journey, stop: Stop) -> Entry:
    if (chapter := stop.chapter) is None:
        return Entry(
            stop=stop,
            title=stop.slot.fork.title,
            season=_season_of(stop),
            pictures=tuple(road.opening(1) for road in stop.slot.chapters),
            story=_("The road forks here, and you can take only one way."),
        )
    entry = Entry(
        stop=stop,
        title=chapter.title,
        season=chapter.season,
        pictures=(chapter.opening(_variant_ahead(journey, stop, chapter)),),
        emblem=chapter.picture,
        story=chapter.blurb,
    )
    if stop.under_way:
        return replace(entry, record=(_("This chapter is under way."),))
    if losses := len(stop.losses):
        tries = ngettext("One try has gone wrong so far.", "{n} tries have gone wrong so far.", losses)
        return replace(entry, record=(tries.format(n=losses),))
    return entry


def _variant_ahead(journey: Journey, stop: Stop, chapter: Chapter) -> int:
    if stop.under_way:
        return stop.under_way.variant
    return 1 if chapter.problem else due_variant(journey, stop, chapter, journey.band.terms)


def _veiled(stop: Stop) -> Entry:
    title, veil = _("Chapter {n} is still hidden").format(n=stop.number), stop.slot.chapters[0].veil
    return Entry(stop=stop, title=title, season=_season_of(stop), pictures=(veil,) * bool(veil), is_veiled=True)


def _season_of(stop: Stop) -> str:
    first, *others = stop.slot.chapters
    return first.season if all(other.season == first.season for other in others) else ""
