import pytest

from tabletop.games import GAMES
from tests.every_size import check_at_every_size


@pytest.mark.parametrize("game", ["scythe", "robin-hood"])
def test_every_page_of_the_rules_fits(launch, game):
    player = launch([GAMES[game]], size=(1280, 720))
    player.click("Rules")
    for page in range(len(player.window.top.pages)):
        assert player.window.top.page == page
        check_at_every_size(player, f"rules-{game}-{page}")
        player.press("right")
