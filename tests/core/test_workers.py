import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from pathlib import Path

import pytest

from tabletop.core import workers

# Its games never end, so it stops only if its workers are stopped. Each worker says when it has got to `stage`.
PROGRAM = """
import os, signal, sys, time
from tabletop import cli
from tabletop.core import simulation

def for_ever(*arguments):
    os.write(1, b"playing\\n")
    while True:
        time.sleep(0.01)

simulation.play_one = for_ever
if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job starts deaf to it
    os.cpu_count = lambda: 2
    sys.exit(cli.main(["simulate", "hasha", "--games", "10000000"]))
elif os.environ["STAGE"] == "importing":
    os.write(1, b"importing\\n")
    sys.stdin.read()
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")


@pytest.fixture
def simulate_until(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    started = []

    def simulate_until(stage):
        env = os.environ | {"STAGE": stage, "PYTHONPATH": str(Path(__file__).parents[2])}
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        command = [sys.executable, tmp_path / "program.py"]
        started.append(program := subprocess.Popen(command, env=env, text=True, start_new_session=True, **pipes))
        assert [program.stdout.readline().strip() for _worker in range(2)] == [stage] * 2
        return program

    yield simulate_until
    for program in started:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(program.pid, signal.SIGKILL)


@posix_only
@pytest.mark.parametrize("stage", ["importing", "playing"])
def test_ctrl_c_stops_simulate_in_mid_game_without_a_word(simulate_until, stage):
    program = simulate_until(stage)
    os.killpg(program.pid, signal.SIGINT)
    # The workers share the pipes, so this returns only once they have gone too.
    assert program.communicate(timeout=120)[1] == "" and program.returncode == 130


@posix_only
def test_workers_end_when_the_program_is_killed(simulate_until):
    program = simulate_until("playing")
    program.kill()
    assert "Traceback" not in program.communicate(timeout=120)[1]


@pytest.mark.parametrize(("system", "most"), [("win32", 61), ("linux", 128)])
def test_windows_gets_no_more_workers_than_it_allows(monkeypatch, system, most):
    with monkeypatch.context() as patch:
        patch.setattr(os, "cpu_count", lambda: 128)
        patch.setattr(sys, "platform", system)
        assert workers.available() == most


def test_answers_come_in_order_and_nothing_is_left_running():
    before = set(threading.enumerate())
    assert list(workers.map_in_order(abs, range(0, -100, -1), 2)) == list(range(100))
    assert set(threading.enumerate()) <= before


def test_a_worker_that_dies_is_an_error_and_no_hang():
    with pytest.raises(BrokenProcessPool):
        list(workers.map_in_order(os._exit, [1, 1], 2))


def test_a_process_that_dies_before_it_takes_its_pipe_is_not_waited_for():
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=int)
    process.start()
    # Their end stays open here, as it does on Windows.
    with ours, theirs, pytest.raises(EOFError):
        workers.await_greeting(ours, process)
    process.join()
