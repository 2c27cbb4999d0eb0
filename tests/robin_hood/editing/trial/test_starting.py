import os

import pytest

from tabletop.robin_hood.editing.adventures.templates import TEMPLATES
from tabletop.robin_hood.editing.trial import starting
from tabletop.robin_hood.entry import ROBIN_HOOD
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.play.story_conditions import holds
from tabletop.robin_hood.rules.schema.book import When

HOUND = TEMPLATES / "lost-hound.toml"
EVERY = 1 if os.environ.get("TABLETOP_ALL_PAGES") else 40


def started_at(file, name, seed=0):
    ids = [passage.id for passage in levels.read_adventure(file).passages]
    index = name if isinstance(name, int) else ids.index(name)
    return starting.start(index, ROBIN_HOOD, starting.set_up(file, index, seed, lambda share: None))


def open_leads(match):
    return [clue.lead.id for clue in match.view().position.journal if clue.open]


def test_the_band_has_what_the_story_has_given_by_then_and_can_go_on_to_win():
    match = started_at(HOUND, "hound")
    position = match.view().position
    assert position.page.title == "Two Eyes in the Brambles" and open_leads(match) == ["fetch-the-hound"]
    assert "sausages" in position.outlaws[0].items and holds(match.state.play, When(touching="hound"), 0)
    match.apply(0, match.legal_actions(0)[0])
    assert match.result().winners
    assert match.rewound(0).view().position == position


def test_a_page_that_follows_a_choice_is_read_at_that_choices_tile():
    assert started_at(HOUND, "whistle").view().position.page.tile == "hound"


def test_the_first_visit_lies_behind_a_page_for_later_ones():
    assert open_leads(started_at(HOUND, "cook-again")) == ["fetch-the-hound"]


def test_the_bad_ending_ends_the_game():
    assert started_at(HOUND, "too-late").result().winners == ()


@pytest.mark.parametrize("seed", range(3))
def test_only_the_lot_that_the_passage_needs_is_drawn(seed):
    flags = started_at(levels.shipped_adventures()["the-millers-flour"], "boat-flour", seed).state.play.secrets.flags
    assert {"in-oak", "in-boat", "in-ruin"} & set(flags) == {"in-boat"}


@pytest.mark.parametrize("name", levels.shipped_adventures())
def test_a_shipped_passage_opens_with_its_conditions_met(name, monkeypatch):
    file, play_on = levels.shipped_adventures()[name], starting.play_on
    passages = levels.read_adventure(file).passages
    for index in range(7 % EVERY, len(passages), EVERY):

        def check_and_play_on(play, passage=passages[index]):
            assert holds(play, passage.when, 0) and holds(play, When(touching=passage.at), 0), passage.id
            play_on(play)

        monkeypatch.setattr(starting, "play_on", check_and_play_on)
        match = started_at(file, index, seed=index)
        assert any(passages[index].text in getattr(event, "text", "") for event in match.opening)
