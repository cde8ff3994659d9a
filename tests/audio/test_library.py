from itertools import pairwise

from audio.cues import Cue
from audio.library import Library
from audio.recipes import RECIPES


def test_no_variant_comes_twice_running_even_before_all_are_made():
    library = Library(22050)
    heard = [library.pick(Cue.DEAL).tobytes() for _ in range(30)]
    assert all(one != other for one, other in pairwise(heard))


def test_every_cue_is_made_once_before_any_twice_and_all_are_heard():
    library, order = Library(22050), []
    while cue := library.missing():
        library.make(cue)
        order.append(cue)
    assert set(order[: len(Cue)]) == set(Cue)
    assert len({library.pick(Cue.SNAP).tobytes() for _ in range(300)}) == RECIPES[Cue.SNAP].variants
