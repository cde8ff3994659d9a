import pytest

from render.art.paths import along, corners, hatched, moved, strewn, whole

SQUARE = "M0 0H10V10H0Z"


def points(path):
    return [point for part in path.split("M")[1:] for point in corners("M" + part)]


def test_a_path_is_turned_clockwise_and_scaled_before_it_is_moved():
    assert points(moved("M1 0L0-1", x=10, scale=2, turn=90)) == [10 + 2j, 12]


def test_half_a_shape_is_completed_by_its_reflection():
    outline = corners(whole("M0 0C4 0 6 2 5 5Q3 9 0 9"))[:-1]
    assert outline == pytest.approx([-point.conjugate() for point in reversed(outline)])


def test_motifs_are_evenly_spaced_round_a_corner():
    assert points(along("M0 0H10V10", "M0 0", 5)) == [2.5, 7.5, 10 + 2.5j, 10 + 7.5j]


def test_hatching_ends_on_the_outline():
    ends = points(hatched(SQUARE, 3, 45))
    assert len(ends) == 10
    assert all(max(abs(end.real - 5), abs(end.imag - 5)) == pytest.approx(5, abs=0.01) for end in ends)


def test_strewn_motifs_are_staggered_and_keep_their_margin():
    assert points(strewn(SQUARE, "M0 0", 4, 5, margin=1)) == [4, 8, 2 + 5j, 6 + 5j]


def test_a_relative_command_is_refused_rather_than_misread():
    with pytest.raises(ValueError, match="'l'"):
        moved("M0 0l1 1")
