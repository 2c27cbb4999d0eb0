"""With only the secrets changed, the other phones are sent the same bytes."""

import itertools

import pytest

import tabletop
from tabletop.core.match import Match, Past
from tests.phones.guests import seated
from tests.scythe.view.test_flags_and_traps import about_to_lay
from tests.scythe.view.test_secrets import THREE_FARMS, TWENTY_COINS, scene


@pytest.fixture
def sent(launch):
    """Plays (seat, action) pairs from phones, and gives all that each was sent, by seat and then by action."""

    def sent(match, moves, languages=()):
        player = launch(size=(1280, 720))
        player.window.reduced_motion = True
        phones, run = seated(player, match, languages=languages), player.app.host.session.position.split(".")[0]
        for seat, action in moves:
            for phone in phones:
                phone.texts.append("next")
            phones[seat].send("hint") if action == "hint" else phones[seat].answer(action)
            assert not phones[seat].all("refused")
            player.settle()
            for phone in phones:
                phone.catch_up()
        player.app.phones.close()
        return [[text.replace(run, "").replace(phone.token, "") for text in phone.texts] for phone in phones]

    return sent


def hasha_moves(match, red_cards, blue_cards, last):
    view = match.view(None)
    (red, blue), hegemon = view.states, view.hegemon
    moves = [(hegemon, str(match.legal_actions(hegemon)[0])), (hegemon, "call 1 2")]
    for seat, picks in ((red, red_cards), (blue, blue_cards)):
        moves += [(seat, f"card {match.view(seat).hand[pick]}") for pick in picks]
    return moves + [(hegemon, action) for action in last]


def test_a_state_learns_nothing_of_the_other_states_hand_or_of_a_card_that_is_replaced(sent):
    one = tabletop.new_game("hasha", 1)
    red, blue = one.view(None).states
    others = (tabletop.new_game("hasha", seed) for seed in itertools.count(2))
    other = next(
        match
        for match in others
        if match.view(red) == one.view(red) and match.view(blue).hand[0] != one.view(blue).hand[0]
    )
    first = sent(one, hasha_moves(one, [0], [0, 1], []))
    second = sent(other, hasha_moves(other, [0], [2, 2], []))
    assert first[red] == second[red] and first[blue] != second[blue]
    one, other = tabletop.new_game("hasha", 1), tabletop.new_game("hasha", 1)
    first = sent(one, hasha_moves(one, [0], [1], ["intervene blue"]))
    second = sent(other, hasha_moves(other, [0], [3], ["intervene blue"]))
    assert first[red] == second[red] and first[blue] != second[blue]


def test_the_hegemon_learns_nothing_of_the_cards_that_are_set(sent):
    one, other = tabletop.new_game("hasha", 1), tabletop.new_game("hasha", 1)
    hegemon = one.view(None).hegemon
    first, second = sent(one, hasha_moves(one, [0], [0, 1], [])), sent(other, hasha_moves(other, [4], [3, 3], []))
    assert first[hegemon] == second[hegemon] and first != second


def test_a_rival_learns_nothing_of_a_chip_a_change_of_mind_or_a_hint(sent):
    first = sent(tabletop.new_game("keikoku", 1), [(0, "chip 1"), (0, "chip 1"), (0, "chip 1")])
    second = sent(tabletop.new_game("keikoku", 1), [(0, "chip 6"), (0, "hint"), (0, "chip 2")])
    assert first[1] == second[1] and first[0] != second[0]


def test_nor_does_a_rival_in_another_language_and_it_cannot_tell_which_the_other_phone_speaks(sent):
    first = sent(tabletop.new_game("keikoku", 1), [(0, "chip 1"), (0, "chip 1"), (0, "chip 1")], ["en", "ja"])
    second = sent(tabletop.new_game("keikoku", 1), [(0, "chip 6"), (0, "hint"), (0, "chip 2")], ["de", "ja"])
    assert first[1] == second[1] and "進軍チップ" in "".join(first[1])


def test_a_defender_learns_nothing_of_the_attackers_cards_objectives_or_bid(sent):
    def fight(bid, **secrets):
        match = scene(**secrets)
        match.past()  # so that its history starts from this position
        for action in ("choose move", "use move", "move character f4 f5"):
            match.apply(0, action)
        while match.view(None).position.tasks[0].kind != "bid":
            match.apply(0, "skip")
        return sent(match, [(0, bid)])

    first = fight("bid 0")
    second = fight("bid 7 5", hands=((4, 5, 5), (2, 3)), objectives=(TWENTY_COINS, THREE_FARMS), pile=(4, 5, 6))
    assert first[1] == second[1] and first[0] != second[0]


def test_a_rival_learns_nothing_of_a_trap_from_its_laying_a_hint_or_an_attack_on_it(sent):
    def lay(penalty):
        match = about_to_lay()[0].match
        match = Match(match.game, match.setup, Past.only(match.state.snapshot()))
        togawa = [(0, action) for action in (f"lay {penalty}", "skip", "end")]
        return sent(match, [*togawa, (1, "choose move"), (1, "use move"), (1, "hint")])

    first, second = lay("coins"), lay("power")
    assert first[1] == second[1] and first[0] != second[0]
    assert "An armed trap springs first." in first[1][-1] and "The coin trap, armed." in first[0][-2]


def test_outlaws_learn_nothing_of_the_secret_lots(sent):
    one, other = (tabletop.new_game("robin-hood", 1, adventure="a-cuckoo-in-the-camp") for _match in range(2))
    twins = (tabletop.new_game("robin-hood", seed, adventure="a-cuckoo-in-the-camp") for seed in range(2, 30))
    flags = one.state.play.secrets.flags
    other.state.play.secrets.flags = next(new for twin in twins if (new := twin.state.play.secrets.flags) != flags)
    moves = [(0, str(one.legal_actions(0)[0]))]
    assert sent(one, moves) == sent(other, moves)
