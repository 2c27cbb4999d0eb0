from functools import partial

from tabletop.ui.animation import Steps


def test_each_step_has_its_time_before_the_next_begins():
    steps, done = Steps(), []
    for name in "abc":
        steps.do(partial(done.append, name), 1)
    steps.advance(0.9)
    assert done == ["a"]
    steps.advance(1.2)
    assert done == ["a", "b", "c"] and steps.busy
    steps.advance(1)
    assert not steps.busy


def test_skipping_stops_at_a_page_that_has_not_been_read():
    steps, done, read = Steps(), [], []
    steps.do(partial(done.append, "open"), 5)
    steps.wait_until(lambda: bool(read))
    steps.do(partial(done.append, "close"))
    steps.skip()
    assert done == ["open"] and steps.busy and not steps.playing
    read.append(True)
    steps.advance(0)
    assert done == ["open", "close"]


def test_a_step_may_clear_the_queue():
    steps, done = Steps(), []
    steps.do(steps.clear, 1)
    steps.do(partial(done.append, "stale"))
    steps.skip()
    assert done == [] and not steps.busy


def test_slow_work_takes_a_frame_for_each_piece_unless_it_is_skipped():
    steps, left = Steps(), [1, 2, 3, 4]
    steps.each_frame_until(lambda: left.pop() == 1)
    steps.advance(5)
    assert left == [1, 2, 3] and steps.busy
    steps.skip()
    assert left == [] and not steps.busy
