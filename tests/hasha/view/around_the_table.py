"""People at Hasha's table, who act only through input events."""

import tabletop
from tabletop.core.seating import Seat, Seating
from tabletop.core.simulation import play_out
from tabletop.hasha.rules.player_view import Stage
from tabletop.hasha.view import keys, pieces
from tests import pseudo_language

THREE = Seat("Mei"), Seat("Jun"), Seat("Ren")
SOLO = Seat("Mei"), Seat(bot="easy"), Seat(bot="easy")


class Group:
    def __init__(self, launch, seats=THREE, seed=1, played_out=False, **window):
        pseudo_language.typed.update(seat.name for seat in seats)
        self.player = launch(**{"size": (1280, 720), **window})
        match = tabletop.new_game("hasha" if len(seats) == 3 else "keikoku", seed=seed)
        if played_out:
            play_out(match, ["easy"] * len(seats))
        match.seating = Seating(seats)
        self.player.app.sit_down(match, None)
        self.player.settle()

    @property
    def match(self):
        return self.player.app.host.match

    @property
    def view(self):
        return self.match.view()

    def click(self, text):
        self.player.click(text)
        self.player.settle()

    def look_in_turn(self):
        while self.player.controls("Done"):
            self.click("Done")

    def click_card(self, side, number):
        self.player.click_at(self.player.pixel_of(pieces.court_place(side, number)))
        self.player.settle()

    def pieces(self):
        return {name: sprite.piece for name, sprite in self.player.scene._sprite_layer.sprites.items()}

    def click_chip(self, number):
        chips = [piece for name, piece in self.pieces().items() if isinstance(name, pieces.MarchChip)]
        chip = next(chip for chip in chips if chip.clickable and chip.id.number == number)
        self.player.click_at(self.player.pixel_of(chip.at))
        self.player.settle()

    def point_at(self, name):
        self.player.move(self.player.pixel_of(self.pieces()[name].at))
        self.player.wait(1)

    def decree(self, call=(5, 2)):
        red, blue = self.view.pairs[0]
        self.click(f"Red {red} · Blue {blue}")
        for side, number in enumerate(call):
            self.click_card(side, number)

    def keys_of(self, seat):
        return [key for key, choice in keys.row(self.match.view(seat)).items() if choice]

    def press(self, *names):
        self.player.press(*names)
        self.player.settle()

    def take_a_step(self, dice):
        """Whatever the screen asks for next."""
        player, view, decisions = self.player, self.view, self.player.app.host.table.decisions
        buttons = ["Done", "Next round", "See the result", "Show the chips"]
        buttons += ["Replace Red’s", "Replace Blue’s"] if dice.random() < 0.3 else []
        if text := next((text for text in [*buttons, "Show the cards"] if player.controls(text)), None):
            self.click(text)
        elif view.stage is Stage.STAKE:
            self.decree(dice.sample(range(1, 7), 2))
        elif decisions.in_company:
            self.press(*(dice.choice(self.keys_of(seat)) for seat in decisions.choosing))
        elif view.stage is Stage.CHIP:
            self.click_chip(dice.choice(view.chips[view.states.index(0)]))
        else:
            self.click_card(view.states.index(0), dice.choice(self.match.view(0).hand))
