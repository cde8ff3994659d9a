import os
from concurrent.futures import wait
from multiprocessing import active_children

from game.thinker import Thinker


def test_deep_thought_runs_in_another_process_and_outlives_its_death():
    thinker = Thinker()
    try:
        worker = thinker.deep(os.getpid).result()
        assert worker != os.getpid()
        [child] = [child for child in active_children() if child.pid == worker]
        child.kill()
        child.join()
        answers = [thinker.deep(os.getpid) for _ in range(2)]
        wait(answers)
        assert answers[0].result() == os.getpid()
        assert answers[1].result() not in (worker, os.getpid())
    finally:
        thinker.close()
