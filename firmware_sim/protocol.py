"""The numbers of the link's protocol. The station gets them through c/sk_protocol.h."""

import struct
from enum import IntEnum

PROTOCOL_VERSION = 2
EVENT_AREA, SLOT_AREA = 0, 1  # where a WRITE goes
ESTIMATED, KEPT = 1, 2  # a result's flags
LARGE_STATUS = 4  # another: the status is 65,536 more than its 16 signed bits say
REPLY = 0x80  # added to the request's kind
REPLY_HEADER = struct.Struct("<B6sIB")  # kind, the request's number and CRC, model, code


class Kind(IntEnum):
    HELLO = 1
    ROW = 2
    WRITE = 3
    RUN_ROW = 4
    RUN_TRACES = 5
    COMMIT = 6


class Code(IntEnum):
    """What a reply says of its request."""

    DONE = 0
    MALFORMED = 1
    INCOMPLETE = 2
    TOO_LARGE = 3
    INVALID_MODEL = 4
    OTHER_COLUMNS = 5
    FAILS_SELF_TEST = 6
