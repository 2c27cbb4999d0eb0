"""Holds each sentence of the coach against the real game: it reads the words, and plays the moves by the rules alone.

The real secrets are used here, so a claim that rests on an imagined card fails sooner or later.
"""

import re
from collections import Counter
from functools import cached_property

from tabletop.scythe.bots.search.lines import Line
from tabletop.scythe.rules.actions import Bid, Carry, Move, Onward, Reveal, parse
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import named
from tabletop.scythe.rules.content.terms import PAID_IN, RESOURCES, YIELDS
from tabletop.scythe.rules.play import combat, objectives, top_row, turn
from tabletop.scythe.rules.queries import control, scoring
from tabletop.scythe.rules.queries.objective_counts import measure
from tabletop.scythe.rules.state import State

PLACE = r"(the Factory|the \w+ at \w\d+)"
CHECKS = {}
LAST_RESORT = "last resort"
_SEQUELS = r"You can |In your attack it |Yours prepares |A star then |\w+ costs |The attacker wins "
"""How those sentences begin which are checked together with the one before."""
_WORDS = {"coin": "coins", "combat card": "cards", "combat cards": "cards", "worker": "workers"}


def then(state, action):
    after = state.copy()
    after.apply(after.to_act()[0], parse(action) if isinstance(action, str) else action)
    return after


def choices(state):
    return state.legal_actions(state.to_act()[0]) if state.to_act() else []


def asked(state):
    return state.play.position.tasks[0].kind if state.to_act() else None


class Outcome:
    """The real game after a move, and after the neighbours have taken their bonuses."""

    def __init__(self, state, seat, actions):
        state = state.copy()
        for action in actions:
            state.apply(seat, parse(action)) if action != "end" else None
        if asked(state) == "gain" and state.to_act() != (seat,) and not state.play.position.combat:
            while state.to_act() and state.to_act() != (seat,):
                state = then(state, choices(state)[0])
            while len(state.play.position.players[seat].stars) < 5 and type([None, *choices(state)][-1]) is Reveal:
                state = then(state, choices(state)[-1])
        self.state, self.seat, self.position = state, seat, state.play.position
        self.player, self.held = self.position.players[seat], control.territories(self.position, seat)

    def count(self, what):
        what = _WORDS.get(what, what)
        if what in RESOURCES:
            return sum(self.position.goods.get(hex, (0,) * 4)[RESOURCES.index(what)] for hex in self.held)
        if crop := re.fullmatch(r"workers? on (\w+)s \(for (?:more )?(\w+)\)", what):
            terrain = self.position.level.map.terrain
            assert YIELDS[crop[1]] == crop[2]
            return sum(terrain.get(at) == crop[1] for at in self.player.units[5:])
        if what.startswith("territor"):
            return len(self.held)
        return self.player.workers() if what == "workers" else getattr(self.player, what)

    def placed(self, what):
        player = self.player
        return len(
            {"upgrade": player.cubes, "mech": player.abilities[1:], "structure": player.built()}.get(
                what, player.recruits
            )
        )

    def score(self, seat=None):
        return scoring.score(self.position, self.seat if seat is None else seat).total()

    def turn_of(self, seat, any_section=False):
        play = self.state.play.copy()
        play.position.tasks, play.position.turn, play.position.trip = (), play.position.order.index(seat), None
        turn.begin(play)
        if any_section:
            play.position.players[seat].section = None
        return State(play)

    def can_take(self, seat, action, top=None):
        """Whether its next turn could take that bottom action without moving, by any top action or by that one."""

        def search(state):
            if asked(state) in (None, "bottom", "end"):
                return asked(state) == "bottom"
            if asked(state) == "top":
                ways = [way for way in choices(state) if str(way) in ("skip", "use resources", "use produce")]
            else:
                ways = choices(state)[: 1 if asked(state) == "gain" else None]
            return any(search(then(state, way)) for way in ways)

        state = self.turn_of(seat)
        section = self.position.mat_of(self.position.players[seat]).section_with[action.lower()].top
        if parse(f"choose {section}") not in choices(state) or top not in (None, "none", section):
            return False
        state = then(state, f"choose {section}")
        return search(then(state, "skip") if top == "none" and asked(state) == "top" else state)

    def reach(self, seat, any_section=False):
        """The territories that one of its fighters can enter."""
        start, found = self.turn_of(seat, any_section), set()

        def walk(state, kind):
            for step in choices(state) if asked(state) == "move" else ():
                if type(step) is kind and getattr(step, "piece", "") != "worker":
                    found.add(step.to)
                    after = then(state, step)
                    while asked(after) == "cargo":
                        after = then(after, [way for way in choices(after) if type(way) is Carry][-1])
                    walk(after, Onward)

        for script in ("choose move, use move", "choose factory, skip, use move")[: 1 if any_section else 2]:
            state = start
            if parse(script.split(", ")[0]) in choices(state):
                for action in script.split(", "):
                    state = state if action == "skip" and asked(state) != "top" else then(state, action)
                walk(state, Move)
        return (found & self.position.level.map.territories) - set(self.position.players[seat].fighters())

    def steps_to(self, goal):
        """By setting the character down on each hex in turn, and asking the rules where it may go."""
        steps, rivals = {self.player.units[0]: 0}, control.rival_hexes(self.position, self.seat)
        for distance in range(3):
            for at in [hex for hex, count in steps.items() if count == distance and hex not in rivals]:
                state = self.turn_of(self.seat, any_section=True)
                state.play.position.players[self.seat].place((0,), at)
                for step in choices(then(then(state, "choose move"), "use move")):
                    if type(step) is Move and step.piece == "character":
                        steps.setdefault(step.to, distance + 1)
        return steps.get(goal, 99)

    @cached_property
    def bids(self):
        """The totals that each seat can bid, once the abilities have been used."""
        state = self.state
        while asked(state) != "bid":
            state = then(state, choices(state)[0])
        return {seat: [bid.total() for bid in state.legal_actions(seat)] for seat in state.to_act()}


