"""What must hold for each of the coach's reasons to be true, and to set the better move apart from the other.

A check is given the seat's `Knowledge`, the better action, the other, and the figures in the sentence.
"""

from itertools import product

from tabletop.hasha.bots.searching_player import likely_cards
from tests.hasha.coaching.sentences import Sentences, replaced_in, told
from tests.hasha.coaching.worlds import HEGEMON, Search, decisions, play

says = Sentences()
alone = Sentences()
"""What is said of one action that is no better than the others. Its checks are given no other."""


def pair(action):
    return action.red, action.blue


def ordered(side, own, other):
    return (own, other) if side == 0 else (other, own)


def winner(known, side, own, other):
    """Of two cards, whatever is staked."""
    stake = known.view.stake or (known.start.pairs or [(1, 1)])[0]
    return known.ending(ordered(side, own, other), stake).duel.winner


def beaten(known, side, card):
    return [other for other in known.cards(1 - side) if winner(known, side, card, other) == side]


def beating(known, side, card):
    return [other for other in known.cards(1 - side) if winner(known, side, card, other) == 1 - side]


def falls(known, **turn):
    return sum(ending.falls for ending in known.endings(**turn))


# Cards


def against(known, card):
    return {other: known.ending(ordered(known.side, card, other)) for other in known.cards(1 - known.side)}


def round_to(known, side, card):
    return [other for other, ending in against(known, card).items() if ending.round_goes_to == side]


def march(known, card):
    [steps] = {ending.duel.march for ending in against(known, card).values() if ending.duel.winner == known.side}
    return steps


def names(known, better, other, *said):
    assert said == (better.number, other.number, 1 - known.side)


@says("The <n> wins the round against <side>’s <list>; the <n> only against its <list>.")
@says("The <n> wins the round against <side>’s <list>; the <n> cannot win it.")
def wins_round(known, better, other, good, enemy, many, bad, few=()):
    names(known, better, other, good, bad, enemy)
    assert (round_to(known, known.side, good), round_to(known, known.side, bad)) == (many, list(few))
    assert len(many) > len(few) and known.turns == 1


@says("The <n> takes the capital against <side>’s <list>; the <n> only against its <list>.")
@says("The <n> takes the capital against <side>’s <list>; the <n> cannot take it now.")
def takes_capital(known, better, other, good, enemy, many, bad, few=()):
    names(known, better, other, good, bad, enemy)
    for card, said in ((good, many), (bad, list(few))):
        assert said == [one for one, ending in against(known, card).items() if ending.armies[known.side] >= 20]
    assert len(many) > len(few)


@says("The <n> loses the round to <side>’s <list>; the <n> only to its <list>.")
@says("The <n> loses the round to <side>’s <list>; the <n> cannot lose it in this duel.")
def loses_round(known, better, other, bad, enemy, many, good, few=()):
    names(known, better, other, good, bad, enemy)
    assert (round_to(known, enemy, bad), round_to(known, enemy, good)) == (many, list(few))
    assert len(many) > len(few)


@says("This castle would win the Hegemon the game, and the <n> lets <side> take it with its <list>; the <n> does not.")
def helps_enemy(known, better, other, good, enemy, cards, bad):
    names(known, better, other, good, bad, enemy)
    view = known.view
    assert (len(view.castles[view.hegemon]), len(view.castles[view.states[enemy]])) == (1, 0)
    assert max(map(len, view.castles)) == 1
    assert set(cards) == set(round_to(known, enemy, good)) - set(round_to(known, enemy, bad))


@says("The <n> beats <side>’s <list>, for a march of <n>; the <n> only its <list>.")
@says("The <n> beats <side>’s <list>, for a march of <n>; the <n> cannot win.")
def beats_more(known, better, other, good, enemy, many, steps, bad, few=()):
    names(known, better, other, good, bad, enemy)
    assert (beaten(known, known.side, good), beaten(known, known.side, bad)) == (many, list(few))
    assert len(many) > len(few) and steps == march(known, good)


@says("The <n> loses to <side>’s <list>; the <n> only to its <list>.")
def loses_less(known, better, other, bad, enemy, many, good, few=()):
    names(known, better, other, good, bad, enemy)
    assert (beating(known, known.side, bad), beating(known, known.side, good)) == (many, list(few))
    assert len(many) > len(few)


