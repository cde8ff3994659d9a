from functools import partial

import pytest

from game.text.language import LANGUAGES, catalogue
from render.registry import ui_of
from render.ui.widgets.charts import counted, thinned, value_axis

SERIES = [[0], [0, 0.2], [-3.5, 26], [7, 7], [-0.1, 0.1], [-2e8, 11e7], [1e11, 1e11 + 1e7], [0, 4e17]]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("values", SERIES)
def test_an_axis_holds_its_values_between_even_ticks_that_all_read_differently(values, language):
    axis = value_axis(values, 90, partial(ui_of("hula").amount, catalogue(language)))
    ticks, labels = zip(*axis.ticks, strict=True)
    assert ticks[0] == axis.low <= min(values) <= max(values) <= axis.high == ticks[-1]
    assert ticks == tuple(range(ticks[0], ticks[-1] + 1, ticks[1] - ticks[0]))
    assert len(set(labels)) == len(ticks) <= 3


@pytest.mark.parametrize(
    ("last", "ticks"), [(1, [1]), (4, [1, 2, 3, 4]), (7, [1, 3, 5, 7]), (10_000, [1, 5000, 10_000])]
)
def test_games_are_ticked_in_round_steps_from_the_first(last, ticks):
    assert counted(last, 200) == ticks


def test_a_thinned_series_keeps_each_mean_over_the_games_that_it_is_of():
    assert thinned([1, 3, 10, 20], 2) == [(1.5, 2), (3.5, 15)]
