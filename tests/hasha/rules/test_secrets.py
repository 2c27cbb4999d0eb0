"""With only the secrets changed, everyone else sees, reads and chooses the same."""

import pytest
from msgspec.structs import replace

import tabletop
from tabletop.cli import main
from tabletop.core import undo
from tabletop.core.seating import Seat
from tabletop.core.storage import save_file
from tabletop.hasha.bots.easy import decide
from tests.hasha.rules.war import (
    BLUE_SEAT,
    HEGEMON,
    RED_SEAT,
    announce,
    both,
    log,
    offered,
    refusal,
    turn,
    war,
    worked_round,
)


def moments(match, script):
    found = [match.copy()]
    for seat, action in script:
        match.apply(seat, action)
        found.append(match.copy())
    return found


def hasha(held=(4, 6), replaced=3, red=2, blue=1):
    """Blue's first card is replaced unless it is None, and the last two cards are never shown."""
    opening = [(HEGEMON, "stake 3 5"), (HEGEMON, "call 5 2"), (RED_SEAT, "card 5")]
    if replaced:
        opening += [(BLUE_SEAT, f"card {replaced}"), (HEGEMON, "intervene blue")]
    else:
        opening += [(BLUE_SEAT, "card 2"), (HEGEMON, "reveal")]
    second = [(HEGEMON, "stake 4 4"), (HEGEMON, "call 1 3"), (RED_SEAT, f"card {red}"), (BLUE_SEAT, f"card {blue}")]
    return moments(war(held), opening + (second[:-1] if replaced else second))


def keikoku(chip=2, card=None):
    script = [(0, f"chip {chip}")] + ([(1, "chip 3"), (0, f"card {card}")] if card else [])
    return moments(tabletop.new_game("keikoku", 0), script)


SECRETS = {
    "card taken from Red": (lambda: (hasha(), hasha(held=(3, 6))), {HEGEMON, RED_SEAT}),
    "card taken from Blue": (lambda: (hasha((4, 6), None), hasha((4, 5), None)), {HEGEMON, BLUE_SEAT}),
    "replaced card": (lambda: (hasha(), hasha(replaced=4)), {BLUE_SEAT}),
    "Red's set card": (lambda: (hasha(replaced=None), hasha(replaced=None, red=6)), {RED_SEAT}),
    "Blue's set card": (lambda: (hasha(replaced=None), hasha(replaced=None, blue=5)), {BLUE_SEAT}),
    "Keikoku's set chip": (lambda: (keikoku(), keikoku(chip=6)), {0}),
    "Keikoku's set card": (lambda: (keikoku(card=1), keikoku(card=6)), {0}),
}
every_secret = pytest.mark.parametrize(("games", "entitled"), SECRETS.values(), ids=SECRETS)


def known_to(match, seat):
    view = match.view(seat)
    choices = [decide(view, seed) for seed in range(5)] if seat in match.to_act() else []
    return view, view.to_dict(), match.history(seat), log(match, seat), match.to_act(), offered(match, seat), choices


@every_secret
def test_secret_changes_what_its_owners_know_and_nothing_for_anyone_else(games, entitled):
    one, other = games()
    for seat in [None, *range(one[0].setup.players)]:
        alike = [known_to(match, seat) == known_to(twin, seat) for match, twin in zip(one, other, strict=True)]
        assert not alike[-1] if seat in entitled else all(alike)


@every_secret
def test_replay_and_listing_of_an_unfinished_game_show_no_secret(games, entitled, tmp_path, capsys):
    def shown(match):
        match.save(tmp_path / "game.json")
        assert main(["replay", str(tmp_path / "game.json")]) == 0
        return capsys.readouterr(), save_file.read(tmp_path / "game.json").summary

    one, other = games()
    assert shown(one[-1]) == shown(other[-1])


def test_every_seat_has_the_onlookers_log():
    match = worked_round()
    assert all(log(match, seat) == log(match) for seat in range(3))


def test_secret_fields_are_none_for_anyone_not_entitled():
    match = both(announce(war((4, 6)), (3, 5), (5, 2)), "card", (5, 2))
    views = [match.view(seat) for seat in (None, HEGEMON, RED_SEAT)]
    assert [(view.dealt, view.hand, view.chosen, view.held) for view in views] == [
        (None, None, None, None),
        (None, None, None, (4, 6)),
        ((1, 2, 3, 5, 6), (1, 2, 3, 5, 6), 5, None),
    ]


def test_refusal_is_the_same_for_a_taken_card_and_a_spent_one_and_names_neither():
    match = announce(worked_round(1), (6, 2), (4, 6))
    taken, spent = refusal(match, RED_SEAT, "card 4"), refusal(match, RED_SEAT, "card 5")
    assert taken == spent and not any(map(str.isdigit, taken))
    assert refusal(match, RED_SEAT, "crad 4") == refusal(match, RED_SEAT, "crad 6")


def test_rival_may_take_back_a_stake_or_a_card_that_is_still_face_down():
    match = war()
    match.apply(HEGEMON, "stake 3 5")
    assert undo.plan(match, HEGEMON).keep == 0
    match.apply(HEGEMON, "call 5 2")
    both(match, "card", (5, 2))
    assert undo.carry_out(match, undo.plan(match, BLUE_SEAT)).view().has_set == (True, False)


@pytest.mark.parametrize(
    "play",
    [
        lambda: turn(war(), (3, 5), (5, 2), (5, 2)),
        lambda: turn(war(), (3, 5), (5, 2), (5, 2), "intervene red"),
        lambda: both(tabletop.new_game("keikoku", 0), "chip", (2, 3)),
    ],
    ids=["reveal", "intervention", "chips"],
)
def test_rivals_cannot_undo_what_was_shown_and_a_lone_player_is_marked_as_assisted(play):
    match = play()
    with pytest.raises(undo.CannotUndo, match="shown"):
        undo.plan(match, None)
    match.seating = replace(match.seating, seats=(Seat(), *[Seat(bot="easy")] * (match.setup.players - 1)))
    assert undo.carry_out(match, undo.plan(match, None)).seating.assisted
