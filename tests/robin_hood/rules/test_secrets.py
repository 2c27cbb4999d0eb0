"""Two matches that differ only in what the players cannot know look the same."""

import random

import pytest

from tests.robin_hood.rules.glade import ROBIN, TEXTS, Glade, errand, page

MAP = TEXTS["maps/glade.toml"]


def with_other_lots():
    match = errand()
    secrets = match.state.play.secrets
    secrets.flags = ("heads",) if secrets.flags == ("tails",) else ("tails",)
    return match


CHANGES = {
    "unread pages": lambda: errand(passages=[page("plot", beaten="captain", do={"give": ["ring"], "end": "victory"})]),
    "hidden faces": lambda: errand(
        map_text=MAP.replace('picture = "person", name = "the captain", enemy = "special"', 'picture = "bars"')
    ),
    "notes on hidden tiles": lambda: errand(tiles={"captain": {"name": "Black Hugh", "white_cubes": 5}}),
    "secret lots": with_other_lots,
}


@pytest.mark.parametrize("change", CHANGES)
def test_view_and_legal_actions_do_not_change_with_the_secrets(change):
    match, other, chance = errand(), CHANGES[change](), random.Random(1)
    while match.to_act() and match.played() < 60:
        seat = match.to_act()[0]
        assert match.view(seat).to_dict() == other.view(seat).to_dict()
        assert match.view(None).open_level.map == other.view(None).open_level.map
        assert match.legal_actions(seat) == other.legal_actions(seat)
        action = chance.choice(match.legal_actions(seat))
        match.apply(seat, action)
        other.apply(seat, action)
    assert match.played() > 30


def test_page_does_not_show_where_its_choices_lead():
    views = []
    for end in ("victory", "defeat"):
        door = page("door", at="chest", choices=[{"text": "Open it", "do": {"end": end}}])
        views.append(Glade(passages=[door]).act(ROBIN, (198, 45)).do("explore chest").match.view(0).to_dict())
    assert views[0] == views[1]


def test_taking_a_tile_out_does_not_show_what_was_on_its_back():
    gone = page("gone", unprompted=True, do={"remove": ["captain"]})
    glades = [Glade(passages=[gone], tiles={"captain": {"white_cubes": cubes}}) for cubes in (1, 5)]
    assert glades[0].match.view(0).to_dict() == glades[1].match.view(0).to_dict()