@says("The <n> loses to <side>’s <list>; no card that <side> has left beats the <n>.")
def never_loses(known, better, other, bad, enemy, many, again, good):
    assert again == enemy
    loses_less(known, better, other, bad, enemy, many, good)


def against_one_card(better_result, other_result):
    def check(known, better, other, good, enemy, card, bad, chance):
        names(known, better, other, good, bad, enemy)
        results = {known.side: "wins", None: "draws", enemy: "loses"}
        assert [results[against(known, one)[card].duel.winner] for one in (good, bad)] == [better_result, other_result]
        assert abs(chance - 100 * likely_cards(known.view, known.level, enemy)[card]) <= 5

    return check


_EXPECTS = "; the coach expects that card about <n>% of the time."
says("The <n> beats <side>’s <n>, and the <n> loses to it" + _EXPECTS)(against_one_card("wins", "loses"))
says("The <n> beats <side>’s <n>, and the <n> only draws" + _EXPECTS)(against_one_card("wins", "draws"))
says("The <n> draws with <side>’s <n>, and the <n> loses to it" + _EXPECTS)(against_one_card("draws", "loses"))


@says("Both cards beat <side>’s <list>, but the <n> is called, and so marches one step more.")
def earns_bonus(known, better, other, enemy, cards, good):
    names(known, better, other, good, other.number, enemy)
    assert cards == beaten(known, known.side, good) == beaten(known, known.side, other.number)
    assert march(known, good) == march(known, other.number) + 1


@says("Setting the <n> keeps your <n> for a later turn.")
@says("Setting the <n> keeps your <n> for a later turn, to beat <side>’s <list>.")
def keeps_card(known, better, other, good, bad, enemy=None, cards=()):
    assert (good, bad) == (better.number, other.number) and known.turns > 1 and enemy != known.side
    assert set(cards) == set(beaten(known, known.side, bad)) - set(beaten(known, known.side, good))


@says("The <n> would march only <n> now; setting the <n> keeps it to beat <side>’s <list>.")
def keeps_card_for_more(known, better, other, bad, steps, good, enemy, cards):
    keeps_card(known, better, other, good, bad, enemy, cards)
    assert steps == march(known, bad)


# Keikoku's chips


def deciding_chips(known, chip, side):
    """The enemy's chips with which a duel won by that side ends the round for it."""
    cards = next(cards for cards in known.settings if winner(known, 0, *cards) == side)
    stakes = {one: ordered(known.side, chip, one) for one in known.view.chips[1 - known.side]}
    return [one for one, stake in stakes.items() if known.ending(cards, stake).round_goes_to == side]


@says("With the <n>, winning this duel wins the round if <side> stakes its <list>; with the <n> it is not enough.")
@says(
    "With the <n>, winning this duel wins the round if <side> stakes its <list>; "
    "with the <n>, only if it stakes its <list>."
)
def chip_wins_round(known, better, other, good, enemy, many, bad, few=()):
    names(known, better, other, good, bad, enemy)
    assert (deciding_chips(known, good, known.side), deciding_chips(known, bad, known.side)) == (many, list(few))
    assert len(many) > len(few)


@says("With the <n>, losing this duel loses the round if <side> stakes its <list>; with the <n> it does not.")
@says(
    "With the <n>, losing this duel loses the round if <side> stakes its <list>; "
    "with the <n>, only if it stakes its <list>."
)
def chip_loses_round(known, better, other, bad, enemy, many, good, few=()):
    names(known, better, other, good, bad, enemy)
    assert (deciding_chips(known, bad, enemy), deciding_chips(known, good, enemy)) == (many, list(few))
    assert len(many) > len(few)


def chip_gap(better, other, good, steps, words, bad):
    assert (good, bad) == (better.number, other.number)
    assert good - bad == {"more": steps, "less": -steps}[words.split()[-1]]


@says("Your cards win <n> and lose <n> of the <n> possible duels, and the <n> stakes <n> <text> than the <n>.")
def chip_suits_cards(known, better, other, wins, losses, count, *gap):
    chip_gap(better, other, *gap)
    winners = [winner(known, 0, *cards) for cards in known.settings]
    assert (wins, losses, count) == (winners.count(known.side), winners.count(1 - known.side), len(winners))
    assert (wins > losses) == (better.number > other.number)


