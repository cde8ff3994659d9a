import asyncio
import json

import pytest

from game.records.record import read_record
from tests.game.net.clients import Person, serving, with_session


@pytest.mark.parametrize(
    ("game", "options"), [("hearts", {"target": 30}), ("hula", {"rounds": 3, "battle": True})]
)
def test_two_people_and_the_computer_play_a_whole_game(tmp_path, game, options):
    async def play(session):
        maker, guest = Person(session, host.url), Person(session, host.url)
        code = (await maker.hello(game=game, options=options))["room"]
        assert (await guest.hello(code.lower(), name="민준"))["seat"] == 1
        await maker.send("start", level="hard")
        records = await asyncio.gather(maker.play(), guest.play())
        assert not [each for each in maker.heard + guest.heard if each["type"] == "error"]
        assert "seed" not in json.dumps(maker.heard)
        async with session.get(f"{host.url}/health") as health:
            assert (health.status, (await health.json())["connections"]) == (200, 2)
        for person in (maker, guest):
            await person.send("leave")
            await person.next("closed")
            await person.socket.close()
        while "ended" not in (tmp_path / "serve.log").read_text():
            await asyncio.sleep(0.02)
        return code, [read_record(record) for record in records]

    with serving(tmp_path, "--speed", "instant") as host:
        code, (first, second) = with_session(lambda session: asyncio.wait_for(play(session), 120))
    assert first.over and first.rounds == second.rounds
    assert (first.seating.me, second.seating.me) == (0, 1)
    assert first.seating.seats == (("Test", None), ("민준", None), ("Leo", "hard"), ("Noa", "hard"))
    assert [first.seating.character(seat) for seat in range(4)] == ["panama", "hanbok", "leo", "noa"]
    lines = (tmp_path / "serve.log").read_text().splitlines()
    assert (host.returncode, f"room {code} opened" in lines[0], lines[-1].endswith(f"room {code} ended")) == (
        0,
        True,
        True,
    )
    assert not list(tmp_path.rglob("*.room"))
