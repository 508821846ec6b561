/* The fast form of a recurrent layer whose outputs and their weights have 16 bits. Unless its
 * inputs and theirs have too, it keeps the operation's `input_weights`, and its quads lack them.
 *
 * Each unit has the weights of its gates as sk_dot_rows has them: for the last outputs, and then
 * for the inputs. Two quads follow, with each gate's bias plus the tanh's reach, and with a GRU's
 * reset bias last. A GRU that resets first has all its reset gates before that, and a unit's other
 * two gates take the last outputs one by one.
 */
#ifndef SK_GATES_H
#define SK_GATES_H

#include "sk_recurrent.h"
#include "sk_shorts.h"

#define SK_WHOLE_QUADS(n_shorts) (((uint32_t)(n_shorts) + 3u) / 4u * 4u)

/* What the gates read in one step. The shorts lie behind the state. */
typedef struct {
    sk_values step; /* of the input */
    sk_short *inputs, *copy, *reset;
    int32_t exponent;
    int stays_small; /* whether the inputs' sums are proved to stay within SK_FIXED_LIMIT */
} sk_feed;

/* The reach comes off for the compiler to cancel, since sk_tanh adds it. */
SK_INLINE int32_t sk_from_inputs(const sk_recurrent_op *op, const sk_feed *feed, int32_t sum,
                                 int32_t bias)
{
    sum = feed->stays_small ? sum >> sk_capped(-feed->exponent, 0) : sk_fixed(sum, feed->exponent);
    return sk_sub(sk_add(sum, bias), sk_reach(op));
}

/* For `n_rows` rows of input weights, which lie `apart` from `first` on. */
SK_INLINE const sk_quad *sk_weigh_inputs(const sk_recurrent_op *op, const sk_quad *weights,
                                         const sk_feed *feed, uint32_t first, uint32_t apart,
                                         uint32_t n_rows, int32_t *sums)
{
    uint32_t i;
    if (!op->input_weights.count) {
        return sk_dot_rows(weights, feed->inputs, (uint32_t)op->n_in, n_rows, sums);
    }
    SK_UNROLL
    for (i = 0; i < n_rows; i++) {
        const uint32_t row = first + i * apart;
        sums[i] = sk_weigh(&op->input_weights, row, feed->step, op->n_in, op->input_shift, 1);
    }
    return weights;
}

SK_INLINE const sk_quad *sk_reset_all(const sk_recurrent_op *op, const sk_quad *weights,
                                      const sk_feed *feed)
{
    uint32_t unit;
    SK_ROLLED
    for (unit = 0; unit < (uint32_t)op->n_units; unit++) {
        int32_t fed = 0, back = 0;
        weights = sk_dot_rows(weights, feed->copy, (uint32_t)op->n_units, 1, &back);
        weights = sk_weigh_inputs(op, weights, feed, 3u * unit + 1u, 0, 1, &fed);
        fed = sk_from_inputs(op, feed, fed, sk_next_quad(&weights).word[0]);
        fed = sk_add(fed, back >> op->state_shift);
        feed->reset[unit] = (sk_short)sk_reset_copy(op, fed, feed->copy[unit], 0);
    }
    return weights;
}

SK_INLINE const sk_quad *sk_run_unit(const sk_recurrent_op *op, const sk_quad *weights,
                                     const sk_feed *feed, uint32_t unit, int32_t *state)
{
    const uint32_t n_units = (uint32_t)op->n_units, n_gates = sk_n_gates(op);
    int32_t fed[SK_MOST_GATES], back[SK_MOST_GATES];
    sk_quad bias = {{0, 0}};
    uint32_t gate;
    fed[0] = fed[1] = fed[2] = fed[3] = back[0] = back[1] = back[2] = back[3] = 0;
    if (op->cell == SK_CELL_GRU_RESET_FIRST) {
        weights = sk_dot_rows(weights, feed->copy, n_units, 1, back);
        weights = sk_dot_rows(weights, feed->reset, n_units, 1, back + 2);
        weights = sk_weigh_inputs(op, weights, feed, 3u * unit, 2, 2, fed);
        fed[2] = fed[1];
    } else {
        weights = sk_dot_rows(weights, feed->copy, n_units, n_gates, back);
        weights = sk_weigh_inputs(op, weights, feed, n_gates * unit, 1, n_gates, fed);
    }
    SK_UNROLL
    for (gate = 0; gate < SK_MOST_GATES; gate++) {
        if (gate % 2u == 0u) bias = sk_next_quad(&weights);
        fed[gate] = sk_from_inputs(op, feed, fed[gate], bias.word[gate % 2u]);
        back[gate] >>= op->state_shift;
    }
    if (op->cell == SK_CELL_GRU) back[2] = sk_add(back[2], bias.word[1]);
    sk_step_unit(op, unit, fed, back, feed->copy[unit], state, 0);
    return weights;
}

SK_INLINE sk_totals sk_gates_sums(const sk_recurrent_op *op, const sk_quad *weights,
                                  int stays_small, sk_values x, sk_values start, int32_t *sums)
{
    const uint32_t n_in = (uint32_t)op->n_in, n_units = (uint32_t)op->n_units;
    const uint32_t n_copied = op->input_weights.count ? 0u : n_in;
    int32_t *const state = sk_start_state(op, start, sums);
    uint32_t turn, i;
    sk_feed feed;
    feed.inputs = (sk_short *)(void *)(state + sk_state_size(op));
    feed.copy = feed.inputs + SK_WHOLE_QUADS(n_in);
    feed.reset = feed.copy + SK_WHOLE_QUADS(n_units);
    feed.exponent = sk_exponent_of(x, (uint32_t)op->n_steps * n_in) - op->input_offset;
    feed.stays_small = stays_small;
    for (turn = 0; turn < (uint32_t)op->n_steps; turn++) {
        const uint32_t step = sk_step_of_turn(op, turn);
        const sk_quad *own = weights;
        feed.step = sk_from(x, step * n_in);
        SK_UNROLL_FEW
        for (i = 0; i < n_copied; i++) {
            feed.inputs[i] = (sk_short)sk_value(feed.step, i);
            SK_FLUSH();
        }
        SK_UNROLL_FOUR
        for (i = 0; i < n_units; i++) {
            feed.copy[i] = (sk_short)sk_rescaled(state[i], op->state_bits - op->copy_bits);
            SK_FLUSH();
        }
        if (op->cell == SK_CELL_GRU_RESET_FIRST) own = sk_reset_all(op, own, &feed);
        SK_ROLLED
        for (i = 0; i < n_units; i++) own = sk_run_unit(op, own, &feed, i, state);
        sk_keep_step(op, step, state, sums);
    }
    return sk_totals_of(sums, (uint32_t)op->n_out, 0);
}

#endif
