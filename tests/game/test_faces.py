from itertools import product

import pytest

from game.core.seats import CAST, FACES, OPPONENTS, Seat, Seating
from game.storage.settings import read_settings


def faces_of(seating, own_face=""):
    return [seating.character(seat, own_face) for seat in range(len(seating.seats))]


@pytest.mark.parametrize("me", range(4))
def test_alone_the_player_wears_the_chosen_face_and_the_computer_its_own(me):
    faces = faces_of(Seating.alone(["easy"] * 3, me=me), "beret")
    assert faces[me:] + faces[:me] == ["beret", *OPPONENTS]


@pytest.mark.parametrize("count", [2, 3, 4, 5])
def test_in_a_room_everyone_sees_the_same_distinct_faces_and_no_person_has_the_computers(count):
    for levels in product([None, "easy"], repeat=count):
        seats = tuple(Seat("", level) for level in levels)
        for me in (seat for seat, level in enumerate(levels) if not level):
            faces = faces_of(Seating(seats, me))
            assert faces == faces_of(Seating(seats, levels.index(None))) and len(set(faces)) == count
            assert all(face in (CAST if level else FACES) for face, level in zip(faces, levels, strict=True))


@pytest.mark.parametrize("chosen", FACES)
def test_nobody_else_wears_the_face_that_the_player_chose(chosen):
    faces = faces_of(Seating((Seat("A"), Seat("B"), Seat("C"), Seat("Noa", "easy")), me=1), chosen)
    assert (faces[1], faces[3], len(set(faces))) == (chosen, "noa", 4)


def test_a_record_with_no_person_still_has_a_face_for_every_seat():
    assert faces_of(Seating((Seat("", "hard"),) * 4, me=2)) == ["leo", "noa", "panama", "mio"]


def test_settings_with_no_face_open_without_complaint_and_the_computers_face_is_refused():
    faults = []
    assert read_settings({"felt": "claret"}, faults.append).face == "" and not faults
    assert read_settings({"face": "mio"}, faults.append).face == "" and len(faults) == 1
