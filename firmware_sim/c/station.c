/* The station: answers each request on the serial line. docs/formats.md describes the protocol. */
#include "frames.h"
#include "models.h"
#include "sk_protocol.h"
#include "sk_traces.h"

enum { REQUEST_HEADER = 3 };

/* An event that is too long for one frame. It is written a word at a time, as two halves. */
static union {
    uint16_t halves[2 * MODEL_COLUMNS];
#ifdef MODEL_SOURCES
    struct {
        uint16_t geometry[2 * SK_N_GEOMETRY];
        sk_adc adc;
    } traces;
#endif
} event;

static float row[MODEL_COLUMNS], outputs[MODEL_OUTPUTS];
static uint8_t reply[1 + REPLY_HEADER + 4 * (4 + MODEL_OUTPUTS) + sizeof(sk_readout) + 5];
static uint8_t *reply_end;

static void say(uint32_t word) { reply_end = put_word(reply_end, word); }

static uint32_t event_word(uint32_t index)
{
    const uint16_t *halves = (const uint16_t *)&event + 2 * index;
    return halves[0] | (uint32_t)halves[1] << 16;
}

static int event_is_whole(uint32_t n_words, const uint8_t *checksum)
{
    uint32_t crc = 0, i;
    for (i = 0; i < n_words; i++) crc = sk_crc(crc, event_word(i), 4);
    return crc == get_word(checksum);
}

static int hello(void)
{
    const uint32_t facts[] = {
        PROTOCOL_VERSION,
        MODEL_COLUMNS,
        MODEL_OUTPUTS,
        MODEL_SCHEMA,
        (uint32_t)models.failures,
        board_clock_hz,
        board_receive_bytes,
        4 * models.slot_words,
        system_flash_bytes(),
        system_ram_bytes(),
        system_stack_bytes(),
        (uint32_t)models.triggers,
        models.meaning,
    };
    uint32_t i;
    for (i = 0; i < sizeof facts / sizeof *facts; i++) say(facts[i]);
    return DONE;
}

static int write_words(const uint8_t *payload, uint32_t length)
{
    uint32_t at, room, n_words = (length - 5) / 4;
    if (length < 5 || length % 4 != 1 || payload[0] > SLOT_AREA) return MALFORMED;
    at = get_word(payload + 1);
    room = payload[0] == SLOT_AREA ? models.slot_words : sizeof event / 4;
    if (at > room || n_words > room - at) return TOO_LARGE;
    for (const uint8_t *next = payload + 5; n_words--; next += 4, at++) {
        const uint32_t word = get_word(next);
        if (payload[0] == SLOT_AREA) {
            models.slots[models.spare][at] = word;
        } else {
            ((uint16_t *)&event)[2 * at] = (uint16_t)word;
            ((uint16_t *)&event)[2 * at + 1] = (uint16_t)(word >> 16);
        }
    }
    return DONE;
}

#ifdef MODEL_SOURCES
static sk_readout readout;

/* Reads the traces out, and fills the row if they show a shower. */
static int prepare_row(void)
{
    static const uint8_t sources[MODEL_COLUMNS] = {MODEL_SOURCES}, shifts[] = SK_FEATURE_SHIFTS;
    static int32_t trace[SK_N_BINS];
    sk_read_out(&event.traces.adc, &readout, trace);
    if (!(readout.triggers & SK_SHOWER)) return 0;
    for (int i = 0; i < MODEL_COLUMNS; i++) {
        const int at = sources[i] - SK_N_GEOMETRY; /* among the features */
        sk_store(row + i, at < 0 ? event_word(sources[i])
                                 : sk_to_float(readout.features[at], shifts[at], 0));
    }
    return 1;
}
#else
static int prepare_row(void) { return 0; }
#endif

/* The station's own work on an event, between two readings of the counters. */
static int serve(int from_traces)
{
    const uint32_t instructions = board_instructions(), cycles = board_cycles();
    const int estimated = !from_traces || prepare_row();
    int32_t score = 0;
    const int status = estimated ? run_model(row, outputs, &score) : 0;
    const int kept = estimated && (status || passes_trigger(score));
    const uint32_t spent_cycles = board_cycles() - cycles,
                   spent = board_instructions() - instructions;
    const int large = MODEL_COLUMNS > INT16_MAX && status > INT16_MAX;
    const int flags = estimated * ESTIMATED | kept * KEPT | large * LARGE_STATUS;
    say((uint16_t)status | (uint32_t)flags << 16);
    say((uint32_t)score);
    say(spent_cycles);
    say(spent);
    for (int i = 0; i < MODEL_OUTPUTS; i++) say(estimated ? sk_load(outputs + i) : SK_NAN);
    return DONE;
}

static int run_traces(const uint8_t *checksum)
{
#ifdef MODEL_SOURCES
    const uint16_t *samples = (const uint16_t *)&event.traces.adc;
    uint32_t i, all_bits = 0;
    if (!event_is_whole(sizeof event.traces / 4, checksum)) return INCOMPLETE;
    for (i = 0; i < sizeof(sk_adc) / 2; i++) all_bits |= samples[i];
    if (all_bits > SK_ADC_TOP) return MALFORMED;
    serve(1);
    for (i = 0; i < sizeof readout / 4; i++) say((uint32_t)((const int32_t *)&readout)[i]);
    return DONE;
#else
    (void)checksum;
    return MALFORMED;
#endif
}

static int handle(uint8_t kind, const uint8_t *payload, uint32_t length)
{
    uint32_t i;
    if (kind == HELLO) return hello();
    if (kind == WRITE) return write_words(payload, length);
    if (kind == COMMIT && length == 12)
        return commit_update(get_word(payload), get_word(payload + 4), get_word(payload + 8));
    if (kind == RUN_TRACES && length == 4) return run_traces(payload);
    if (kind == ROW && length == sizeof row) {
        for (i = 0; i < length / 4; i++) sk_store(row + i, get_word(payload + 4 * i));
        return serve(0);
    }
    if (kind == RUN_ROW && length == 4) {
        if (!event_is_whole(MODEL_COLUMNS, payload)) return INCOMPLETE;
        for (i = 0; i < MODEL_COLUMNS; i++) sk_store(row + i, event_word(i));
        return serve(0);
    }
    return MALFORMED;
}

/* A reply repeats its request's number and CRC and names the model, so it fits no other. */
static void answer(const uint8_t *request, uint32_t length)
{
    uint8_t *const header = reply + 1;
    reply_end = header + REPLY_HEADER;
    header[11] = (uint8_t)handle(request[0], request + REQUEST_HEADER, length - REQUEST_HEADER);
    header[0] = request[0] | REPLY;
    header[1] = request[1];
    header[2] = request[2];
    put_word(put_word(header + 3, get_word(request + length)), models.checksum);
    write_frame(header, reply_end);
}

void firmware_main(void)
{
    static frame_reader reader;
    board_start();
    start_models();
    for (;;) {
        const uint8_t *next;
        const uint32_t count = board_read(&next);
        const uint8_t *const end = next + count;
        while (next < end) {
            const uint32_t length = read_frame(&reader, &next, end);
            if (length >= REQUEST_HEADER && !(reader.bytes[0] & REPLY))
                answer(reader.bytes, length);
        }
    }
}
