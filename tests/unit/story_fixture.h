/* What the tests of src/story/ share: a small library of their own, and short ways to build. */
#ifndef TESTS_STORY_FIXTURE_H
#define TESTS_STORY_FIXTURE_H

#include "unit.h"

#include "compiler/compile.h"

/* Two lines that make a sound story, so that what follows begins on line 3. */
#define MINIMAL_STORY "story: {title: T, start: hall}\nrooms: {hall: {}}\n"

/* The small library, and one file of a story. More can be added. */
struct source_files story_fixture_files(const char *path, const char *text);
void story_fixture_add(struct source_files *files, const char *path, const char *text);

/* All the diagnostics, each ended by a line feed. */
const char *story_fixture_format(const struct diagnostics *diagnostics);
const char *story_fixture_diagnostics(const struct source_files *files);

/* These fail the test on any error or warning. */
struct package story_fixture_build_files(const struct source_files *files);
struct package story_fixture_build(const char *yaml);

/* Fails the test unless the files have exactly one error, at "file:line:column", which says this.
 */
void story_fixture_expect_error(const struct source_files *files, const char *place,
                                const char *words);

/* Bodies, with ' for " so that tests are easy to read; or "(none)". */
const char *story_fixture_row(const struct package *package, const char *section, const char *key);
const char *story_fixture_thing(const struct package *package, const char *id);

/* All the definitions and rows, as one text to compare. */
const char *story_fixture_dump(const struct package *package);

#endif
