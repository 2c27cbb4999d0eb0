from tests.hasha.view.around_the_table import Group


def at_the_cards(launch, seed=1):
    group = Group(launch, seed=seed)
    group.look_in_turn()
    group.decree()
    return group


def test_chips_cards_and_each_step_of_a_march_are_heard(launch, heard):
    group = at_the_cards(launch)
    assert set(heard) == {"coin"}
    heard.clear()
    group.press("t", "j")
    assert heard == ["card", "card"]
    heard.clear()
    group.player.press("return")
    group.player.wait(6)
    assert heard == ["card", "card", *["piece"] * group.view.duels[0].march]


def test_undo_is_silent(launch, heard):
    group = at_the_cards(launch)
    heard.clear()
    for _decision in range(2):
        group.press("ctrl+z")
        group.click("I agree")
    assert group.view.stake is None and heard == []


def test_what_is_heard_does_not_depend_on_the_cards(launch, heard):
    def sounds(seed, keys):
        heard.clear()
        group = at_the_cards(launch, seed)
        group.press(*keys)
        group.player.window.close()
        return list(heard)

    assert sounds(1, "qhq") == sounds(2, "tmw") != []
