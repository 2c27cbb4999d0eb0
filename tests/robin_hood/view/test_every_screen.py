"""A tour of the table's states, each checked for clipped and overlapping text."""

import pytest

import tabletop
from tabletop.core.seating import Seat, Seating
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.robin_hood.view.panels.journal import Recap
from tests.every_size import PACKED, check_at_every_size
from tests.player import AWKWARD_NAMES
from tests.robin_hood.rules.glade import JOHN, MARIAN, ROBIN, WILL
from tests.robin_hood.view.at_the_table import Outlaw, Sherwood, asks, played_until


class Tourist(Outlaw):
    def check(self, name):
        self.settle()
        check_at_every_size(self, name, PACKED)

    def check_while_playing(self, words, name):
        """Hold the showing of events at the moment when these words are up."""
        while not any(words in text for text in self.texts()):
            assert self.table.steps.busy, f"{words!r} never came"
            self.table.tick(0.3)
            self.window.frame()
        with pytest.MonkeyPatch.context() as held:
            held.setattr(self.table.steps, "advance", lambda seconds: None)
            self.scene.settle()
            check_at_every_size(self, name, PACKED)
        self.table.skip()

    def check_pointing(self, place, words, name):
        """The card follows the pointer, which a new size would leave somewhere else."""
        resize = self.resize

        def resize_and_point(size):
            resize(size)
            self.scene.camera.glide_to(place, seconds=0)
            self.settle()
            self.move(self.pixel_of(place))
            self.wait(1)
            assert self.sees(words)

        with pytest.MonkeyPatch.context() as pointing:
            pointing.setattr(self, "resize", resize_and_point)
            self.resize(self.window.native.size)
            check_at_every_size(self, name, PACKED)


def tourist_at(match, computers=0):
    people = [Seat(name) for name in AWKWARD_NAMES[: len(match.view().position.outlaws) - computers]]
    match.seating = Seating((*people, *[Seat(bot="normal")] * computers))
    return Tourist.sits_down_to(match, size=(1280, 720))


def test_at_150_per_cent_every_panel_is_in_sight():
    player = Tourist.sits_down_to(played_until(asks(Question.MOVE), players=4), size=(1280, 720), text_size=1.5)
    assert all(map(player.sees, ("To beat a guard", "Maid Marian", "Will Scarlet"))) and not player.controls("Band")


def test_the_opening_and_the_books():
    player = tourist_at(tabletop.new_game("robin-hood", seed=1, players=4))
    player.check("page")
    player.press("b")
    player.check("page-aside")
    player.press("j")
    player.check("journal")
    for tab in ("Pages read", "This adventure’s rules"):
        player.click(tab)
        player.check(f"journal-{tab.split()[-1]}")
    player.press("escape")
    player.window.open(Recap(player.view))
    player.check("recap")
    tourist_at(played_until(asks(Question.HAND_OUT), players=4, adventure="a-friar-for-bait")).check("hand-out")


def test_a_turn():
    band = Sherwood().equip(MARIAN, "horn", "fur", "gold").place(MARIAN, 210, 424).turn(MARIAN).read_on()
    player, tiles = tourist_at(band.match), band.match.view().open_level.tiles
    player.check_pointing(tiles["g3"].at, "Overpower", "aim")
    player.press("f2")
    player.check("hint")
    player.click("Close")
    player.press("l")
    player.check("by-hand")
    player.press("escape", "h")
    player.check("horn")
    band.beside(MARIAN, "g3").do("stay").read_on()
    player.looks_again()
    player.check("act")
    player.check_pointing(tiles["g3"].at, "Watches", "tooltip")
    player.press("r")
    player.check("raven")
    band.attack("g3", "violet")
    player.looks_again()
    player.check("fight")
    player.press("b")
    player.check("fight-aside")


def test_full_hands():
    band = Sherwood().equip(ROBIN, "bow", "fur", "fur", "gold", "rope", "horn")
    band.equip(JOHN, "sword", "axe", "cloak", "provisions", "fur").place(JOHN, 96, 352)
    player = tourist_at(band.act(ROBIN, (80, 352)).read_on().do("trade john").match)
    player.check("trade")
    band.do("take axe", "done")
    player.looks_again()
    player.check("discard")
    band.do("discard horn").read_on().beside(ROBIN, "pedlar").act(ROBIN).read_on().do("explore pedlar")
    player.looks_again()
    player.check("merchant")
    player.click("See the wares")
    player.check("parchments")


def test_the_discs_that_belong_to_nobody():
    band = Sherwood(adventure="a-cuckoo-in-the-camp", plus=True).place(WILL, 80, 352).place_guy(82, 320)
    player = tourist_at(band.match)
    player.check("draw")
    player.table.show(band.draw("red", "").match.view(), band.match.last.events)
    player.check_while_playing("Hope falls by", "dark-events")
    band.read_on().draw("violet").read_on()
    player.looks_again()
    player.check("caught")
    band.do("lose short").read_on().draw("white").read_on()
    player.looks_again()
    player.check("who-next")
    band.beside(ROBIN, guard := player.view.enemies("guard")[0]).do("next robin").read_on().do("stay").read_on()
    player.looks_again()
    player.table.show(band.attack(guard, "white").match.view(), band.match.last.events)
    player.check_while_playing("Overpowered!", "fight-won")
    player.table.show(band.match.view(), band.match.last.events)
    player.check_while_playing("Wanted", "poster")


def test_companions_and_the_bad_ending():
    band = Sherwood(players=3)
    player = tourist_at(band.match, computers=2)
    player.press("g", "n", "return", "g")
    player.check("send")
    player.press("escape")
    band.read_on()  # the companions have drawn on, to the person's turn or a page
    band.position.hourglasses, band.position.turn, band.position.waiting = 1, None, ()
    band.draw("red")
    player.looks_again()
    player.check("defeat")


def test_victory_and_the_review():
    player = tourist_at(played_until(asks(Question.OVER), seed=4, difficulty="easy"))
    assert player.match.result().winners
    player.check("victory")
    player.window.chore = None  # judging every decision takes seconds
    player.click("Review")
    player.settle()
    player.click("The first turn")
    player.check("review")