class Case:
    """A hint has no `played`."""

    def __init__(self, state, seat, better, played=None):
        self.state, self.seat, self.position = state, seat, state.play.position
        self.better, self.played = better, played
        self.now = Outcome(state, seat, ())
        if asked(state) != "bid":
            self.own, self.other = Outcome(state, seat, better), Outcome(state, seat, played or ())

    def hex(self, place):
        board = self.position.level.map
        at = board.factory if place == "the Factory" else named(place.split()[-1])
        assert place == "the Factory" or board.terrain[at] == place.split()[1]
        return at

    def seat_of(self, faction):
        return [player.faction for player in self.position.players].index(faction.lower())

    def check(self, reason):
        """Gives the kind of each sentence."""
        kinds = []
        for sentence in re.split(rf"(?<=\.) (?!{_SEQUELS})", reason):
            assert sentence[0].isupper() and sentence.endswith(".") and "{" not in sentence
            opening = "In favour of the better move|After your move" if self.played else "As things stand"
            claim = re.sub(f"^(?:(?:{opening}): )?(?:It )?", "", sentence[:-1])
            fits = [(found, check) for pattern, check in CHECKS.items() if (found := re.fullmatch(pattern, claim))]
            assert len(fits) == 1, f"no check, or several, for: {sentence}"
            found, check = fits[0]
            try:
                check(self, *(int(part) if part and part.isdecimal() else part for part in found.groups()))
            except AssertionError as error:
                raise AssertionError(f"“{sentence}” is false of {self.better} against {self.played}") from error
            kinds.append(LAST_RESORT if check is _last_resort else check.__name__.strip("_").replace("_", " "))
        return kinds


def says(pattern):
    return lambda check: CHECKS.setdefault(pattern, check)


def _amounts(text):
    found = (re.fullmatch(r"(\d+) (.+)", part).groups() for part in re.split(", | and ", text))
    return {_WORDS.get(what, what): int(count) for count, what in found}


@says(r"The coach expects .* in the turns to come")
def _last_resort(case):
    assert len(choices(case.state)) > 1


@says(r"There is nothing else to do")
def _no_choice(case):
    assert len(choices(case.state)) == 1


# The end of the game


def _is_final(outcome, own, best, wins):
    result = outcome.state.result()
    rivals = [score for seat, score in enumerate(result.scores) if seat != outcome.seat]
    assert (result.scores[outcome.seat], max(rivals), outcome.seat in result.winners) == (own, best, wins)


@says(r"ends the game, (?:and|which) you (win|lose) with (\d+) coins to (\d+)")
def _ends_the_game(case, verb, own, best):
    _is_final(case.own, own, best, verb == "win")


@says(
    r"Your move (?:places your sixth star too soon|lets (\w+) place its sixth star): you lose with (\d+) coins to (\d+)"
)
def _loses_the_game(case, rival, own, best):
    _is_final(case.other, own, best, False)
    assert len(case.other.position.players[case.seat_of(rival) if rival else case.seat].stars) == 6
    assert not case.own.state.result()


