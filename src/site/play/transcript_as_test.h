/* A play as a transcript test. */
#ifndef SITE_PLAY_TRANSCRIPT_AS_TEST_H
#define SITE_PLAY_TRANSCRIPT_AS_TEST_H

#include "site/play/open_play.h"

enum { TEST_EXPORT_MOST_TURNS = 20 * 1000, TEST_EXPORT_MOST_BYTES = 16 << 20 };

/* The commands that lead from the opening to the turn, without those that were undone, each with
 * its reply as checks. Raises FAULT_INPUT if commands alone do not lead there.
 *
 * The visit has its play and its release, and is within a read. */
const char *transcript_as_test(struct visit *visit, int64_t turn);

#endif
