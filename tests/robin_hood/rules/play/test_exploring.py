import pytest

from tests.robin_hood.rules.glade import JOHN, MARIAN, ROBIN, Glade, page

PEDLAR, WIDOW = (280, 62), (340, 62)


def at_the_pedlars(*items, **changes):
    return Glade(**changes).equip(ROBIN, *items).act(ROBIN, PEDLAR).do("explore pedlar")


@pytest.mark.parametrize(("x", "touches"), [(197.9, False), (198, True), (220, True)])
def test_figure_touches_a_tile_when_the_gap_to_its_outline_is_a_millimetre_or_less(x, touches):
    assert ("explore chest" in Glade().act(ROBIN, (x, 45)).choices()) is touches


def test_outlaw_chooses_among_the_question_marks_touched():
    glade = Glade().act(ROBIN, (220, 65))
    assert glade.choices() == ["explore chest", "explore cairn", "done"]
    glade.refuses("explore widow", "not touching")
    glade.refuses("explore g1", "no question mark")
    glade.refuses("explore moon", "no tile")
    assert glade.do("explore cairn").position.page.text == "Here is the ring."


def test_place_gives_an_item_and_its_tile_turns_over():
    glade = Glade().act(MARIAN, (220, 65)).do("explore chest", "close")
    assert glade.outlaw(MARIAN).items == ("sword",)
    assert glade.position.faces["chest"].name == "an empty chest"
    assert "explore chest" not in glade.act(MARIAN).choices()


def test_recess_with_a_question_mark_can_be_explored():
    glade = Glade(passages=[page("dig", at="chest", once=True, do={"remove": ["chest"]})])
    glade.act(ROBIN, (220, 65)).do("explore chest", "close")
    assert glade.position.faces["chest"].name == "a hole"
    assert "explore chest" in glade.act(ROBIN).choices()


def test_same_tile_gives_another_result_in_another_adventure():
    glade = Glade(passages=[page("adder", at="chest")]).act(MARIAN, (220, 65)).do("explore chest")
    assert (glade.position.page.title, glade.outlaw(MARIAN).items) == ("adder", ())


def test_merchant_answers_all_his_questions_in_one_action():
    glade = at_the_pedlars().do("choose 1", "close")
    assert [offer.tried for offer in glade.position.page.offers] == [True, False]
    assert glade.do("choose 2").position.page.text == "Rain."
    assert glade.do("close").choices() == ["draw"]


def test_merchant_swaps_one_item_for_one_from_the_lower_parchment():
    glade = at_the_pedlars("fur", "fur")
    stock = ["bow", "sword", "cloak", "provisions", "rope"]
    assert [choice for choice in glade.choices() if "swap" in choice] == [f"swap fur {item}" for item in stock]
    assert glade.do("swap fur rope").outlaw(ROBIN).items == ("fur", "rope")
    assert glade.choices() == ["draw"]


@pytest.mark.parametrize("questions", [["choose 1"], ["choose 1", "choose 2"]])
def test_questions_do_not_cost_the_swap(questions):
    glade = at_the_pedlars("fur")
    for question in questions:
        glade.do(question).refuses("swap fur rope")
        glade.do("close")
    assert glade.do("swap fur rope").outlaw(ROBIN).items == ("rope",)
    assert glade.choices() == ["draw"]


@pytest.mark.parametrize("do", [{"hide": ["pedlar"]}, {"move_to": "road"}])
def test_no_swap_once_an_answer_has_parted_the_outlaw_from_the_merchant(do):
    stall = page("stall", at="pedlar", choices=[{"text": "Ask", "do": do}])
    assert at_the_pedlars("fur", passages=[stall]).do("choose 1").choices() == ["draw"]


def test_quest_item_cannot_be_swapped():
    assert at_the_pedlars("ring").choices() == ["choose 1", "choose 2", "close"]


def test_outlaw_can_leave_a_merchant_whose_page_leads_on():
    stall = page("stall", at="pedlar", then="farewell", choices=[{"text": "Ask", "read": "weather"}])
    glade = at_the_pedlars(passages=[stall, page("farewell", do={"hope": 1})])
    assert glade.do("close", "close").choices() == ["draw"]


def test_other_people_allow_one_choice_for_each_action_and_no_swap():
    glade = Glade().act(ROBIN, WIDOW).do("explore widow")
    assert glade.choices() == ["choose 1", "choose 2", "choose 3", "choose 4", "close"]
    assert glade.do("choose 1", "close").choices() == ["draw"]


