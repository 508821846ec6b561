/* A simple RNN, a GRU or an LSTM over a fixed number of steps.
 *
 * Behind the outputs of the steps lie the state, and two copies of it that weights multiply.
 * A faster form needs only other functions to weigh them with.
 */
#ifndef SK_RECURRENT_H
#define SK_RECURRENT_H

#include "sk_paired.h"
#include "sk_scaled.h"

#define SK_MOST_GATES 4

SK_INLINE uint32_t sk_n_gates(const sk_recurrent_op *op)
{
    return op->cell == SK_CELL_SIMPLE ? 1u : op->cell == SK_CELL_LSTM ? 4u : 3u;
}

SK_INLINE uint32_t sk_state_size(const sk_recurrent_op *op)
{
    return (uint32_t)op->n_units << (op->cell == SK_CELL_LSTM);
}

/* Where the state lies among the sums. */
SK_BULKY uint32_t sk_state_start(const sk_recurrent_op *op)
{
    return op->gives_steps ? sk_area((uint32_t)op->n_steps, (uint32_t)op->n_units) : 0u;
}

/* The argument from which tanh is flat. */
SK_INLINE int32_t sk_reach(const sk_recurrent_op *op)
{
    return (int32_t)(op->tanh.count - 1u) << (op->tanh_shift - 1);
}

#if defined(SK_HAS_SMLAD) && defined(__OPTIMIZE__) && !defined(SK_WORDS_ARE_LANES)
/* The same for the usual table of 16 bits: both ends of a segment at once, each by its share. */
#define SK_HAS_PAIRED_TANH
SK_INLINE int32_t sk_paired_tanh(const int16_t *table, int32_t from_start)
{
    const uint32_t inside = __usat(from_start, 20), along = inside % 2048u;
    int32_t ends;
    __builtin_memcpy(&ends, table + inside / 2048u, sizeof ends);
    return __smlad(ends, (int32_t)((along << 16) + 2048u - along), 1024) >> 11;
}
#endif

SK_BULKY sk_word sk_tanh(const sk_recurrent_op *op, sk_word argument)
{
    const int32_t shift = op->tanh_shift, reach = sk_reach(op);
    const sk_word inside = sk_min(sk_max(sk_plus(argument, reach), 0), 2 * reach - 1);
    sk_word from, rise;
#ifdef SK_HAS_PAIRED_TANH
    if (op->tanh.bits == SK_INT16 && shift == 11 && reach == 1 << 19) {
        return sk_paired_tanh((const int16_t *)op->tanh.data, sk_plus(argument, reach));
    }
#endif
    from = sk_pick_segment(&op->tanh, inside >> shift, &rise);
    rise = sk_plus(sk_times(rise, inside & ((1 << shift) - 1)), 1 << (shift - 1));
    return sk_plus(from, rise >> shift);
}

/* With one more fractional bit than a tanh. */
SK_INLINE sk_word sk_sigmoid(const sk_recurrent_op *op, sk_word argument)
{
    return sk_plus(sk_tanh(op, argument), 1 << op->tanh_bits);
}

SK_INLINE sk_word sk_copy_of(const sk_recurrent_op *op, sk_word state)
{
    return sk_rounded(state, op->state_bits - op->copy_bits);
}

/* What a GRU that resets first multiplies by its candidate's weights. */
SK_INLINE sk_word sk_reset_copy(const sk_recurrent_op *op, sk_word argument, sk_word copy, int wide)
{
    sk_sum sum;
    sk_start_sum(&sum, 1 << op->tanh_bits);
    sk_add_product(&sum, sk_sigmoid(op, argument), copy, wide);
    return sk_total(&sum, op->tanh_bits + 1, wide);
}

SK_INLINE void sk_step_gru(const sk_recurrent_op *op, uint32_t unit, const sk_word *fed,
                           const sk_word *back, sk_word copy, sk_word *state, int wide)
{
    const int32_t gate_bits = op->tanh_bits + 1, spare_bits = op->state_bits - op->copy_bits;
    const sk_word taken = sk_minus(1 << op->tanh_bits, sk_tanh(op, sk_plus(fed[0], back[0])));
    sk_word kept = back[2], change;
    if (op->cell == SK_CELL_GRU) {
        kept = sk_term(sk_sigmoid(op, sk_plus(fed[1], back[1])), kept, gate_bits, 1);
    }
    change = sk_minus(sk_tanh(op, sk_plus(fed[2], kept)) >> (op->tanh_bits - op->copy_bits), copy);
    state[unit] = sk_plus(state[unit], sk_term(taken, change, gate_bits - spare_bits, wide));
}

