/* Exports a play as a test file for `lamplight test`. */
#ifndef SITE_PLAY_TRANSCRIPT_AS_TEST_H
#define SITE_PLAY_TRANSCRIPT_AS_TEST_H

#include "site/play/open_play.h"

enum {
    TEST_EXPORT_MOST_TURNS = 20 * 1000,
    TEST_EXPORT_MOST_BYTES = 16 << 20,
    TEST_EXPORT_MOST_READ = 128 << 20
};

/* The test has the commands that lead from the opening to `turn`, without those that were undone.
 * Each command is followed by the lines of its reply, as text to check for. Raises FAULT_INPUT for
 * a forked or upgraded play, whose state cannot be reached by its commands alone.
 *
 * Call it within a read, with the play's row and release filled in. */
const char *transcript_as_test(struct open_play *play, int64_t turn);

#endif