# Gains


@says(r"earns star (\d) of 6 \((\w+)\)")
def _star(case, count, goal):
    assert len(case.own.player.stars) == count > len(case.other.player.stars)
    assert case.own.player.stars.count(goal.lower()) > case.other.player.stars.count(goal.lower())


@says(
    rf"attacks {PLACE}( for a star| for your sixth star, which ends the game)?\. "
    r"(You can win the combat for certain: you|You) "
    r"can bid (\d+), and (\w+) at most (\d+)"
    r"(?:\. In your attack it is (\d+) against (\d+))?"
)
def _attack(case, place, for_a_star, how, own, rival, theirs, yours, against):
    if yours is None:
        assert not case.other.position.combat
    else:
        bids = dict(case.other.bids)
        assert max(bids.pop(case.seat)) >= yours and max(*bids.values()) <= against and yours - against < own - theirs
    assert bool(for_a_star) == (case.own.player.stars.count("combat") < 2 or case.own.player.faction == "saxony")
    assert not for_a_star or ("sixth" in for_a_star) == (len(case.own.player.stars) == 5)
    bids = case.own.bids
    assert case.own.position.combat.at == case.hex(place) and ("certain" in how) == (own >= theirs)
    assert own in bids[case.seat] or max(bids[case.seat]) > own
    assert max(bids[case.seat_of(rival)]) <= theirs


@says(rf"gives you the encounter on {PLACE}")
def _encounter(case, place):
    assert not case.played or asked(case.other.state) != "encounter"
    assert asked(case.own.state) == "encounter" and case.hex(place) in case.position.tokens
    assert case.own.player.units[0] == case.hex(place) and case.hex(place) in case.other.position.tokens


@says(r"wins you a factory card, which is a fifth section")
def _factory(case):
    assert asked(case.own.state) == "factory" != asked(case.other.state)


@says(r"gives you a section that buys (.+) for (.+)")
def _factory_card(case, gains, cost):
    card = case.position.level.factory_cards[case.own.player.factory_card]
    assert _amounts(cost) == card.cost and case.other.player.factory_card != card.id
    assert all(names.amount(count, thing) in gains for gain in card.gains for thing, count in gain.items())


@says(r"\w+ (upgrade|mech|structure|recruit) (\d) of (\d) this turn")
def _growth(case, what, count, most):
    assert case.own.placed(what) == count > max(case.other.placed(what), case.now.placed(what))
    assert most == (6 if what == "upgrade" else 4)


@says(r"cuts the cost of (\w+) to (\d) \w+")
def _discount(case, action, cost):
    own, other = (one.position.cost_of(one.player, action.lower()) for one in (case.own, case.other))
    assert own == cost < other


@says(r"lets every (\w+) (?:take|give|work) (\d) (.+)")
def _cube(case, top, count, what):
    thing = {"units": "move", "territories": "produce"}.get(what, _WORDS.get(what, what))
    own, other = (
        top_row.gains_of(one.position, one.player, top.lower())[thing][thing] for one in (case.own, case.other)
    )
    assert own == count > other


@says(r"adds 1 (\w+) to every (\w+)")
def _structure_bonus(case, thing, top):
    own, other = (top_row.gains_of(one.position, one.player, top.lower()).values() for one in (case.own, case.other))
    assert all(gain[thing] == 1 for gain in list(own)[-1:]) and thing not in list(other)[-1]


@says(rf"gives you a (tunnel of your own|Mill) on {PLACE}")
def _site(case, what, place):
    structure = "mill" if what == "Mill" else "mine"
    assert case.own.player.site_of(structure) == case.hex(place)
    assert case.other.player.site_of(structure) not in case.other.player.built()


@says(rf"puts your Mine on {PLACE} instead of {PLACE}")
def _other_site(case, place, other):
    assert case.own.player.site_of("mine") == case.hex(place) != case.hex(other) == case.other.player.site_of("mine")


@says(r"gives you 1 (.+) whenever you or a neighbour take the (\w+) action")
def _recruit(case, thing, action):
    assert action.lower() in set(case.own.player.recruits) - set(case.other.player.recruits)
    assert thing == {"Upgrade": "power", "Deploy": "coin", "Build": "popularity", "Enlist": "combat card"}[action]


