import os
from concurrent.futures import wait
from multiprocessing import active_children

from game.bots.workers import WorkerPool


def test_deep_thought_runs_in_another_process_and_outlives_its_death():
    workers = WorkerPool()
    try:
        worker = workers.deep(os.getpid).result()
        assert worker != os.getpid()
        [child] = [child for child in active_children() if child.pid == worker]
        child.kill()
        child.join()
        answers = [workers.deep(os.getpid) for _ in range(2)]
        wait(answers)
        assert answers[0].result() == os.getpid()
        assert answers[1].result() not in (worker, os.getpid())
    finally:
        workers.close()
