"""Playing with no mouse."""

from tabletop.robin_hood.rules.actions import Verb
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.queries.player_view import Question
from tests.robin_hood.rules.glade import JOHN, MARIAN, ROBIN
from tests.robin_hood.view.at_the_table import SECOND, Outlaw, Sherwood, played_until


class Typist(Outlaw):
    @classmethod
    def sits_down_to(cls, match):
        return super().sits_down_to(match, size=(1280, 720))

    def keys(self, *keys):
        """Each after what the one before set going has been shown. Gives the last decision made."""
        for key in keys:
            self.press(key)
            while self.table.skip():
                pass
            self.window.step()
        return str(self.match.last.action)

    def read_on(self):
        while self.view.position.page:
            self.keys("1" if self.view.position.page.offers else "return")


def test_an_adventure_opens_and_its_first_lead_is_followed():
    player = Typist.sits_down_to(played_until(lambda view: True, players=2, adventure=SECOND))
    answers = {Question.HAND_OUT: ["2"], Question.WHO_NEXT: ["1"], Question.MOVE: ["n", "return"]}
    while not any(not clue.open for clue in player.view.position.journal):
        played, question = player.match.played(), player.view.asking()[0]
        if question is Question.READ and player.view.position.page.offers:
            player.keys("1")
        elif question is Question.ACT and not any(button.shortcut == "space" for button in player.controls()):
            player.keys("e")
        else:
            player.keys(*answers.get(question, ["space"]))
        assert played < player.match.played() < 60, question
    verbs = {str(step.action).split()[0] for step in player.match.steps()}
    assert verbs >= {Verb.CLOSE, Verb.HAND, Verb.DRAW, "move", Verb.EXPLORE}


def test_the_horn_the_raven_and_a_fight():
    band = Sherwood().equip(MARIAN, "horn").beside(MARIAN, "g3").turn(MARIAN).read_on()
    band.position.white_cubes = 0
    player = Typist.sits_down_to(band.match)
    assert player.keys("h", "escape", "h", "2") == "horn john"
    assert player.keys("l", "2", "right", "return").startswith("move stand")
    player.read_on()
    assert player.keys("s") == "stay"
    player.read_on()
    assert player.keys("r", "2") == "raven g6"
    band.position.white_cubes = 1
    assert player.keys("space") == "overpower g3"
    assert player.keys("space") == "cube"
    assert player.keys("e") == "stop"


def test_a_trade_a_discard_and_a_swap():
    band = Sherwood().equip(ROBIN, *["fur"] * 5, "bow").equip(JOHN, "axe", "rope").place(JOHN, 96, 352)
    player = Typist.sits_down_to(band.act(ROBIN, (80, 352)).read_on().match)
    assert player.keys("1") == "trade john"
    assert [player.keys(key) for key in ["1", "2", "4", "e"]] == ["take axe", "give bow", "take rope", "done"]
    assert player.keys("1") == "discard fur"
    band.read_on().beside(ROBIN, "pedlar").act(ROBIN).read_on().do("explore pedlar")
    player.looks_again()
    assert player.keys("space", "return") == "explore pedlar", "neither key walks away from a choice"
    assert player.keys("o", str(len(band.position.page.offers) + 1)) == "swap fur bow"


def test_the_tree_bridges_and_giving_up_a_figure():
    band = Sherwood().place(JOHN, 80, 352).place_guy(82, 320).act(ROBIN, (162, 275)).read_on()
    player = Typist.sits_down_to(band.match)
    assert player.keys("1") == "climb camp_oak"
    band.read_on().end_turn().turn(ROBIN).read_on()
    player.looks_again()
    assert player.keys("n", "return") == "cross lookout" and band.outlaw(ROBIN).footing is Footing.PLATFORM
    band.read_on().end_turn().draw("violet").read_on()
    player.looks_again()
    assert player.keys("2") == "lose long"


def test_a_hinted_move_is_the_first_place_and_is_made_exactly():
    player = Typist.sits_down_to(Sherwood().turn(ROBIN).read_on().match)
    player.press("f2")
    player.settle()
    hinted = str(player.table.pointing.hinted)
    assert player.keys("n", "n", "p", "return") == hinted