@says(r"makes the bonus tile pay you (\d+) coins? instead of (\d+)")
def _bonus_tile(case, coins, less):
    own, other = (scoring.score(one.position, case.seat).parts()["bonus"] for one in (case.own, case.other))
    assert own == coins > less == other


@says(
    r"(?:leaves you able to pay for|lets you (Trade|Produce) and then) (\w+) next turn"
    r"(?:\. Yours prepares (.+) instead)?"
)
def _next_turn(case, top, action, instead):
    assert case.own.can_take(case.seat, action, top.lower() if top else "none")
    if case.played:
        assert asked(case.other.state) == "end" and not case.other.can_take(case.seat, action)
    for other in re.split(", | and ", instead) if instead else ():
        assert case.other.can_take(case.seat, other)


@says(r"gives you a place to (Build|Deploy) next turn")
def _place_for_next_turn(case, action):
    def has_place(outcome):
        built = {at for player in outcome.position.players for at in player.structures} if action == "Build" else set()
        return bool(outcome.held & set(outcome.player.units[5:]) - built - set(case.position.level.map.lakes))

    assert case.own.can_take(case.seat, action) and has_place(case.own) and not has_place(case.other)


_TIER = r"(?:\. A star then scores (\d) and a territory (\d))?(?:\. (\w+) costs (\d))?"


def _is_counted(case, base, before, count, what, star, territory, action, cost):
    assert not action or (case.own.position.cost_of(case.own.player, action.lower()), PAID_IN[action.lower()]) == (
        cost,
        what,
    )
    assert base.count(what) == before < count == case.own.count(what) and case.other.count(what) <= before
    if star:
        own, other = (scoring.score(one.position, case.seat).tier for one in (case.own, case.other))
        assert (own.star, own.territory) == (star, territory) and other.star < star


@says(r"leaves you with (\d+) ([a-z ()]+) instead of (\d+)" + _TIER)
def _more_than_the_other(case, count, what, before, *further):
    assert case.played
    _is_counted(case, case.other, before, count, what, *further)


@says(r"takes you from (\d+) to (\d+) ([a-z ()]+)" + _TIER)
def _more_than_now(case, *claim):
    _is_counted(case, case.now, *claim)


@says(r"gives you (\d+) (workers? on [a-z ()]+) instead of (\d+)")
def _more_on_the_fields(case, count, what, before):
    base = case.other if case.played and case.other.count(what) == before else case.now
    assert base.count(what) == before < count == case.own.count(what) and case.other.count(what) <= before


@says(r"holds the Factory, which scores (3 coins|as 3 territories)")
def _holds_the_factory(case, worth):
    assert case.position.level.map.factory in case.own.held - case.other.held
    assert (worth == "3 coins") == ("flat-factory" in case.position.house_rules)


@says(rf"plants a flag that makes {PLACE} score as one more territory")
def _flag(case, place):
    without = case.own.position.copy()
    without.players[case.seat].flags = tuple(set(case.own.player.flags) - {case.hex(place)})
    assert scoring.score(case.own.position, case.seat).territories == scoring.score(without, case.seat).territories + 1
    assert case.other.player.flags == case.now.player.flags


@says(rf"plants the flag on {PLACE}, where it scores, instead of {PLACE}, where it does not")
def _other_flag(case, place, other):
    for outcome, at, scores in ((case.own, case.hex(place), True), (case.other, case.hex(other), False)):
        assert set(outcome.player.flags) - set(case.now.player.flags) == {at}
        assert (at in scoring.scoring_flags(outcome.position, case.seat)) == scores


@says(rf"guards {PLACE} with an armed trap")
def _own_trap(case, place):
    own, other = ({trap.at for trap in one.player.traps if trap.armed} for one in (case.own, case.other))
    assert case.hex(place) in own - other and other < own


@says(rf"arms a trap on {PLACE} instead of {PLACE}")
def _other_trap(case, place, elsewhere):
    own, other = ({trap.at for trap in one.player.traps if trap.armed} for one in (case.own, case.other))
    assert case.hex(place) in own - other and case.hex(elsewhere) in other - own


@says(rf"leaves your character (\d) steps? from (the encounter on )?{PLACE}")
def _nearer(case, steps, is_encounter, place):
    at = case.hex(place)
    assert at in case.own.position.tokens if is_encounter else case.own.player.factory_card is None
    assert case.own.steps_to(at) == steps < case.other.steps_to(at)