def test_gift_is_given_once():
    glade = Glade().act(MARIAN, WIDOW).do("explore widow", "choose 2")
    assert glade.outlaw(MARIAN).items == ("rope",)
    assert "Ask for a gift" not in [offer.text for offer in glade.act(MARIAN).do("explore widow").position.page.offers]


def test_information_can_be_asked_for_again_and_is_kept_once_in_the_journal():
    glade = Glade().place(ROBIN, *WIDOW)
    for _visit in range(2):
        assert glade.act(ROBIN).do("explore widow", "choose 1").position.page.text == "Try the cairn."
        glade.do("close")
    assert [clue.lead.text for clue in glade.position.journal] == ["The ring lies under the cairn."]


def test_help_can_add_white_cubes():
    assert Glade().act(ROBIN, WIDOW).do("explore widow", "choose 3").position.white_cubes == 2 + 1 + 2


def test_help_can_move_the_outlaw_far_away():
    assert Glade().act(ROBIN, WIDOW).do("explore widow", "choose 4").at(ROBIN) == (560, 250)


def test_gold_given_to_a_villager_raises_hope_by_two_and_is_the_choice():
    glade = Glade().equip(ROBIN, "gold").act(ROBIN, WIDOW).do("explore widow", "donate")
    assert (glade.position.hope, glade.outlaw(ROBIN).items, glade.choices()) == (8, (), ["draw"])
    glade.act(ROBIN).do("explore widow").refuses("donate")
    at_the_pedlars("gold").refuses("donate")


@pytest.mark.parametrize(("x", "touches"), [(67, True), (67.1, False)])
def test_outlaws_trade_when_their_figures_touch(x, touches):
    assert ("trade marian" in Glade().place(MARIAN, x, 130).act(ROBIN, (50, 130)).choices()) is touches


def test_any_number_of_items_pass_either_way_for_one_action():
    glade = Glade().equip(ROBIN, "bow", "ring").equip(MARIAN, "fur").place(MARIAN, 67, 130).act(ROBIN, (50, 130))
    glade.do("trade marian", "give bow", "give ring", "take fur").refuses("take axe")
    glade.do("done")
    assert (glade.outlaw(ROBIN).items, glade.outlaw(MARIAN).items) == (("fur",), ("bow", "ring"))
    assert glade.choices() == ["draw"] and "marian" in glade.position.discs


def test_outlaw_with_a_seventh_item_discards_one_that_is_no_quest_item():
    glade = Glade().equip(ROBIN, *["fur"] * 5, "axe").act(ROBIN, (220, 65)).do("explore cairn", "close")
    assert glade.choices() == ["discard fur", "discard axe"]
    assert glade.do("discard fur").outlaw(ROBIN).items == (*["fur"] * 4, "axe", "ring")
    assert glade.choices() == ["draw"]


def test_item_limit_is_applied_when_the_trade_is_over():
    glade = Glade().equip(MARIAN, *["fur"] * 6).place(MARIAN, 67, 130).act(ROBIN, (50, 130))
    assert glade.do("trade marian", "give bow").match.to_act() == (ROBIN,)
    assert glade.do("done").match.to_act() == (MARIAN,)
    assert glade.do("discard fur").choices() == ["draw"]


def test_provisions_save_strength_after_running_and_cost_no_action():
    glade = Glade().equip(ROBIN, "provisions", "provisions").turn(ROBIN, (150, 65))
    glade.do("move long 220,65 stand 220,65", "eat")
    assert (glade.position.white_cubes, glade.outlaw(ROBIN).items) == (3, ("provisions",))
    assert glade.choices() == ["explore chest", "explore cairn", "done"]


def test_horn_lets_a_friend_move_with_one_short_figure_without_saving_strength_or_acting():
    glade = Glade().equip(ROBIN, "horn").place(MARIAN, 180, 65).turn(ROBIN).do("horn marian")
    assert glade.match.to_act() == (MARIAN,)
    glade.refuses("move long 220,65 stand 220,65", "no long figure")
    glade.refuses("move short 200,65 short 220,65 stand 220,65", "no short figure")
    glade.do("move short 220,65 stand 220,65")
    assert (glade.at(MARIAN), glade.position.white_cubes, glade.outlaw(ROBIN).items) == ((220, 65), 2, ())
    assert (glade.match.to_act(), glade.choices()) == ((ROBIN,), ["stay"])


def test_horn_calls_only_a_free_outlaw():
    glade = Glade(3, show=["g1"]).equip(ROBIN, "horn").place(JOHN, 220, 160).draw("red").turn(ROBIN)
    assert glade.choices() == ["stay", "horn marian"]
