/* Written by `make generate` from sk_protocol.h.jinja. Do not edit. */
/* The numbers of the link, from protocol.py. */
#ifndef SK_PROTOCOL_H
#define SK_PROTOCOL_H
#define REPLY_HEADER 12
#define PROTOCOL_VERSION 2
#define EVENT_AREA 0
#define SLOT_AREA 1
#define ESTIMATED 1
#define KEPT 2
#define LARGE_STATUS 4
#define REPLY 128
enum { HELLO = 1, ROW = 2, WRITE = 3, RUN_ROW = 4, RUN_TRACES = 5, COMMIT = 6 };
enum { DONE = 0, MALFORMED = 1, INCOMPLETE = 2, TOO_LARGE = 3, INVALID_MODEL = 4, OTHER_COLUMNS = 5,
       FAILS_SELF_TEST = 6 };
#endif