SK_INLINE void sk_step_lstm(const sk_recurrent_op *op, uint32_t unit, const sk_word *fed,
                            const sk_word *back, sk_word *state, int wide)
{
    const int32_t to_state = 2 * op->tanh_bits + 1 - op->state_bits;
    const sk_word admitted = sk_sigmoid(op, sk_plus(fed[0], back[0]));
    const sk_word shown = sk_sigmoid(op, sk_plus(fed[1], back[1]));
    const sk_word kept = sk_sigmoid(op, sk_plus(fed[2], back[2]));
    const sk_word fresh = sk_term(admitted, sk_tanh(op, sk_plus(fed[3], back[3])), to_state, wide);
    sk_word *const memory = state + op->n_units + unit;
    *memory = sk_plus(sk_term(kept, *memory, op->tanh_bits + 1, 1), fresh);
    state[unit] =
        sk_term(shown, sk_tanh(op, *memory >> (op->state_bits - op->gate_bits)), to_state, wide);
}

/* Moves a unit's state on, by its gates' shares from the inputs and from the last outputs. */
SK_INLINE void sk_step_unit(const sk_recurrent_op *op, uint32_t unit, const sk_word *fed,
                            const sk_word *back, sk_word copy, sk_word *state, int wide)
{
    if (op->cell == SK_CELL_SIMPLE) {
        state[unit] = sk_up(sk_tanh(op, sk_plus(fed[0], back[0])), op->state_bits - op->tanh_bits);
    } else if (op->cell == SK_CELL_LSTM) {
        sk_step_lstm(op, unit, fed, back, state, wide);
    } else {
        sk_step_gru(op, unit, fed, back, copy, state, wide);
    }
}

/* Sets the first state, and returns where it lies. */
SK_INLINE sk_word *sk_start_state(const sk_recurrent_op *op, sk_values start, sk_word *sums)
{
    sk_word *const state = sums + sk_state_start(op);
    uint32_t i;
    for (i = 0; i < sk_state_size(op); i++) {
        state[i] = op->has_start ? sk_value(start, i) : (sk_word)0;
        SK_FLUSH();
    }
    return state;
}

SK_INLINE uint32_t sk_step_of_turn(const sk_recurrent_op *op, uint32_t turn)
{
    return op->backwards ? (uint32_t)op->n_steps - 1u - turn : turn;
}

/* ---- The plain kernel ---- */

SK_BULKY sk_word sk_weigh(const sk_table *weights, uint32_t row, sk_values x, int32_t count,
                          int32_t shift, int wide)
{
    sk_sum sum;
    uint32_t i;
    sk_start_sum(&sum, 0);
    SK_UNROLL_FEW
    for (i = 0; i < (uint32_t)count; i++) {
        sk_add_product(&sum, sk_value(x, i), sk_get(weights, row * (uint32_t)count + i), wide);
    }
    return sk_total(&sum, shift, wide);
}

SK_INLINE sk_word sk_fed(const sk_recurrent_op *op, uint32_t row, sk_values x, sk_word exponent,
                         int wide)
{
    const sk_word sum = sk_weigh(&op->input_weights, row, x, op->n_in, op->input_shift, wide);
    return sk_plus(sk_fixed(sum, exponent), sk_get(&op->bias, row));
}

SK_INLINE sk_word sk_fed_back(const sk_recurrent_op *op, uint32_t row, const sk_word *copy,
                              int wide)
{
    return sk_weigh(&op->state_weights, row, sk_words(copy), op->n_units, op->state_shift, wide);
}