@says("On this duel the <n> stakes <n> <text> than the <n>, which you keep for a later one.")
def keeps_chip(known, better, other, *gap):
    chip_gap(better, other, *gap)
    assert known.turns > 1


@says("On this last duel the <n> stakes <n> <text> than the <n>.")
def last_chip(known, better, other, *gap):
    chip_gap(better, other, *gap)
    assert known.turns == 1


# The Hegemon's stakes


def reached(known, stake, side):
    """Where the side's wins take it."""
    return [min(20, ending.armies[side]) for ending in known.endings(stake=stake) if ending.duel.winner == side]


def gives(better, other, side, small, large):
    assert pair(better)[side] == small < large == pair(other)[side]


@says("<side> wins <n> of the <n> possible duels: a stake of <n> takes it to the capital, <n> only to <n>.")
def stake_out_of_reach(known, better, other, side, wins, count, large, small, point):
    gives(better, other, side, small, large)
    assert reached(known, pair(other), side) == [20] * wins and reached(known, pair(better), side) == [point] * wins
    assert count == len(known.settings) and not falls(known, stake=pair(better))


@says("<side> wins this duel as the cards lie: a stake of <n> takes it to the capital, <n> only to <n>.")
def stake_out_of_sure_reach(known, better, other, side, *chips):
    stake_out_of_reach(known, better, other, side, len(known.settings), len(known.settings), *chips)


@says("After <n> on Red, this duel is safe with <decision>; after <n> on Red, a capital can fall whatever you do.")
def stake_can_be_saved(known, better, other, good, decision, bad):
    assert (good, bad) == (better.red, other.red)
    assert not falls(known, stake=pair(better), replaced=replaced_in(known, decision))
    assert all(falls(known, stake=pair(other), replaced=replaced) for replaced in decisions(known.start))


@says("The chips take a capital in <n> of the <n> possible duels with <n> on Red, and in <n> with <n> on Red.")
def stake_risks_less(known, better, other, few, count, good, many, bad):
    assert (good, bad, count) == (better.red, other.red, len(known.settings))
    assert falls(known, stake=pair(better)) == few < many == falls(known, stake=pair(other))


@says(
    "After <n> on Red you can hold to the end, whatever is set; after <n> on Red you cannot be sure, "
    "as when Red’s <n> meets Blue’s <n> and <ending>."
)
def stake_holds(known, better, other, good, bad, red, blue, ending):
    assert (good, bad) == (better.red, other.red) and (red, blue) in known.settings
    search = Search(HEGEMON)
    assert search.after_stake(known.worlds, pair(better)) and not search.after_stake(known.worlds, pair(other))
    worlds = [world for world in known.worlds if (red, blue) in product(*world.hands)]
    endings = [play(world, pair(other), (0, 0), (red, blue)) for world in worlds]
    assert ending == told(endings[0]) and not search.after(endings)


@says("Staking <pairs> now, while those chips cannot take a capital, keeps a <pairs> for a later turn.")
def keeps_pair(known, better, other, spent, kept):
    assert [tuple(sorted(pair(better)))] == spent != kept == [tuple(sorted(pair(other)))]
    assert known.turns > 1 and not falls(known, stake=pair(better))


@says("<side> is ahead, and if it wins, a stake of <n> takes it to <n> where <n> takes it to <n>.")
def holds_leader_back(known, better, other, side, small, near, large, far):
    gives(better, other, side, small, large)
    assert known.view.armies[side] > known.view.armies[1 - side] and near < far
    assert (set(reached(known, pair(better), side)), set(reached(known, pair(other), side))) == ({near}, {far})


@says("<side> wins <n> of the <n> possible duels and <side> <n>, and this gives <side> a stake of <n> rather than <n>.")
def holds_stronger_back(known, better, other, side, wins, count, enemy, losses, again, small, large):
    gives(better, other, side, small, large)
    assert side == again != enemy and count == len(known.settings) and wins > losses
    assert (wins, losses) == tuple(len(reached(known, pair(better), one)) for one in (side, enemy))


@says("This gives <side> a stake of <n> rather than <n>, and you may still replace <side>’s card.")
def leaves_replacement(known, better, other, side, small, large, enemy):
    gives(better, other, side, small, large)
    assert known.may_replace and enemy != side


