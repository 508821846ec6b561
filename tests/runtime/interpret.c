/* Reads .skm files from standard input, each after its length, into memory of just that size.
 * With an argument, runs the first on the rows that follow it. Without, says whether each opens,
 * and runs those that do on their golden rows. */
#include <stdio.h>
#include <stdlib.h>

#include "sk_model.h"

static void run_rows(const sk_model *model, int32_t *scratch)
{
    float *x = malloc(4 * (size_t)model->n_columns), *y = malloc(4 * (size_t)model->output.n_out);
    int32_t head[2];
    while (fread(x, 4, (size_t)model->n_columns, stdin)) {
        head[0] = sk_run(model, x, y, head + 1, scratch);
        fwrite(head, 4, 2, stdout);
        fwrite(y, 4, (size_t)model->output.n_out, stdout);
    }
    free(x);
    free(y);
}

int main(int argc, char **argv)
{
    uint32_t n_bytes;
    (void)argv;
    while (fread(&n_bytes, 4, 1, stdin)) {
        uint32_t *words = malloc(n_bytes);
        sk_model model;
        const int verdict =
            fread(words, 1, n_bytes, stdin) == n_bytes ? sk_open(&model, words, n_bytes / 4) : -1;
        int32_t *scratch = verdict ? NULL : malloc(4 * (size_t)sk_scratch_words(&model));
        if (argc > 1) run_rows(&model, scratch);
        else printf("%d %d\n", verdict, verdict ? 0 : sk_self_test(&model, scratch));
        free(scratch);
        free(words);
    }
    return 0;
}
