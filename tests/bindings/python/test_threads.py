import gc
import os
import signal
import subprocess
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from subprocess import PIPE

import pytest
import strikerank
from fights import BLOWS, DUEL, acts
from shown import output_of

ENDLESS = 1_000_000_000


class Thrown(Exception):
    pass


def throw(*_):
    raise Thrown


def test_progress_runs_on_the_calling_thread_and_can_stop():
    reports = []

    def progress(done, total):
        reports.append((threading.current_thread(), total))
        return False if done else None

    odds = strikerank.simulate(DUEL, fights=ENDLESS, progress=progress).odds[0]
    assert 0 < odds.fights < ENDLESS
    assert set(reports) == {(threading.current_thread(), ENDLESS)}


def test_what_progress_raises_comes_out():
    with pytest.raises(Thrown):
        strikerank.compare(DUEL, "rqg", fights=ENDLESS, progress=throw)
    with pytest.raises(TypeError, match="not callable"):
        strikerank.simulate(DUEL, fights=ENDLESS, progress=True)


@pytest.mark.parametrize("progress", [None, max])
def test_ctrl_c_stops_a_simulation(progress):
    """The timer's thread could not run if the GIL were held."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        strikerank.simulate(DUEL, fights=ENDLESS, progress=progress)
    timer.join()
    signal.signal(signal.SIGINT, before)


def test_no_signal_is_lost_among_short_calls():
    before = signal.signal(signal.SIGALRM, throw)
    with strikerank.open_fight(BLOWS) as fight:
        gc.collect()  # Python itself drops what is raised inside a finalizer.
        for step in range(1, 300):
            with pytest.raises(Thrown):
                signal.setitimer(signal.ITIMER_REAL, step * 5e-6)
                for _ in range(10_000):
                    fight.status()
        assert acts(fight.finish().events) == [("Asta", 7), ("Broo", 8)]
    signal.signal(signal.SIGALRM, before)


def test_the_roller_is_asked_once_for_each_die():
    asked = []
    with strikerank.open_fight(BLOWS, roller=lambda sides: asked.append(sides) or sides) as fight:
        fight.next(roll=True)
        rolled = list(asked)
        fight.undo()
        fight.redo()
        assert asked == rolled
        assert asked[0] == 100
        assert "D100 100" in fight.save()


@pytest.mark.parametrize(
    ("roll", "raised"),
    [
        (throw, Thrown),
        (lambda fight: 2**32 + 1, strikerank.UsageError),
        (lambda fight: None, strikerank.UsageError),
        (strikerank.Fight.status, strikerank.UsageError),
        (strikerank.Fight.close, strikerank.UsageError),
    ],
)
def test_a_faulty_roller_changes_nothing(roll, raised):
    with strikerank.open_fight(BLOWS, roll=True, roller=lambda sides: roll(fight)) as fight:
        saved = fight.save()
        with pytest.raises(raised):
            fight.next()
        assert fight.save() == saved


def test_threads_that_share_a_fight_take_turns():
    names = [f"Fighter {number}" for number in range(40)]
    with strikerank.open_fight() as fight, ThreadPoolExecutor(8) as pool:
        assert sorted(change.from_ for change in pool.map(fight.add_fighter, names)) == [*range(40)]
        assert {fighter.name for fighter in fight.status().fighters} == set(names)


def test_callbacks_raise_on_other_threads_too():
    with ThreadPoolExecutor(1) as pool:
        simulating = pool.submit(strikerank.simulate, DUEL, fights=ENDLESS, progress=throw)
        rolling = pool.submit(strikerank.run, DUEL, roll=True, roller=throw)
        assert [type(job.exception()) for job in (simulating, rolling)] == [Thrown, Thrown]


def test_a_fight_can_be_saved_at_exit():
    code = "import atexit, strikerank as s; f = s.open_fight(); f.add_fighter('Asta')\n"
    code += "atexit.register(lambda: print(f.save()))"
    assert "Asta" in output_of(sys.executable, "-c", code)


def test_ctrl_c_stops_a_simulation_in_lua():
    code = f"""require("strikerank").simulate({{ text = [[{DUEL}]], fights = {ENDLESS},
      progress = function() print() io.flush() end }})"""
    with subprocess.Popen(["lua5.4", "-e", code], stdout=PIPE, stderr=PIPE, text=True) as lua:
        try:
            lua.stdout.readline()
            lua.send_signal(signal.SIGINT)
            assert "interrupted!" in lua.communicate(timeout=60)[1]
        finally:
            lua.kill()


def test_threads_share_an_engine():
    with ThreadPoolExecutor(4) as pool:
        for run in pool.map(strikerank.run, [BLOWS] * 8):
            assert acts(run.events) == [("Asta", 7), ("Broo", 8)]


def test_closing_waits_for_the_call_under_way():
    def roller(sides):
        if closer.ident is None:
            closer.start()
            closer.join(0.2)
        assert not fight.closed
        return sides

    fight = strikerank.open_fight(BLOWS, roller=roller)
    closer = threading.Thread(target=fight.close)
    assert acts(fight.next(roll=True).events) == [("Asta", 7)]
    closer.join()
    assert fight.closed


def test_a_fight_that_is_dropped_is_freed():
    server = weakref.ref(strikerank.open_fight(BLOWS, roller=abs)._server)
    gc.collect()
    assert server() is None
