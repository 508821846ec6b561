/* The model that runs: the built-in one, or an update in one of two slots of spare RAM. */
#ifndef MODELS_H
#define MODELS_H

#include "built_in.h"
#include "sk_protocol.h"
#include "sk_model.h"
#include "system.h"

static struct {
    uint32_t *slots[2], slot_words;
    uint32_t checksum, spare;
    uint32_t meaning; /* the host's checksum of what the outputs stand for */
    int32_t triggers, threshold, failures;
    int32_t *scratch; /* null while the built-in model runs */
    sk_model update;
} models;

/* Switches to the file in the spare slot, if it is the one meant and passes every check. */
static int commit_update(uint32_t n_words, uint32_t checksum, uint32_t meaning)
{
    uint32_t *const words = models.slots[models.spare];
    sk_model model;
    if (checksum == models.checksum && meaning == models.meaning && !models.failures)
        return DONE; /* a repeated request */
    if (n_words > models.slot_words) return TOO_LARGE;
    if (sk_open(&model, words, n_words) != SK_OPENED || model.checksum != checksum)
        return INVALID_MODEL;
    if (model.schema != MODEL_SCHEMA || model.n_columns != MODEL_COLUMNS) return OTHER_COLUMNS;
    if (model.output.n_out != MODEL_OUTPUTS) return OTHER_COLUMNS;
    if (sk_scratch_words(&model) > models.slot_words - n_words) return TOO_LARGE;
    if (!model.golden.status.count || sk_self_test(&model, (int32_t *)words + n_words))
        return FAILS_SELF_TEST;
    models.update = model;
    models.scratch = (int32_t *)words + n_words;
    models.checksum = last_update.checksum = checksum;
    models.meaning = last_update.meaning = meaning;
    models.triggers = model.triggers;
    models.threshold = model.threshold;
    models.failures = 0;
    last_update.slot = models.spare;
    last_update.n_words = n_words;
    models.spare ^= 1u;
    return DONE;
}

/* After a warm reset, the last update is checked as a new one would be. One that was sent to
 * another image is forgotten, since the model that was flashed is the newer. */
static void resume_update(void)
{
    if (last_update.image != IMAGE_ID) {
        last_update.image = IMAGE_ID;
        last_update.n_words = 0;
    }
    if (!last_update.n_words) return;
    models.spare = last_update.slot & 1u;
    commit_update(last_update.n_words, last_update.checksum, last_update.meaning);
}

static void start_models(void)
{
    models.slots[0] = system_spare_ram(&models.slot_words);
    models.slot_words /= 2;
    models.slots[1] = models.slots[0] + models.slot_words;
    models.checksum = MODEL_CHECKSUM;
    models.meaning = MODEL_MEANING;
    models.triggers = MODEL_TRIGGERS;
    models.threshold = MODEL_THRESHOLD;
    models.failures = ENTRY(BUNDLE_NAME, _self_test)();
    resume_update();
}

static inline int run_model(const float *x, float *y, int32_t *score)
{
    if (models.scratch) return sk_run(&models.update, x, y, score, models.scratch);
    return RUN_BUILT_IN(x, y, score);
}

/* Without a threshold, every score passes. */
static inline int passes_trigger(int32_t score)
{
    if (models.triggers < 0) return score <= models.threshold;
    return !models.triggers || score >= models.threshold;
}

#endif
