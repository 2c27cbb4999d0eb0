"""A review's two moves on the board."""

from tabletop.robin_hood.bots import coach
from tabletop.robin_hood.rules.actions import parse
from tabletop.robin_hood.rules.queries.legal_actions import deeds
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.board.two_moves import TwoMoves
from tests.robin_hood.coaching import mixed_games
from tests.robin_hood.view.at_the_table import Outlaw, asks, played_until


def test_both_moves_are_drawn_and_in_sight_until_the_board_moves_on():
    player = Outlaw.sits_down_to(played_until(asks(Question.MOVE)), size=(1280, 720))
    table, seat = player.table, player.match.to_act()[0]
    table.board.look_at((0, 0), 0)
    table.compare(seat, ["stay"], coach.hint(player.match.view(seat), 0).actions)
    player.settle()
    played, better = table.board.compared.sketches
    assert played.label == "Played: stay" and better.label.startswith("Better: ") and better.figures
    assert table.board.camera.shows(played.at) and table.board.camera.shows(better.at)
    assert table.colour_of(seat) == assets.COLOURS[player.view.position.outlaws[seat].name]
    table.jump(player.view)
    assert table.board.compared is None


def test_whatever_can_be_judged_can_be_drawn():
    match, judged = mixed_games.begin(1), (Question.MOVE, Question.ACT, Question.FIGHT, Question.WHO_NEXT)
    for _seat, action in mixed_games.steps(match, 1):
        view = match.state.play.view
        for deed in deeds(view) if view.asking()[0] in (*judged, Question.TRADE) else ():
            assert len(TwoMoves(view, [deed], [parse(action)]).sketches) == 2