SK_INLINE void sk_step(const sk_recurrent_op *op, sk_values x, sk_word exponent, sk_word *state,
                       int wide)
{
    const uint32_t n_units = (uint32_t)op->n_units, n_gates = sk_n_gates(op);
    const int resets_first = op->cell == SK_CELL_GRU_RESET_FIRST;
    sk_word *const copy = state + sk_state_size(op), *const reset = copy + n_units;
    sk_word fed[SK_MOST_GATES], back[SK_MOST_GATES];
    uint32_t unit, gate;
    for (unit = 0; unit < n_units; unit++) copy[unit] = sk_copy_of(op, state[unit]);
    for (unit = 0; resets_first && unit < n_units; unit++) {
        const uint32_t row = 3u * unit + 1u;
        const sk_word argument =
            sk_plus(sk_fed(op, row, x, exponent, wide), sk_fed_back(op, row, copy, wide));
        reset[unit] = sk_reset_copy(op, argument, copy[unit], wide);
    }
    for (unit = 0; unit < n_units; unit++) {
        for (gate = 0; gate < SK_MOST_GATES; gate++) {
            const uint32_t row = unit * n_gates + gate;
            fed[gate] = back[gate] = 0;
            if (gate >= n_gates || (resets_first && gate == 1u)) continue;
            fed[gate] = sk_fed(op, row, x, exponent, wide);
            back[gate] = sk_fed_back(op, row, resets_first && gate ? reset : copy, wide);
        }
        if (op->cell == SK_CELL_GRU) back[2] = sk_plus(back[2], sk_get(&op->reset_bias, unit));
        sk_step_unit(op, unit, fed, back, copy[unit], state, wide);
    }
}

SK_INLINE void sk_keep_step(const sk_recurrent_op *op, uint32_t step, const sk_word *state,
                            sk_word *sums)
{
    uint32_t unit;
    for (unit = 0; op->gives_steps && unit < (uint32_t)op->n_units; unit++) {
        sums[step * (uint32_t)op->n_units + unit] = state[unit];
        SK_FLUSH();
    }
}

SK_INLINE sk_totals sk_recurrent_sums(const sk_recurrent_op *op, sk_values x, sk_values start,
                                      sk_word *sums, int wide)
{
    const uint32_t n_steps = (uint32_t)op->n_steps, n_in = (uint32_t)op->n_in;
    const sk_word exponent = sk_exponent_of(x, n_steps * n_in) - op->input_offset;
    sk_word *const state = sk_start_state(op, start, sums);
    uint32_t turn;
    for (turn = 0; turn < n_steps; turn++) {
        const uint32_t step = sk_step_of_turn(op, turn);
        sk_step(op, sk_from(x, step * n_in), exponent, state, wide);
        sk_keep_step(op, step, state, sums);
    }
    return sk_totals_of(sums, (uint32_t)op->n_out, 0);
}

SK_INLINE void sk_recurrent(const sk_recurrent_op *op, const sk_word *x, const sk_word *start,
                            sk_word *y, int wide)
{
    const sk_totals totals = sk_recurrent_sums(op, sk_words(x), sk_words(start), y, wide);
    sk_rescale(y, (uint32_t)op->n_out, totals, op->bits, op->least, y);
}

/* With the words that it works in. */
SK_INLINE uint32_t sk_recurrent_size(const sk_recurrent_op *op, uint32_t n_in, uint32_t n_start)
{
    const uint32_t n_units = (uint32_t)op->n_units, n_rows = sk_n_gates(op) * n_units;
    const uint32_t n_sums = sk_state_start(op) + sk_state_size(op);
    const int32_t spare_bits = op->state_bits - op->copy_bits;
    if (sk_area((uint32_t)op->n_steps, (uint32_t)op->n_in) + 1u != n_in) return 0;
    if ((op->has_start && n_start != sk_state_size(op)) || (uint32_t)op->n_out > n_sums) return 0;
    if (!sk_has_shape(&op->input_weights, n_rows, (uint32_t)op->n_in)) return 0;
    if (!sk_has_shape(&op->state_weights, n_rows, n_units) || op->bias.count != n_rows) return 0;
    if (op->cell == SK_CELL_GRU && op->reset_bias.count != n_units) return 0;
    if (op->copy_bits > op->tanh_bits || op->tanh_bits > op->state_bits) return 0;
    if (op->gate_bits > op->state_bits || spare_bits < 1 || spare_bits > op->tanh_bits + 1)
        return 0;
    if (op->tanh.count < 2u || op->tanh.count > (uint32_t)SK_FIXED_LIMIT >> op->tanh_shift)
        return 0;
    return n_sums + 2u * n_units;
}

#endif
