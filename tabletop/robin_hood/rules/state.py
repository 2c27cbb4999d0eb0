"""Robin Hood behind the game interface: takes a decision, then plays on until the next one."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from tabletop.core.errors import IllegalAction
from tabletop.core.game import Event, Result
from tabletop.robin_hood.rules.actions import Action, Deed, Verb
from tabletop.robin_hood.rules.geometry.chain import Chain, Figure
from tabletop.robin_hood.rules.play import bag, fight, guy, plus_mode, sheriff, story_pages, turn
from tabletop.robin_hood.rules.play.play_context import Play, Secrets
from tabletop.robin_hood.rules.position import Position, TurnStage
from tabletop.robin_hood.rules.queries.legal_actions import deeds, has_a_choice, is_legal
from tabletop.robin_hood.rules.queries.player_view import PlayerView, Question
from tabletop.robin_hood.rules.queries.refusals import why_not
from tabletop.robin_hood.rules.routing.moves import worthwhile_moves


class Snapshot(msgspec.Struct):
    position: Position
    secrets: Secrets


class State:
    def __init__(self, play: Play) -> None:
        self.play = play

    def to_act(self) -> tuple[int, ...]:
        question, seat = self.play.view.asking()
        if question is Question.OVER:
            return ()
        return tuple(range(self.play.band_size)) if seat is None else (seat,)

    def legal_actions(self, seat: int) -> list[Action]:
        view = self.play.view
        return [*deeds(view), *(worthwhile_moves(view, seat) if view.asking()[0] is Question.MOVE else ())]

    def apply(self, seat: int, action: Any, recorded: Sequence[Event] = ()) -> list[Event]:
        play = self.play
        play.forget_events()
        play.recorded = recorded
        if isinstance(action, Chain) and play.view.asking()[0] is Question.MOVE:
            turn.move(play, seat, action)
        elif isinstance(action, Deed) and is_legal(play.view, action):
            _do(play, seat, action)
        else:
            raise IllegalAction(why_not(play.view, action))
        play_on(play)
        return play.happened

    def view(self, seat: int | None, history: Callable[[], tuple[Event, ...]]) -> PlayerView:
        play, after = self.play, tuple(self.play.positions_after)
        return PlayerView(play.level.open_level, play.position.copy(), seat, history(), positions_after=after)

    def copy(self) -> "State":
        play = self.play
        secrets = replace(play.secrets, draws=dict(play.secrets.draws))
        return State(Play(play.level, play.seed, play.position.copy(), secrets))

    def result(self) -> Result | None:
        """A winning band scores the hope that it has left."""
        position, seats = self.play.position, tuple(range(self.play.band_size))
        if position.ending == "victory":
            return Result(seats, (position.hope,) * len(seats))
        return Result((), (0,) * len(seats)) if position.ending else None

    def memories(self) -> tuple[str, ...]:
        """What a campaign keeps of this adventure."""
        return self.play.position.remembered if self.play.position.ending == "victory" else ()

    def rounds(self) -> int:
        return self.play.position.round

    def snapshot(self) -> Any:
        return msgspec.to_builtins(Snapshot(self.play.position, self.play.secrets))


def play_on(play: Play) -> None:
    """Carry out all that needs no decision. The book gets its say after every step, so a win comes at once."""
    position = play.position
    while not position.ending and not position.page:
        if play.secrets.to_read or story_pages.queue_unprompted(play):
            story_pages.open_next_page(play)
        elif position.pursuit and not position.fight:
            sheriff.ride(play)
        elif position.poster_due:
            plus_mode.draw_a_poster(play)
        elif not _pass_over(play):
            return


def _pass_over(play: Play) -> bool:
    """Answer a question that has one answer. Says whether there was one."""
    position = play.position
    match play.view.asking()[0]:
        case Question.ACT if position.turn and (position.turn.stage is TurnStage.DONE or not has_a_choice(play.view)):
            position.turn = None
        case Question.WHO_NEXT if len(position.waiting) == 1:
            bag.go_next(play, position.waiting[0])
        case Question.DRAW if not position.discs:
            bag.begin_round(play)
        case _:
            return False
    return True


def _do(play: Play, seat: int, deed: Deed) -> None:
    position = play.position
    partner = position.turn.trading_with if position.turn else None
    match deed.verb:
        case Verb.DRAW:
            bag.draw_disc(play)
        case Verb.NEXT:
            bag.go_next(play, position.seat_of(deed.what))
        case Verb.HAND:
            position.to_hand_out = position.to_hand_out[1:]
            play.pass_item(deed.what, None, position.seat_of(deed.other))
        case Verb.STAY:
            turn.stay(play, seat)
        case Verb.CROSS:
            turn.cross_tree_bridge(play, seat, deed.what)
        case Verb.CLIMB:
            turn.climb(play, seat, deed.what)
        case Verb.RAVEN:
            turn.send_raven(play, deed.what)
        case Verb.EAT:
            turn.eat_provisions(play, seat)
        case Verb.HORN:
            turn.blow_horn(play, seat, position.seat_of(deed.what))
        case Verb.EXPLORE:
            story_pages.explore(play, seat, deed.what)
        case Verb.ROPE:
            turn.rope_over(play, seat, deed.what)
        case Verb.GATHER:
            turn.gather(play, seat)
        case Verb.OVERPOWER:
            fight.begin(play, seat, deed.what)
        case Verb.CUBE:
            fight.draw_cube(play, seat)
        case Verb.STOP:
            fight.finish(play, seat, won=False)
        case Verb.TRADE:
            play.change_turn(trading_with=position.seat_of(deed.what))
        case Verb.GIVE:
            play.pass_item(deed.what, seat, partner)
        case Verb.TAKE:
            play.pass_item(deed.what, partner, seat)
        case Verb.DONE:
            play.change_turn(stage=TurnStage.DONE, trading_with=None)
        case Verb.CHOOSE:
            story_pages.choose(play, int(deed.what))
        case Verb.SWAP:
            story_pages.swap(play, deed.what, deed.other)
        case Verb.DONATE:
            story_pages.give_gold(play)
        case Verb.CLOSE:
            story_pages.close(play)
        case Verb.DISCARD:
            play.pass_item(deed.what, seat, None)
        case Verb.LOSE:
            guy.lose_figure(play, seat, Figure(deed.what))
