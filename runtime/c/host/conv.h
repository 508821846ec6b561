/* Convolutions whose inputs and weights have 16 bits, for one vector of rows. */
#include "words.h"

#include "sk_conv.h"

#define MOST_FILTERS (LANES > 8 ? 16 : 8) /* whose sums stay in registers */

SK_INLINE uint32_t n_pairs(const sk_conv_op *op) { return ((uint32_t)op->group_inputs + 1) / 2; }
SK_INLINE uint32_t n_padded(const sk_conv_op *op)
{
    return ((uint32_t)op->group_filters + 3) / 4 * 4;
}
SK_INLINE int is_depthwise(const sk_conv_op *op)
{
    return op->group_inputs * op->group_filters == 1;
}

/* Pairs of weights, by group, tap, pair and filter. */
static int32_t *paired_filters(workspace *space, const sk_conv_op *op)
{
    const size_t n_inputs = (size_t)op->group_inputs, n_taps = sk_n_taps(op);
    const size_t n_filters = (size_t)op->group_filters, per_tap = n_pairs(op) * n_padded(op);
    uint16_t *halves = allocate(&space->memory, op->groups * n_taps * per_tap, sizeof(int32_t));
    for (size_t at = 0; halves && at < op->weights.count; at++) {
        const size_t input = at % n_inputs, tap = at / n_inputs % n_taps;
        const size_t filter = at / n_inputs / n_taps, group = filter / n_filters;
        const size_t pair = (group * n_taps + tap) * per_tap + input / 2 * n_padded(op);
        halves[2 * (pair + filter % n_filters) + input % 2] = (uint16_t)sk_get(&op->weights, at);
    }
    ask_for_spare(space, 4 * n_taps, (size_t)op->height * op->width * op->groups * n_pairs(op));
    return (int32_t *)halves;
}

/* The taps of one position that lie in the image. */
typedef struct {
    uint32_t tap, pixel;
} tap;

static uint32_t list_taps(const sk_conv_op *op, const sk_position *at, tap *taps)
{
    uint32_t count = 0, number = 0;
    for (uint32_t down = 0; down < (uint32_t)op->kernel_height; down++) {
        for (uint32_t across = 0; across < (uint32_t)op->kernel_width; across++, number++) {
            const uint32_t row = sk_row_under(op, at, down),
                           column = sk_column_under(op, at, across);
            taps[count] = (tap){number, sk_pixel(op, row, column)};
            count += sk_in_image(op, row, column);
        }
    }
    return count;
}

static void pair_channels(const sk_conv_op *op, const lanes *x, lanes *pairs)
{
    const size_t n_inputs = (size_t)op->group_inputs;
    for (size_t i = 0; i < (size_t)op->height * op->width * op->groups; i++, x += n_inputs) {
        for (size_t c = 0; c < n_inputs; c += 2) *pairs++ = pair_up(x[c], x[c + 1]);
    }
}

typedef struct {
    sk_conv_op op;
    sk_alignment aligned;
    sk_position at;
    const lanes *pairs;
    const int32_t *weights;
    const tap *taps;
    uint32_t n_taps;
    const sk_word *skip;
    sk_word *sums;
} conv_state;

/* `width` filters of a group from `first` on, of which the last three may be padding. */
SK_INLINE void run_filters(const conv_state *s, uint32_t group, uint32_t first, uint32_t width)
{
    const sk_conv_op *op = &s->op;
    const size_t per_pixel = n_pairs(op), stride = n_padded(op);
    const uint32_t n_filters = (uint32_t)op->group_filters;
    lanes sums[MOST_FILTERS] = {0};
    for (const tap *t = s->taps; t < s->taps + s->n_taps; t++) {
        const lanes *x = s->pairs + ((size_t)t->pixel * op->groups + group) * per_pixel;
        const int32_t *w =
            s->weights + (group * sk_n_taps(op) + t->tap) * per_pixel * stride + first;
#pragma nounroll
        for (size_t i = 0; i < per_pixel; i++, w += stride) {
#pragma unroll
            for (uint32_t n = 0; n < width; n++) sums[n] = add_pair_products(sums[n], x[i], w[n]);
        }
    }
#pragma unroll
    for (uint32_t n = 0; n < width; n++) {
        if (n + 3 >= width && first + n >= n_filters) break;
        sk_finish(op, &s->aligned, &s->at, group * n_filters + first + n, (sk_word)sums[n],
                  sk_words(s->skip), s->sums, 0);
    }
}

SK_INLINE void run_groups(const conv_state *s)
{
    for (uint32_t group = 0; group < (uint32_t)s->op.groups; group++) {
        for (uint32_t first = 0; first < n_padded(&s->op); first += MOST_FILTERS) {
            const uint32_t left = n_padded(&s->op) - first;
            if (left >= MOST_FILTERS) run_filters(s, group, first, MOST_FILTERS);
            else if (MOST_FILTERS > 12 && left == 12)
                run_filters(s, group, first, MOST_FILTERS - 4);
            else if (MOST_FILTERS > 8 && left == 8) run_filters(s, group, first, 8);
            else run_filters(s, group, first, 4);
        }
    }
}

/* `width` channels from `first` on. An input's upper half meets a weight of 0, so it needs no pair.
 */
SK_INLINE void run_channels(const conv_state *s, uint32_t first, uint32_t width)
{
    const size_t per_channel = 4 * sk_n_taps(&s->op);
    lanes sums[4] = {0};
    for (const tap *t = s->taps; t < s->taps + s->n_taps; t++) {
        const lanes *x = s->pairs + (size_t)t->pixel * s->op.groups + first;
        const int32_t *w = s->weights + first * per_channel + 4 * t->tap;
        for (uint32_t n = 0; n < width; n++)
            sums[n] = add_pair_products(sums[n], x[n], w[n * per_channel]);
    }
    for (uint32_t n = 0; n < width; n++) {
        sk_finish(&s->op, &s->aligned, &s->at, first + n, (sk_word)sums[n], sk_words(s->skip),
                  s->sums, 0);
    }
}

static void run_narrow_conv(const sk_conv_op *shared, const int32_t *weights, const sk_word *x,
                            const sk_word *skip, sk_word *restrict y, int32_t *spare)
{
    conv_state s = {.op = *shared, .weights = weights, .skip = skip, .sums = y};
    const sk_conv_op *op = &s.op;
    const uint32_t count = sk_conv_results(op);
    tap *taps = (tap *)spare;
    lanes *pairs = (lanes *)spare + (2 * sk_n_taps(op) + LANES - 1) / LANES;
    s.op.bias = unpacked(op->bias);
    s.op.gains = unpacked(op->gains);
    s.aligned = sk_align(op, sk_words(x), sk_words(skip), 0);
    s.taps = taps;
    s.pairs = op->group_inputs > 1 ? pairs : (const lanes *)x;
    if (op->group_inputs > 1) pair_channels(op, (const lanes *)x, pairs);
    for (; s.at.result < count; sk_move_on(op, &s.at)) {
        s.n_taps = list_taps(op, &s.at, taps);
        if (is_depthwise(op)) {
            uint32_t first = 0;
            for (; first + 4 <= (uint32_t)op->groups; first += 4) run_channels(&s, first, 4);
            for (; first < (uint32_t)op->groups; first++) run_channels(&s, first, 1);
        } else {
            run_groups(&s);
        }
    }
    sk_rescale(y, count, sk_totals_of(y, count, s.aligned.exponent), op->bits, op->least, y);
}
