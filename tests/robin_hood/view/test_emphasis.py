import shutil
from pathlib import Path

import tabletop
from tabletop.core.folders import own_levels
from tabletop.core.level_parts.emphasis import marked, unmarked
from tabletop.robin_hood.decisions.phone_page import phone_page
from tabletop.robin_hood.rules.log import tell
from tabletop.robin_hood.view.book.narration import page_aloud
from tabletop.robin_hood.view.panels.journal import Journal, Recap
from tests.audit import written
from tests.robin_hood.example_level import PIG, STORY, rewrite, write_example
from tests.robin_hood.view.at_the_table import Outlaw


def test_no_asterisk_of_an_emphasis_is_shown_or_spoken(home):
    story = write_example(own_levels()) / STORY
    rewrite(story, "The Duchess has broken out", "*The Duchess* has broken out. それは*私の*豚だ。 Out")
    rewrite(story, "apples in the", "*apples* in the")
    rewrite(story, "Bring the pig", "Bring the *pig*")
    rewrite(story, 'id = "start"\n', 'id = "start"\nrule = "Be *quick*."\nchoices = [{ text = "Go *now*" }]\n')
    match = tabletop.new_game("robin-hood", seed=1, adventure=PIG)
    player, view = Outlaw.sits_down_to(match, size=(1280, 720)), match.view(0)
    assert marked("Go *now*") in player.texts() and player.sees("Duchess has broken")
    on_a_phone = repr(phone_page(view, None, None, ["Robin", "Marian"]))
    spoken = " ".join(page_aloud(view, view.position.page))
    player.click("1")
    player.settle()
    logged = " ".join(filter(None, (tell(event, view) for event in match.view().history)))
    assert "Go now" in spoken and marked("*now*") in logged and marked("*quick*") in on_a_phone
    assert "*" not in spoken + logged + on_a_phone
    for dialog in (Recap(view), Journal(view)):
        player.window.open(dialog)
        player.window.step()
    for tab in ("Clues", "Pages read", "This adventure’s rules"):
        player.click(tab)
        assert not [line.text for line in written(player.window) if "*" in line.text]


def test_a_level_and_a_save_of_release_1_lose_nothing_but_the_asterisks(home):
    old = Path(__file__).parents[2] / "fixtures/format-1"
    story = shutil.copytree(old / "levels/pig", own_levels() / "pig") / STORY
    rewrite(story, "The Duchess has broken", "*The Duchess* (2*3 stone) has broken")
    match = tabletop.new_game("robin-hood", seed=1, adventure=PIG)
    player = Outlaw.sits_down_to(match, size=(1280, 720))
    assert "Duchess (2*3 stone) has broken" in unmarked(" ".join(player.texts()))

    save = home / "old.json"
    saved = (old / "saves/robin-hood.json").read_text(encoding="utf-8")
    save.write_text(saved.replace(" the ", " *the* "), encoding="utf-8")

    def log(file):
        view = tabletop.load(file).view()
        return " ".join(filter(None, (tell(event, view) for event in view.history)))

    assert marked("*the*") in log(save) and unmarked(log(save)) == log(old / "saves/robin-hood.json")
