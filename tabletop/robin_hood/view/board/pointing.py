"""What pointing at the board and clicking on it mean just now."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future

from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.geometry.chain import Chain
from tabletop.robin_hood.rules.queries.player_view import PlayerView, Question
from tabletop.robin_hood.rules.schema.lengths import Point, millimetres, point
from tabletop.robin_hood.view.board import aim_card, key_stops
from tabletop.robin_hood.view.board.aiming import Aim, Aiming
from tabletop.robin_hood.view.board.map_scene import MapScene
from tabletop.robin_hood.view.board.sending import Sending
from tabletop.robin_hood.view.decision_input import DecisionInput
from tabletop.ui.animation import Steps
from tabletop.ui.scene.backdrop import Overlay
from tabletop.ui.scene.scene import Spot

_PATIENCE = 1.0
"""Seconds. After this long the loop stops and waits for the ground, since its own work may be what holds it up."""


class Pointing:
    def __init__(
        self,
        board: MapScene,
        sending: Sending,
        answers: DecisionInput,
        toast: Callable[[str], object],
        refresh: Callable[[], object],
    ) -> None:
        self.board, self.sending, self.answers, self.toast, self.refresh = board, sending, answers, toast, refresh
        board.scene.on_hover, board.scene.on_click = self._hover, self._click
        board.scene.on_right_click = self._right_click
        self.view = board.view
        self.seat: int | None = None
        """The seat of the person who is deciding."""
        self.aiming: Aiming | None = None
        self._next_aiming: Aiming | None = None
        """Made while the events before the move still play, so that its ground is ready when they end."""
        self._later = Steps()
        """Changing the ground's picture is slow, so it is kept out of the frames that rebuild the screen."""
        self._seconds_waited = 0.0
        self.unfolded: Verb | None = None
        """The raven or the horn, while its target is being picked."""
        self.seeks_shadow = True
        self.hinted: Chain | None = None
        self.card_lines: tuple[aim_card.Line, ...] = ()
        self._last_place: Point | None = None
        self.clicked_tiles: dict[int, str | None] = {}
        """For each seat, the tile that was clicked to make its latest move."""

    def follow(self, view: PlayerView) -> None:
        """The game has gone on, and nothing can be clicked until `begin`."""
        self.view, self.seat, self.aiming, self.unfolded, self._last_place = view, None, None, None, None
        if self._next_aiming:
            self._next_aiming.ground.cancel()
        question, seat = view.asking()
        person_moves = question is Question.MOVE and seat in self.answers.host.people_to_act()
        self._next_aiming = Aiming(view, seat, self.seeks_shadow) if person_moves and seat is not None else None
        self.board.begin_aiming(None)
        self._later.clear()
        self._later.next_frame()
        self._later.do(lambda: self.board.scene.overlay([]))
        self._hover(None)

    def begin(self, seat: int | None) -> None:
        self.seat = seat
        question = None if seat is None else self.view.asking()[0]
        if question is Question.MOVE and seat is not None and not self.aiming:
            self.aiming = self._next_aiming or Aiming(self.view, seat, self.seeks_shadow)
            self.clicked_tiles[seat] = None
            self.board.begin_aiming(self.aiming)
            self._show_when_ready(self.aiming.ground)
        self._light_the_tiles()

    def tick(self, seconds: float) -> None:
        self._seconds_waited += seconds
        self._later.advance(seconds)

    @property
    def is_behind(self) -> bool:
        """Whether the ground on show is still to change."""
        return self._later.busy

    def update(self) -> None:
        """The pointer means something else, although it has not moved."""
        self._hover(self.board.scene.spot)
        self.board.scene.repaint()
        self.refresh()

    def unfold(self, verb: Verb | None) -> None:
        was, self.unfolded = self.unfolded, verb
        # The view cuts and does not glide, since the next click may follow at once.
        if verb is Verb.RAVEN:
            self.board.step_back(0)
        elif was is Verb.RAVEN and self.seat is not None:
            self.board.look_at_outlaw(self.seat, 0)
        self._light_the_tiles()
        self.update()

    def skip_to_a_place(self, step: int) -> bool:
        """Put the keyboard's pointer on the next place worth going to, or an earlier one. Says whether there is any."""
        if self.sending.seat is not None:
            stops = key_stops.worth_going_to(self.view, self.sending.seat)
        elif aiming := self._aiming_now():
            stops = [*([self.hinted.stand] if self.hinted else []), *key_stops.for_a_move(aiming)]
        else:
            return False
        if stops := list(dict.fromkeys(stops)):
            index = stops.index(self._last_place) + step if self._last_place in stops else min(step, 0)
            self._last_place = stops[index % len(stops)]
            self.board.scene.steer_to(millimetres(self._last_place))
        return bool(stops)

    def _show_when_ready(self, ground: Future[Overlay]) -> None:
        self._seconds_waited = 0
        self._later.wait_until(lambda: ground.done() or self._seconds_waited > _PATIENCE)
        self._later.do(lambda: self.board.scene.overlay([ground.result()]))
        self._later.next_frame()
        self._later.wait_until(lambda: not self.board.camera.gliding)
        self._later.do(lambda: self._hover(self.board.scene.spot))

    def _aiming_now(self) -> Aiming | None:
        return None if self.unfolded or self.sending.seat is not None else self.aiming

    def _light_the_tiles(self) -> None:
        offered = self.answers.on_offer(self.unfolded) if self.seat is not None else []
        tiles = [choice.place[1] for choice in offered if choice.place[:1] == ("tile",)]
        self.board.light_up(tiles)

    def _hover(self, spot: Spot | None) -> None:
        aiming = self._aiming_now()
        aim = aiming.aim(point(spot.at), self.hinted) if aiming and spot and aiming.ground.done() else None
        self.board.aim(aim)
        lines = aim_card.lines_for(aiming, aim) if aiming and aim else ()
        if lines != self.card_lines:
            self.card_lines = lines
            self.board.scene.card(aim_card.card(lines) if lines else None)

    def _click(self, spot: Spot) -> None:
        at = point(spot.at)
        if self.board.camera.gliding:  # the player has asked to see something, and cannot have aimed yet
            self.board.scene.settle()
        elif self.sending.seat is not None:
            self.toast(self.sending.send(self.view, self._tile_at(at) or at))
        elif aiming := self._aiming_now():
            self.clicked_tiles[aiming.seat] = None if aiming.by_hand else aiming.tile_meant(at)
            self._move(aiming, aiming.aim(at, self.hinted))
        elif self.seat is not None:
            self._act_on(spot.piece, self._tile_at(at))

    def _right_click(self, spot: Spot) -> None:
        if self.aiming and self.aiming.by_hand:
            self.aiming.pick_up()
            self.update()

    def _move(self, aiming: Aiming, aim: Aim) -> None:
        if aim.blocked:
            self.toast(aim.blocked.reason)
        elif move := aim.chain or aim.crossing:
            self.answers.send(move)
        elif aim.legs:
            aiming.put_down(aim)
            self.update()
        elif not aim.falls_short:
            self.answers.send(Deed(Verb.STAY))

    def _act_on(self, figure: Hashable, tile: str | None) -> None:
        for choice in self.answers.on_offer(self.unfolded):
            if choice.place in (("outlaw", figure), ("tile", tile)):
                self.answers.choose(choice)
                return
        face, may_act = self.view.position.faces.get(tile or ""), self.view.asking()[0] is Question.ACT
        if tile and face and (face.question or face.enemy) and may_act and not self.unfolded:
            # It is out of reach, and the refusal tells the player why.
            self.answers.send(Deed(Verb.EXPLORE if face.question else Verb.OVERPOWER, tile))

    def _tile_at(self, at: Point) -> str | None:
        physics = self.view.collisions().physics
        return next((tile for tile in physics.outlines if physics.nearest_on_tile(tile, at).distance <= 0), None)
