import copy
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop.core.storage.deltas import delta, patched

data = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from(["a", "0"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["a", "0"]), inner),
    max_leaves=12,
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(data, data)
def test_a_delta_leads_from_any_data_to_any_other_and_leaves_the_old_alone(old, new):
    before = copy.deepcopy(old)
    assert patched(old, json.loads(json.dumps(delta(old, new)))) == new and old == before


def test_a_delta_holds_only_what_has_changed():
    old = {"hope": 4, "read": ["a", "b", "d"], "at": [1, 2], "round": 1}
    new = {"hope": 3, "read": ["a", "b", "c", "d"], "at": [1, 5], "round": 1}
    assert delta(old, new) == {"hope": [3], "read": [2, 2, ["c"]], "at": {"1": [5]}}
