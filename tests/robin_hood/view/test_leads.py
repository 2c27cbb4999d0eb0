"""A riddle and its clues are in sight without scrolling."""

import functools

import pytest
from msgspec.structs import replace

from tabletop.core.i18n import set_language
from tabletop.core.level_parts.emphasis import marked
from tabletop.core.seating import Seat, Seating
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.loading.translations import words_of
from tabletop.robin_hood.rules.position import Offer, Page
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.leaf import Leaf
from tests.robin_hood.curious_band import clues_in, length_of_clues, with_most_clues
from tests.robin_hood.rules.glade import ROBIN
from tests.robin_hood.view.at_the_table import Outlaw, Sherwood


@functools.cache
def worst_cases():
    names = levels.shipped_adventures()
    return [with_most_clues(name, variant) for name in names for variant in levels.adventure_called(name).variants()]


def out_of_sight(player, position):
    listed = player.table.find("leads")
    lines = [part for part in listed.walk() if isinstance(part, Paragraph) and listed.rect.contains(part.rect)]
    texts = (player.table.director.shown.words(lead.text) for lead in clues_in(position))
    return [text for text in texts if marked(text) not in [line.text for line in lines]]


@pytest.mark.parametrize(
    ("language", "size", "players"),
    [("en", (1920, 1080), 4), ("en", (1280, 720), 2), *((code, (1280, 720), 4) for code in ("en", "de", "ja"))],
)
def test_in_every_adventure_for_a_band_that_asks_everybody(language, size, players):
    set_language(language)
    words = {levels.read_adventure(file).title: words_of(file) for file in levels.shipped_adventures().values()}
    band = Sherwood(players=players)
    band.match.seating = Seating((Seat(), *[Seat(bot="normal")] * (players - 1)))  # which adds the Send button
    player = Outlaw.sits_down_to(band.turn(ROBIN).read_on().match, size=size)
    director = player.table.director
    for worst in worst_cases():
        position = replace(director.shown.position, journal=worst.journal, goal=worst.goal, tallies=worst.tallies)
        director.shown = PlayerView(replace(director.shown.open_level, words=words[worst.title]), position)
        player.table.parts.hurry()
        player.table.lay_out()
        assert out_of_sight(player, worst) == [], worst.title
        band_panel = player.table.find("band")
        assert (
            player.window.rect.contains(band_panel.rect) and band_panel.rect.top > player.table.find("leads").rect.top
        )


def test_beside_the_page_on_which_it_is_answered_with_the_riddle_first():
    worst = max(worst_cases(), key=lambda one: (any(lead.riddle for lead in clues_in(one)), length_of_clues(one)))
    band = Sherwood()
    band.position.journal = tuple(
        replace(clue, lead=replace(clue.lead, tiles=())) for clue in worst.journal if clue.lead in clues_in(worst)
    )
    band.position.page = Page("Which?", "Words.", offers=(Offer("This"), Offer("That")), picture="scene-victory")
    player = Outlaw.sits_down_to(band.match, size=(1280, 720))
    listed, [leaf] = player.table.find("leads"), [one for one in player.table.widgets if isinstance(one, Leaf)]
    assert out_of_sight(player, worst) == [] and not leaf.rect.colliderect(listed.rect) and player.faults() == []
    first = next(part.text for part in listed.walk() if isinstance(part, Paragraph))
    assert first in [lead.text for lead in clues_in(worst) if lead.riddle]