@says(
    "This spends a chip of <n> on <side>, which wins <n> of the <n> possible duels, "
    "and gives <side> a stake of <n> rather than <n>."
)
def spends_large_chip(known, better, other, spent, enemy, wins, count, side, small, large):
    gives(better, other, side, small, large)
    assert enemy != side and spent == pair(better)[enemy]
    assert (wins, count) == (len(reached(known, pair(better), enemy)), len(known.settings))


# The Hegemon's calls


def called(known, better, other, side, good, bad, can_set):
    assert pair(better)[side] == good != bad == pair(other)[side]
    assert (good in known.cards(side), bad in known.cards(side)) == can_set


@says("If both obey, <ending>; if both obeyed <n> for Red and <n> for Blue, a capital would fall.")
def obeyed_safely(known, better, other, ending, red, blue):
    assert (red, blue) == pair(other) and {pair(better), pair(other)} <= set(known.settings)
    good, bad = (known.ending(pair(call), call=pair(call)) for call in (better, other))
    assert ending == told(good) and bad.falls and not good.falls


@says("Calling the <n> that you took gives <side> the bonus if you put it in and it wins.")
def calls_taken_card(known, better, other, bad, side):
    called(known, better, other, side, pair(better)[side], bad, (False, False))
    assert any(ending.duel.as_called for ending in known.endings(call=ordered(side, bad, 0), replaced=side))
    assert known.may_replace and known.view.held[side] == bad


@says("<side> cannot set the <n>; calling its <n> invites it to set a card that cannot win.")
def calls_useless_card(known, better, other, side, good, bad):
    called(known, better, other, side, good, bad, (False, True))
    assert not beaten(known, side, bad)


def bonus_wins(known, better, other, side, good, bad, enemy, cards):
    called(known, better, other, side, good, bad, (False, True))
    assert enemy != side and cards == beaten(known, side, bad)
    return [known.ending(ordered(side, bad, cards[0]), call=pair(call)) for call in (better, other)]


@says("<side> cannot set the <n>; if its <n> is called and beats <side>’s <list>, the bonus step takes the capital.")
def bonus_takes_capital(*said):
    assert [ending.falls for ending in bonus_wins(*said)] == [False, True]


@says("<side> cannot set the <n>; if its <n> is called and beats <side>’s <list>, it marches a step more.")
def bonus_marches(*said):
    plain, with_bonus = bonus_wins(*said)
    assert with_bonus.duel.march == plain.duel.march + 1


@says("The call invites <side>’s <n>, which loses to <side>’s <list>; <side> cannot set the <n>.")
def invites_loser(known, better, other, side, good, enemy, cards, again, bad):
    called(known, better, other, side, good, bad, (True, False))
    assert side == again != enemy and cards == beating(known, side, good)


@says("The call invites <side> to spend its <n> on a chip of <n>; <side> cannot set the <n>.")
def invites_waste(known, better, other, side, good, chip, again, bad):
    called(known, better, other, side, good, bad, (True, False))
    assert side == again and chip == known.view.stake[side]


@says("<side>’s <n> cannot win, and so earns no bonus; its <n> beats <side>’s <list>.")
def calls_no_winner(known, better, other, side, good, bad, enemy, many):
    calls_weaker(known, better, other, side, good, enemy, [], bad, many)


@says("<side>’s <n> earns the bonus only against <side>’s <list>; its <n> against the <list>.")
def calls_weaker(known, better, other, side, good, enemy, few, bad, many):
    called(known, better, other, side, good, bad, (True, True))
    assert (few, many) == (beaten(known, side, good), beaten(known, side, bad))
    assert enemy != side and len(few) < len(many)


@says("The call invites <side> to spend its <n>, rather than its <n>, on a chip of <n>.")
def invites_other_card(known, better, other, side, good, bad, chip):
    called(known, better, other, side, good, bad, (True, True))
    assert chip == known.view.stake[side]


# Showing the cards, or replacing one


def decided(known, better, other, good, bad):
    sides = [getattr(action, "side", None) for action in (better, other)]
    assert sides == [replaced_in(known, good), replaced_in(known, bad)]
    return sides


@says("A capital falls in <n> of the <n> possible duels with <decision>, and in <n> with <decision>.")
def decision_risks_less(known, better, other, few, count, good, many, bad):
    assert [falls(known, replaced=side) for side in decided(known, better, other, good, bad)] == [few, many]
    assert few < many and count == len(known.settings)


