from functools import partial

from tabletop.table import standard_parts
from tabletop.table.table_interface import Switch, Table
from tabletop.ui.scene.camera import Camera
from tabletop.ui.scene.pieces import Piece
from tabletop.ui.scene.scene import Scene
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.layout import Column, Flow

BEGIN_AT_ONCE = Switch("begin", "Begin each round automatically")


class RaceTable(Table):
    switches = (BEGIN_AT_ONCE,)

    def __init__(self, host, view):
        super().__init__(host, view)
        self.view = view
        self.scene = Scene(Camera((0, 0, 160, 90)))

    def jump(self, view):
        self.show(view, ())

    def show(self, view, events):
        self.view = view
        pawns = [Piece(seat, "icon.png", (10 + 10 * at, 15 + 20 * seat), (9, 9)) for seat, at in enumerate(view.places)]
        self.steps.do(partial(self.scene.show, pawns), 0.5 if events else 0)

    def on_idle(self):
        if self.host.switch(BEGIN_AT_ONCE) and self.view.turn is None and (people := self.host.people_to_act()):
            self.host.act(people[0], "begin")

    def build(self):
        host = self.host
        choices = [
            Button(action.title(), partial(host.act, seat, action), primary=True)
            for seat in host.people_to_act()[:1]
            for action in host.legal_actions(seat)
        ]
        if host.result():
            prompt, choices = "The far bank!", [Button("Again", host.rematch)]
        else:
            prompt = f"{host.seats[host.to_act()[0]].name} to play"
        side = Column([standard_parts.log_panel(host), Flow([standard_parts.undo_button(host), *choices])])
        return standard_parts.table_layout(
            standard_parts.title_bar(host), standard_parts.board(self.scene, standard_parts.prompt_line(prompt)), side
        )
