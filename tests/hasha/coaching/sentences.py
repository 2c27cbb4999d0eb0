"""Reads the figures out of a sentence, so that they can be held against the position."""

import re

SIDES = {"Red": 0, "Blue": 1}
_SLOTS = {
    "n": (r"\d+", int),
    "side": ("Red|Blue", SIDES.get),
    "list": (r"\d(?:(?:, | or | and )\d)*", lambda text: list(map(int, re.findall(r"\d", text)))),
    "pairs": (
        r"\d\+\d(?:(?:, | and )\d\+\d)*",
        lambda text: [(int(a), int(b)) for a, b in re.findall(r"(\d)\+(\d)", text)],
    ),
    "decision": (r"the cards shown as they are|(?:Red|Blue)’s \d put in", str),
    "ending": (r"the duel is drawn|(?:Red|Blue) (?:takes the capital|marches to \d+)", str),
    "text": (".+?", str),
}


class Sentences:
    """Patterns with slots such as <n> and <list>, each with the function that checks what stands in them."""

    def __init__(self):
        self.checks = {}

    def __call__(self, pattern):
        def register(check):
            self.checks[pattern] = check
            return check

        return register

    def check(self, sentence, *context):
        """Gives the pattern. A sentence that no pattern knows is a failure."""
        for pattern, check in self.checks.items():
            slots = re.findall(r"<(\w+)>", pattern)
            if found := re.fullmatch(re.sub(r"<(\w+)>", _group, re.escape(pattern)), sentence):
                check(*context, *(_SLOTS[slot][1](text) for slot, text in zip(slots, found.groups(), strict=True)))
                return pattern
        raise AssertionError(f"no check knows: {sentence}")


def _group(slot):
    return f"({_SLOTS[slot[1]][0]})"


def told(ending):
    """How an `Ending` must be put."""
    if (winner := ending.duel.winner) is None:
        return "the duel is drawn"
    return ("Red", "Blue")[winner] + (" takes the capital" if ending.falls else f" marches to {ending.armies[winner]}")


def replaced_in(known, decision):
    """The side that a decision in words replaces, or None."""
    if decision.startswith("the"):
        return None
    side = SIDES[decision.split("’")[0]]
    assert known.may_replace and f" {known.view.held[side]} " in decision
    return side