@says("With <decision>, no capital can fall now; with <decision>, one falls in <n> of <n> possible duels.")
def decision_is_safe(known, better, other, good, bad, many, count):
    decision_risks_less(known, better, other, 0, count, good, many, bad)


@says("With <decision>, no capital can fall in this duel; with <decision>, one is sure to.")
def decision_saves_capital(known, better, other, good, bad):
    decision_is_safe(known, better, other, good, bad, len(known.settings), len(known.settings))


@says("Showing the cards cannot lose a capital now, and keeps your one replacement for a later turn.")
@says(
    "Showing the cards risks a capital in <n> of <n> possible duels, but keeps your one replacement for a later turn."
)
def keeps_replacement(known, better, other, few=0, count=None):
    assert str(better) == "reveal" != str(other) and known.turns > 1
    assert few == falls(known) and count in (None, len(known.settings))


@says("<side>, with <n> staked, wins <n> of the <n> possible duels with <decision>, and <n> with <decision>.")
def stops_a_side(known, better, other, side, chip, few, count, good, many, bad):
    for replaced, wins in zip(decided(known, better, other, good, bad), (few, many), strict=True):
        assert wins == sum(ending.duel.winner == side for ending in known.endings(replaced=replaced))
    assert few < many and (chip, count) == (known.view.stake[side], len(known.settings))


@says(
    "If Red has set its <n> and Blue its <n>, Red ends on <n> and Blue on <n> with <decision>, "
    "but Red on <n> and Blue on <n> with <decision>."
)
def decision_by_example(known, better, other, red, blue, red_near, blue_near, good, red_far, blue_far, bad):
    endings = [known.ending((red, blue), replaced=side) for side in decided(known, better, other, good, bad)]
    near, far = ([min(20, army) for army in ending.armies] for ending in endings)
    assert (red, blue) in known.settings and [red_near, blue_near] == near != far == [red_far, blue_far]


# Where there is nothing to compare


@says("It is the only choice that you have left.")
def only_choice(known, better, other):
    assert other is None


@says("The last two cards cannot take a capital, so showing them wins you the round.")
def nothing_to_fear(known, better, other):
    assert str(better) == "reveal" and {ending.round_goes_to for ending in known.endings()} == {HEGEMON}


@says("Two castles have already decided the game, so no choice in this round can cost it.")
def decided_game(known, better, other):
    assert max(map(len, known.view.castles)) == 2


@alone("The <n> beats <side>’s <list>")
@alone("The <n> cannot win this duel")
def card_beats(known, action, card, enemy=None, cards=()):
    assert card == action.number and enemy != known.side and list(cards) == beaten(known, known.side, card)


@alone("With the <n>, this duel is for <n> to <n> steps")
def chip_stakes(known, action, chip, least, most):
    stakes = [ordered(known.side, chip, other) for other in known.view.chips[1 - known.side]]
    marches = [known.ending((3, 2), stake).duel.march for stake in stakes]
    assert (chip, least, most) == (action.number, min(marches), max(marches))


@alone("These chips take Red to <n> or Blue to <n>")
def stake_reaches(known, action, *points):
    for side, point in enumerate(points):
        assert point == min(20, known.ending(ordered(side, 3, 2), pair(action)).armies[side])


@alone("Neither state can set the card that you call for it")
@alone("Only <side> can set the card that you call for it")
def call_can_be_obeyed(known, action, *sides):
    assert list(sides) == [side for side in (0, 1) if pair(action)[side] in known.cards(side)]


@alone("If both obey, <ending>")
def call_obeyed(known, action, ending):
    assert pair(action) in known.settings and ending == told(known.ending(pair(action), call=pair(action)))


@alone("With <decision>, a capital falls in <n> of <n> possible duels")
@alone("With <decision>, no capital can fall in this duel")
def decision_risks(known, action, decision, risks=0, count=None):
    assert (replaced := replaced_in(known, decision)) == getattr(action, "side", None)
    assert risks == falls(known, replaced=replaced) and count in (None, len(known.settings))


@alone("With <decision>, a capital falls")
def decision_loses(known, action, decision):
    decision_risks(known, action, decision, len(known.settings))
