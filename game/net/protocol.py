"""The messages on the wire, as docs/server.md gives them. Each is checked as it comes in."""

from __future__ import annotations

from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from game.text.errors import UserError
from game.text.names import LONGEST_NAME

PROTOCOL = 1
MOST_FRAME_BYTES = 8 * 1024  # from a client
CLOCK_SECONDS = range(5, 601)

Level = Literal["easy", "normal", "hard", "master"]
Saying = Literal["hello", "nice", "oops", "thanks", "waiting", "good_game"]
SAYINGS: tuple[Saying, ...] = get_args(Saying)
Phase = Literal["lobby", "playing", "over"]
# A person is "here", "away" for a moment, "replaced" by the computer until back, or has "left" for good.
Status = Literal["free", "computer", "here", "away", "replaced", "left"]
Seat = Annotated[int, Meta(ge=0, le=9)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Sentence = Annotated[str, Meta(max_length=2000)]
Seconds = Annotated[float, Meta(ge=0, le=86_400)]
Json = dict[str, object]


class Message(Struct, tag_field="type"):
    pass


# From the client


class Create(Message, tag="create"):
    protocol: int
    name: str
    game: str
    options: Json = {}
    clock: int | None = None
    practice: bool = False
    lang: str = "en"
    seated: bool = True  # if not, the maker is the room's screen
    page: bool = False  # asks for all that the web page draws


class Join(Message, tag="join"):
    protocol: int
    name: str = ""
    token: str | None = None
    lang: str = "en"
    page: bool = False


class Start(Message, tag="start"):
    level: Level = "normal"


class SetLevel(Message, tag="level"):
    seat: Seat
    level: Level


class Swap(Message, tag="swap"):
    seats: tuple[Seat, Seat]


class Remove(Message, tag="remove"):
    seat: Seat


class MoveText(Message, tag="move"):
    ask: int
    move: str
    continues: bool = False


class Ready(Message, tag="ready"):
    pass


class TakeBack(Message, tag="take_back"):
    pass


class UseHelp(Message, tag="help"):
    pass


class Back(Message, tag="back"):
    pass


class Say(Message, tag="say"):
    phrase: Saying


class Leave(Message, tag="leave"):
    when: Literal["now", "after_round", "never"] = "now"


class Rematch(Message, tag="rematch"):
    pass


class Close(Message, tag="close"):
    pass


class Rename(Message, tag="rename"):
    name: str


class Select(Message, tag="select"):
    ask: int
    cards: Annotated[list[str], Meta(max_length=13)]


class Ping(Message, tag="ping"):
    """A page cannot see the WebSocket's own pings, so it has no other way to notice a dead line."""


AtTable = MoveText | Ready | TakeBack | UseHelp | Select
InRoom = AtTable | Rename | Start | SetLevel | Swap | Remove | Back | Say | Leave | Rematch | Close
FromClient = Create | Join | Ping | InRoom

# From the host


class Welcome(Message, tag="welcome"):
    room: Annotated[str, Meta(pattern=r"\A[A-Z]{6}\Z")]
    seat: Seat | None  # None for the screen
    token: Annotated[str, Meta(min_length=1, max_length=200)]
    protocol: int = PROTOCOL


class SeatNews(Struct, frozen=True):
    status: Status
    name: Name = ""
    level: Level | None = None  # of a free seat, if one was chosen, or the computer's
    ready: bool = False  # for the next round, or a rematch
    leaving: bool = False  # after this round


class RoomNews(Message, tag="room"):
    phase: Phase
    game: str
    options: Json
    seats: tuple[SeatNews, ...]
    maker: Seat
    clock: Annotated[int, Meta(ge=1, le=86_400)] | None = None
    practice: bool = False
    help: bool = False
    id: Annotated[str, Meta(pattern=r"\A[a-z0-9-]{1,64}\Z")] | None = None  # of the game in play
    screen: bool = False  # one is connected, and shows the table to all


class RoomPage(RoomNews, tag="room"):
    """For a client that asked for the page."""

    page: Json = {}


class StateNews(Message, tag="state"):
    view: Json
    events: list[Json]
    ask: int | None
    legal: list[str]
    scores: tuple[int, ...]
    round_over: bool
    over: bool
    can_take_back: bool = False
    assisted: bool = False
    claims: Seconds | None = None  # left, while the last card is open to claims
    clock: Seconds | None = None  # left on the move clock, while it runs


class RecordNews(Message, tag="record"):
    record: Json


class ChoicesNews(Message, tag="choices"):
    ask: int
    cards: list[str]
    choices: object


class Pong(Message, tag="pong"):
    pass


class Said(Message, tag="said"):
    seat: Seat
    phrase: Sentence


class Refused(Message, tag="error"):
    reason: Sentence
    code: Sentence = ""


class Closed(Message, tag="closed"):
    """The last message of a connection. A client does not connect again by itself."""

    reason: Sentence
    code: Sentence = ""


FromHost = Welcome | RoomNews | StateNews | RecordNews | ChoicesNews | Pong | Said | Refused | Closed


class _Envelope(Struct):
    type: str
    protocol: object = None


_FROM_CLIENT, _FROM_HOST = msgspec.json.Decoder(FromClient), msgspec.json.Decoder(FromHost)
_ENVELOPE = msgspec.json.Decoder(_Envelope)
_HOST_TYPES = {kind.__struct_config__.tag for kind in get_args(FromHost)}
_UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError)


def write(message: Message) -> str:
    return msgspec.json.encode(message).decode()


def read_from_client(text: str) -> FromClient:
    """Raises `UserError`. A hello of another protocol is told so, whatever else it holds."""
    try:
        message: FromClient = _FROM_CLIENT.decode(text)
    except _UNREADABLE as error:
        _check_protocol(_envelope(text).protocol, "room.update_host", "room.update_client")
        raise UserError("room.bad_message", cause=str(error)) from None
    _check_protocol(getattr(message, "protocol", None), "room.update_host", "room.update_client")
    return message


def read_from_host(text: str) -> FromHost | None:
    """None for a kind of message that this version does not know. Raises `UserError`."""
    try:
        message: FromHost = _FROM_HOST.decode(text)
    except _UNREADABLE as error:
        envelope = _envelope(text)
        _check_protocol(envelope.protocol, "room.update_client", "room.update_host")
        if envelope.type and envelope.type not in _HOST_TYPES:
            return None
        raise UserError("room.bad_message", cause=str(error)) from None
    _check_protocol(getattr(message, "protocol", None), "room.update_client", "room.update_host")
    return message


def _envelope(text: str) -> _Envelope:
    try:
        return _ENVELOPE.decode(text)
    except _UNREADABLE:
        return _Envelope("")


def _check_protocol(theirs: object, if_newer: str, if_older: str) -> None:
    if type(theirs) is int and theirs != PROTOCOL:
        raise UserError(if_newer if theirs > PROTOCOL else if_older, theirs=theirs, ours=PROTOCOL)