@says(r"puts (\d+) further territor\w+ within one move of your character and mechs, instead of (\d+)")
def _reach(case, own, other):
    assert [len(one.reach(case.seat, any_section=True)) for one in (case.own, case.other)] == [own, other]


@says(r"(?:meets what|leaves you only (\d) short of) your objective “(.+)”(?: asks)?")
def _objective(case, short, title):
    level, held = case.position.level, case.state.play.secrets.objectives[case.seat]
    (card,) = (level.objectives[number] for number in held if level.objectives[number].title == title)
    own, other = (
        [measure(one.position, case.seat, need.count) for need in card.needs] for one in (case.own, case.other)
    )
    assert own != other and objectives.is_met(case.own.position, case.seat, card.id) == (not short)
    assert sum(max(0, need.at_least - found) for need, found in zip(card.needs, own, strict=True)) == (short or 0)
    assert not objectives.is_met(case.other.position, case.seat, card.id)


@says(r"makes your score (-?\d+) instead of (-?\d+)")
def _score(case, own, other):
    assert case.own.score() == int(own) > int(other) == case.other.score()


@says(r"raises your score from (-?\d+) to (-?\d+)")
def _raised_score(case, before, own):
    assert case.now.score() == int(before) < int(own) == case.own.score() and case.other.score() <= int(before)


@says(r"cuts the score of (\w+) from (\d+) to (\d+)")
def _rivals_score(case, rival, before, after):
    now, own, other = (one.score(case.seat_of(rival)) for one in (case.now, case.own, case.other))
    assert other >= now == before > after == own


@says(r"cuts the score of (\w+) to (\d+) instead of (\d+)")
def _rivals_lower_score(case, rival, after, instead):
    now, own, other = (one.score(case.seat_of(rival)) for one in (case.now, case.own, case.other))
    assert now > other == instead > after == own


# Dangers


@says(rf"Your move springs the trap on {PLACE}")
def _sprung(case, place):
    def is_armed(outcome):
        return any(trap.at == case.hex(place) and trap.armed for one in outcome.position.players for trap in one.traps)

    assert is_armed(case.now) and is_armed(case.own) and not is_armed(case.other)


@says(rf"In your attack on {PLACE}, (\w+) may be able to bid (\d+) against your (\d+)")
def _weak_attack(case, place, rival, theirs, own):
    bids, has_scout = case.other.bids, any("scout" in player.abilities for player in case.position.players)
    assert case.other.position.combat.at == case.hex(place) and max(bids[case.seat_of(rival)]) <= theirs > own
    assert max(bids[case.seat]) >= own if has_scout else max(bids[case.seat]) == own


@says(rf"(\w+) could attack {PLACE}( for its sixth star)?, with (.+) against your (.+)")
def _open_to_attack(case, rival, place, is_last, theirs, own):
    seat, at = case.seat_of(rival), case.hex(place)
    foe, player = case.other.position.players[seat], case.other.player
    assert at in case.other.reach(seat) and at in player.fighters()
    assert [_amounts(theirs), _amounts(own)] == [{"power": one.power, "cards": one.cards} for one in (foe, player)]
    assert not is_last or (len(foe.stars) == 5 and (foe.stars.count("combat") < 2 or foe.faction == "saxony"))

    def defence(outcome):
        hand = sorted(outcome.state.play.secrets.hands[case.seat], reverse=True)
        return min(7, outcome.player.power) + sum(hand[: outcome.player.fighters().count(at)])

    if at in case.own.reach(seat) and at in case.own.player.fighters():
        then = case.own.position.players[seat]
        is_stronger = defence(case.own) > defence(case.other) or case.own.player.cards > player.cards
        assert (
            is_stronger
            or case.own.player.workers_at(at) > player.workers_at(at)
            or (then.power, then.cards) < (foe.power, foe.cards)
        )


@says(rf"(\w+) could (?:take|send home) your (.+) on {PLACE}")
def _raid(case, rival, loot, place):
    seat, at = case.seat_of(rival), case.hex(place)

    def is_open(outcome):
        return at in outcome.held & outcome.reach(seat) and at not in outcome.player.fighters()

    def lying(outcome):
        pile = dict(zip(RESOURCES, outcome.position.goods.get(at, ()), strict=False))
        return +Counter(pile or {"workers": outcome.player.workers_at(at)})

    assert is_open(case.other) and lying(case.other) == _amounts(loot)
    assert (
        not is_open(case.own)
        or lying(case.own).total() < lying(case.other).total()
        or "workers" in lying(case.own) != lying(case.other)
    )


