"""What a victory says of each outlaw, held against what an onlooker saw happen on the table."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise

import pytest

import tabletop
from tabletop.core.seating import Seat, Seating
from tabletop.core.simulation import choose
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.actions import Verb, parse
from tabletop.robin_hood.rules.geometry.chain import Chain
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.schema.lengths import distance
from tabletop.robin_hood.view.book.feats import Feat, feats_of, in_words, within_a_sentence
from tests.robin_hood.view.at_the_table import OLD_SAVES, Outlaw


class Witness:
    """It goes by the actions and the positions on either side of them, wherever those can tell."""

    def __init__(self):
        self.names = defaultdict(list)
        self.counts = Counter()
        self.last_turn = self.last_foe = None

    def watch(self, before, seat, action, after):
        was, now = before.position, after.position
        if was.turn:
            self.last_foe = self.last_foe if self.last_turn == (was.turn.seat, was.mill_wheel) else None
            self.last_turn = was.turn.seat, was.mill_wheel
            self.counts[was.turn.seat, "clues"] += len(now.journal) - len(was.journal)
        if isinstance(action, Chain):
            self._move(before, seat, action, after)
        elif action.verb is Verb.EXPLORE:
            self.names[seat, "visited"].append(was.faces[action.what].name)
        elif action.verb in (Verb.OVERPOWER, Verb.CUBE) and not now.fight and now.white_cubes != was.white_cubes:
            self._fight(before, seat, was.fight.tile if was.fight else action.what, now)
        for number, (old, new) in enumerate(zip(was.outlaws, now.outlaws, strict=True)):
            self.names[number, "held"] += [after.item_name(item) for item in new.items]
            self.counts[number, "caught"] += new.footing is Footing.CAPTIVE or new.figures != old.figures

    def _move(self, before, seat, chain, after):
        outlaw = before.position.outlaws[seat]
        points = outlaw.at, *(leg.end for leg in chain.legs), chain.stand
        self.counts[seat, "ground"] += sum(distance(a, b) for a, b in pairwise(points))
        self.counts[seat, "exposed" if after.collisions(seat).clearings_at(chain.stand) else "hidden"] += 1
        self.names[seat, "carried"] += [before.item_name(item) for item in outlaw.items]

    def _fight(self, before, seat, tile, now):
        was = before.position
        needs, drawn = (was.fight.needs, was.fight.drawn.count("white")) if was.fight else (1, 0)
        if drawn + 1 >= needs:
            self.last_foe = was.faces[tile].name
            self.names[seat, "beat"].append(self.last_foe)
            self.names[seat, "freed"] += [before.name(captive) for captive in was.captives_of(tile)]

    def bears_out(self, view, seat, feat):
        def saw(what):
            return bool(feat.subjects) and set(feat.subjects) <= set(self.names[seat, what])

        def count(what, of=seat):
            return self.counts[of, what]

        others = [other for other in range(len(view.position.outlaws)) if other != seat]
        gifts = [one for one in view.history if isinstance(one, events.ItemMoved) and one.taker is not None]
        beaten = Counter(self.names[seat, "beat"])
        return {
            "last blow": self.last_turn[0] == seat and feat.subjects == (self.last_foe,),
            "last turn": self.last_turn[0] == seat,
            **dict.fromkeys(("hauled", "led", "carried"), saw("carried")),
            **dict.fromkeys(("beat", "shot"), saw("beat")),
            "found": saw("held"),
            "freed": saw("freed"),
            "visited": saw("visited"),
            "guards": beaten["Guard"] == feat.count,
            "Northmen": beaten["Northman"] == feat.count,
            "carriages": beaten["Carriage"] == feat.count,
            "broke free": view.name(seat) in self.names[seat, "freed"],
            "raven": view.position.outlaws[seat].name == "marian"
            and view.history.count(events.RavenMoved("", True)) == feat.count,
            "gold": "Gold" in self.names[seat, "held"],
            "shared": all(
                any((one.giver, view.name(one.taker)) == (seat, friend) for one in gifts) for friend in feat.subjects
            ),
            "clues": 0 < feat.count <= count("clues"),
            "farthest": all(count("ground") > count("ground", other) for other in others),
            "always hidden": count("hidden") and not count("exposed"),
            "hidden": count("hidden") == feat.count,
            **dict.fromkeys(("chased", "never caught"), not count("caught")),
            "strength": view.history.count(events.SavedStrength(seat)) == feat.count,
            "turns": view.history.count(events.TurnBegan(seat)) == feat.count,
        }[feat.kind]


def check(view, witness):
    feats = feats_of(view)
    sentences = [feat.sentence for own in feats for feat in own]
    names = [name for own in feats for feat in own for name in feat.subjects]
    assert len(set(sentences)) == len(sentences) and len(set(names)) == len(names)
    for seat, own in enumerate(feats):
        assert 2 <= len(own) <= 3
        assert [feat for feat in own if not witness.bears_out(view, seat, feat)] == []


def watched(adventure, players, seed):
    match = tabletop.new_game("robin-hood", seed=seed, adventure=adventure, players=players, difficulty="easy")
    witness = Witness()
    while match.to_act():
        seat, before = match.to_act()[0], match.view()
        match.apply(seat, action := choose(match, seat, "normal"))
        witness.watch(before, seat, parse(str(action)), match.view())
    return match, witness


@pytest.mark.parametrize(
    ("adventure", "players"), [("the-millers-flour", 4), ("the-bell-that-walked", 3), ("the-stranger-at-the-ford", 4)]
)
def test_everyone_is_praised_for_things_of_their_own_that_really_happened(adventure, players):
    match, witness = next(
        game for seed in range(1, 9) if (game := watched(adventure, players, seed))[0].result().winners
    )
    check(match.view(), witness)


def test_a_game_won_in_release_1_shows_its_outlaws_players_and_feats():
    match = tabletop.load(OLD_SAVES / "robin-hood-won.json")
    witness = Witness()
    for number, step in enumerate(match.steps()):
        witness.watch(
            match.earlier(number).view(), step.seat, parse(str(step.action)), match.earlier(number + 1).view()
        )
    check(match.view(), witness)
    match.seating = Seating((Seat("Aiko"), Seat("", "normal")))
    for text_size in (1, 1.5, 2):
        player = Outlaw.sits_down_to(match, size=(1280, 720), text_size=text_size)
        assert {"Aiko", "The computer", *map(in_words, feats_of(match.view()))} <= set(player.texts())
        assert player.faults() == []


@pytest.mark.parametrize(("deeds", "is_praised"), [((), False), ((events.SavedStrength(1),), True)])
def test_an_ending_that_comes_as_a_turn_begins_is_not_that_outlaws_doing(deeds, is_praised):
    history = events.SavedStrength(0), events.TurnBegan(1), *deeds, events.Ended(True)
    view = replace(tabletop.new_game("robin-hood", seed=1, players=2).view(), history=history)
    assert ("happy end" in in_words(feats_of(view)[1])) == is_praised


def test_a_defeat_praises_nobody():
    player = Outlaw.sits_down_to(tabletop.load(OLD_SAVES / "robin-hood-lost.json"), size=(1280, 720))
    assert "The Bad Ending" in player.texts() and "What each of you did" not in player.texts()


def test_a_story_that_ends_before_any_turn_still_has_a_word_for_everyone():
    view = replace(tabletop.new_game("robin-hood", seed=1, players=4).view(), history=())
    assert len({in_words(own) for own in feats_of(view) if own}) == 4


@pytest.mark.parametrize(
    ("subjects", "words"),
    [
        (("The Abbot, on your arm",), "the Abbot"),
        (("A lucky stone", "Edwinstowe’s flour"), "a lucky stone and Edwinstowe’s flour"),
        (("Alan {0}",), "Alan {0}"),
        (("Guard",), "a guard"),
    ],
)
def test_labels_become_parts_of_a_sentence(subjects, words):
    view = tabletop.new_game("robin-hood", seed=1).view()
    names = tuple(within_a_sentence(view, name) for name in subjects)
    assert Feat("found", "You met {names}.", names=names).sentence == f"You met {words}."
