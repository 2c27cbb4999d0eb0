"""A person at Robin Hood's table, who acts only through input events."""

from pathlib import Path

import tabletop
from tabletop.app.app import App
from tabletop.core.seating import Seat, Seating
from tabletop.core.simulation import choose
from tabletop.games import GAMES
from tabletop.robin_hood.bots.briefing import briefed, left_to_people
from tabletop.robin_hood.bots.companion import decide
from tabletop.robin_hood.bots.distances import WalkingDistances
from tabletop.robin_hood.bots.errands import share_out
from tabletop.robin_hood.decisions.choices import choice_of, target_name
from tabletop.robin_hood.rules.actions import Verb
from tabletop.robin_hood.rules.geometry.chain import Chain
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.robin_hood.rules.routing.standing import places_touching
from tabletop.robin_hood.rules.schema.board_look import BoardMark
from tabletop.robin_hood.rules.schema.lengths import STANDING_RADIUS, distance, millimetres
from tabletop.session.bot_worker import BotWorker
from tests.player import Player, words_in
from tests.robin_hood.rules.glade import Glade

FIRST, SECOND = "the-millers-flour", "a-song-for-the-sheriff"
OLD_SAVES = Path(__file__).parents[2] / "fixtures" / "format-1" / "saves"


def played_until(condition, seed=1, **options):
    """A match that bots have played until its view meets the condition."""
    match = tabletop.new_game("robin-hood", seed=seed, **options)
    while not condition(match.view()):
        seat = match.to_act()[0]
        match.apply(seat, choose(match, seat, "normal"))
    return match


def laid(*parts, **named):
    return BoardMark(*parts, **named).laid()


def asks(question):
    return lambda view: view.asking()[0] is question


class Sherwood(Glade):
    """A shipped adventure at its first draw, to be arranged as a `Glade` is."""

    def __init__(self, adventure=SECOND, players=4, **options):
        self.match = played_until(asks(Question.DRAW), players=players, adventure=adventure, **options)
        self.play = self.match.state.play
        self.position = self.play.position
        # A save replays from the last past that was asked for, and no lesson may interrupt an arranged turn in it.
        self.play.secrets.read += ("learn-marian", "learn-john", "learn-will")
        self.match.past()

    def read_on(self):
        while self.position.page and not self.position.ending:
            self.do(self.choices()[-1])
        return self

    def beside(self, seat, tile):
        collisions = self.match.view().collisions(seat)
        around = map(tuple, places_touching(collisions, tile).tolist())
        return self.place(seat, *millimetres(next(at for at in around if not collisions.under_standing(at))))


class Outlaw(Player):
    @classmethod
    def opens_the_app(cls, size=(1920, 1080), text_size=1, density=1):
        player = cls.at(size=size, density=density)
        player.app = App(player.window, GAMES, BotWorker())
        player.window.text_size = text_size
        player.app.show_launcher()
        player.window.step()
        player.window.step()  # the saves are read after the first frame
        return player

    @classmethod
    def sits_down_to(cls, match, **window):
        player = cls.opens_the_app(**window)
        player.app.sit_down(match, None)
        player.settle()
        return player

    @property
    def match(self):
        return self.app.host.match

    @property
    def view(self):
        return self.match.view()

    @property
    def table(self):
        return self.app.host.table

    def point_at(self, place):
        """Move the pointer to a place in millimetres, dragging the board first if the place is out of sight."""
        middle = self.scene.rect.center
        for _ in range(4):
            pixel = self.pixel_of(place)
            if self.scene in self.window.top.root.under(pixel)[:1]:
                break
            self.drag(
                middle, [2 * mid - min(max(at, mid - 250), mid + 250) for mid, at in zip(middle, pixel, strict=True)]
            )
            self.settle()
        self.move(self.pixel_of(place))
        return self.pixel_of(place)

    def click_place(self, place):
        self.click_at(self.point_at(place))

    def looks_again(self):
        """After the match has been arranged behind the table's back."""
        session = self.app.host.session
        session.autosave = None  # an arranged match cannot be replayed, as saving it would need
        session.jump_to(self.match)
        self.settle()

    def name_the_seats(self, *names):
        self.match.seating = Seating(tuple(map(Seat, names)))
        self.table.refresh()

    def watches_the_computer(self):
        """Let the computer make the next decision, and check the text at every step of showing it."""
        seat = self.match.to_act()[0]
        self.app.host.act(seat, choose(self.match, seat, "normal"))
        while self.table.busy:
            self.table.tick(1.5)
            self.window.frame()
            assert self.faults() == []

    def takes_advice(self):
        """Do with the mouse what the computer would do, and let it play out."""
        seat = self.app.host.people_to_act()[0]
        action, view, played = self._advice(seat), self.view, self.match.played()
        if isinstance(action, Chain):
            # A click on the outlaw's own figure means staying, unless a hint draws it in.
            if distance(action.stand, view.position.outlaws[seat].at) < STANDING_RADIUS:
                self.table.suggest(seat, [str(action)])
            self.click_place(millimetres(action.stand))
            if self.match.played() == played:
                self.click("Stay here")
        elif view.asking()[0] is Question.READ:
            self._answer(view, action)
        elif action.verb in (Verb.GIVE, Verb.TAKE):
            self.click_on(self.table.find(action))
        elif action.verb in (Verb.RAVEN, Verb.HORN):
            self.click("Send the raven" if action.verb is Verb.RAVEN else "Blow the horn")
            self.click(target_name(view, action), -1)
        elif action.verb is Verb.NEXT:  # the button also names whoever plays that outlaw
            name = choice_of(view, seat, action).label
            said = [words for control in self.controls() for words in words_in(control)]
            self.click([words for words in said if words.partition(" (")[0] == name][-1], -1)
        else:
            self.click(choice_of(view, seat, action).label, -1)
        assert self.match.played() > played, f"{action} could not be done with the mouse"
        self.settle()

    def _advice(self, seat):
        """Computer companions leave riddles to people, so the person takes on a guess that would fall to one."""
        riddles, view = left_to_people(self.table.briefed(self.view)), self.view
        guesses = [
            plan.errand.target
            for plan in share_out(view, WalkingDistances(view)).values()
            if plan.errand.target in riddles
        ]
        return decide(briefed(view, {seat: guesses[0]}), 1) if guesses else choose(self.match, seat, "normal")

    def _answer(self, view, deed):
        if deed.verb is Verb.CHOOSE:
            self.click(deed.what)
        elif deed.verb is Verb.SWAP:
            self.click(view.item_name(deed.what))
            self.click(view.item_name(deed.other), -1)
        elif deed.verb is Verb.DONATE:
            self.click(next(text for text in self.texts() if text.startswith("Give your gold")))
        else:
            self.click("Leave" if view.position.page.offers else "Continue")
