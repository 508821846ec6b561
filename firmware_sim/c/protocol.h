/* Written by `make generate` from protocol.h.jinja. Do not edit. */
/* The numbers of the link, from protocol.py. */
#define REPLY_HEADER 12
#define PROTOCOL_VERSION 2
#define EVENT_AREA 0
#define SLOT_AREA 1
#define ESTIMATED 1
#define KEPT 2
#define REPLY 128
enum { HELLO = 1, ROW = 2, WRITE = 3, RUN_ROW = 4, RUN_TRACES = 5, COMMIT = 6 };
#define DONE 0
#define MALFORMED 1
#define INCOMPLETE 2
#define TOO_LARGE 3
#define INVALID_MODEL 4
#define OTHER_COLUMNS 5
#define FAILS_SELF_TEST 6