@says(r"(\w+) could (\w+) for its sixth star")
def _rivals_sixth_star(case, rival, action):
    seat = case.seat_of(rival)
    foe, what = (
        Outcome(case.other.state, seat, ()),
        {"Deploy": "mech", "Build": "structure"}.get(action, action.lower()),
    )
    assert len(foe.player.stars) == 5 and foe.placed(what) == (5 if action == "Upgrade" else 3)
    assert case.other.can_take(seat, action) and not case.own.can_take(seat, action)


# Bids


def _sides(case):
    """The better bid, what it is set against, the rival, and the rival's highest bid over every hand it may hold."""
    position, seat = case.position, case.seat
    rival = position.combat.defender if seat == position.active else position.active
    play = case.state.play.copy()
    others = [card for other, hand in enumerate(play.secrets.hands) if other != seat for card in hand]
    best = sorted([*play.secrets.deck, *others], reverse=True)[: position.players[rival].cards]
    play.secrets.hands = tuple(
        tuple(sorted(best)) if other == rival else hand for other, hand in enumerate(play.secrets.hands)
    )
    other = parse(case.played[0]) if case.played else max(case.state.legal_actions(seat), key=Bid.total)
    return parse(case.better[0]), other, rival, max(bid.total() for bid in State(play).legal_actions(rival))


def _beats(case, bid, most):
    return bid.total() > most or (bid.total() == most and case.seat == case.position.active)


@says(
    r"wins the combat (for certain|as surely as yours), since (\w+) can bid at most (\d+)"
    r"(\. The attacker wins a tie)?"
)
def _certain_bid(case, how, faction, said, is_tie):
    bid, other, rival, most = _sides(case)
    assert ("yours" in how) == bool(case.played and _beats(case, other, most))
    assert (case.seat_of(faction), said, bool(is_tie)) == (rival, most, bid.total() == most) and _beats(case, bid, most)


@says(r"Your (\d+) could lose the combat")
def _risky_bid(case, total):
    _bid, played, _rival, most = _sides(case)
    assert played.total() == total and not _beats(case, played, most)


@says(
    r"(?:wins the combat less often, by the coach’s estimate \d+% of the time, but "
    r"|(Compared with your highest bid, it) )?saves (.+)"
)
def _thrifty_bid(case, against_the_highest, kept):
    assert bool(against_the_highest) == (not case.played)
    bid, other, _rival, _most = _sides(case)
    cards = Counter(
        {int(value): 1 if n == "a" else int(n) for n, value in re.findall(r"(\w+) cards? worth (\d)", kept)}
    )
    assert cards == Counter(other.cards) - Counter(bid.cards)
    assert sum(map(int, re.findall(r"(\d+) power", kept))) == max(0, other.power - bid.power)


@says(r"A win would cost you (\d+) popularity")
def _price_of_a_win(case, price):
    _bid, _other, rival, _most = _sides(case)
    play = case.state.play.copy()
    play.position.tasks = play.position.tasks[1:]
    combat.settle(play, {case.seat: Bid(0), rival: Bid(0)}, case.seat)
    line = Line(play, case.seat, ())
    line.play_on()
    while line.position.tasks and line.position.tasks[0].kind == "retreat":
        line.take(line.choices[0])
    assert case.now.player.popularity - line.position.players[case.seat].popularity == price


@says(r"draws you a combat card if you lose the combat, which a bid of 0 does not")
def _consolation(case):
    bid, played, _rival, _most = _sides(case)
    assert bid.total() > 0 == played.total()


@says(
    r"bids (\d+) against at most (\d+): by the coach’s estimate it wins the combat (\d+)% of the time"
    r"(?:, and your (\d+) wins (\d+)%)?"
)
def _likely_bid(case, total, said, chance, played, others):
    bid, other, _rival, most = _sides(case)
    assert (total, said) == (bid.total(), most) and chance < 100 and not _beats(case, bid, most)
    assert played is None or (played == other.total() < total and others <= chance)


@says(r"reaches the same (\d+)")
def _equal_bid(case, total):
    bid, played, _rival, _most = _sides(case)
    assert bid.total() == played.total() == total


@says(r"wins the combat about as often: by the coach’s estimate (\d+)% of the time, and your (\d+) wins (\d+)%")
def _lower_bid(case, chance, total, others):
    bid, played, _rival, most = _sides(case)
    assert bid.total() < played.total() == total and 0 <= others - chance <= 11
    assert (others == 100) == _beats(case, played, most)
