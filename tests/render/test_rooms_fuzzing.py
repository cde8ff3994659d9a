"""Whatever passes the client's checks, the window can show."""

from random import Random

import pytest

from render.table.scene import TableScene
from tests.game.net.mutations import KINDS, spoiled, transcript
from tests.game.net.stays import Replayed

RUNS = 120


@pytest.mark.soak
@pytest.mark.parametrize("kind", KINDS)
def test_no_damaged_message_from_the_host_makes_the_window_fail(open_window, kind):
    driver, rng, tables = open_window((480, 800), speed="fast"), Random(kind), 0
    rooms, tickets = driver.app.router.rooms, driver.app.store.tickets
    for _ in range(RUNS):
        line = Replayed()
        driver.stand_in = lambda line=line: line
        rooms.join(str(line.link))
        was_seated = False
        for message in spoiled(transcript(kind), rng, reach=3):
            line.say(message)
            for _ in range(2):
                driver.loop.frame(0.25)
            was_seated |= isinstance(driver.scene, TableScene)
        tables += was_seated
        driver.ui.stack.unwind()
        while ticket := tickets.latest():
            tickets.drop(ticket.token)
    assert tables > RUNS // 2
