"""What the app keeps of a review, and for how long."""

from tabletop.core import folders
from tabletop.core.coaching import results
from tabletop.session.bot_worker import BotWorker
from tests.core.coaching.reviewed_games import EASY, ME, finished


class AsIfApart(BotWorker):
    thinks_apart = True


def test_accuracy_is_worked_out_at_the_ending_and_outlives_the_save_and_its_review(launch):
    over = finished(ME, EASY, EASY)
    player = launch(size=(1280, 720), bot_worker=AsIfApart())
    player.app.sit_down(over.rewound(over.played() - 1), None)
    player.app.host.act(over.last.seat, over.last.action)
    player.settle()
    (entry,), _problems = results.read()
    assert 0 < entry.players[0].accuracy < 1 and len(list(folders.reviews().iterdir())) == 1
    player.app.show_launcher()
    for button in "Saved games", "Delete", "Delete":
        player.settle()
        player.click(button)
    assert not list(folders.reviews().iterdir()) and results.read()[0] == [entry]
