/* What the tests of src/story/ share: a small library of their own, and short ways to build. */
#ifndef TESTS_STORY_FIXTURE_H
#define TESTS_STORY_FIXTURE_H

#include "unit.h"

#include "compiler/compile.h"

/* Two lines that make a sound story, so that what follows begins on line 3. */
#define OPENING "story: {title: T, start: hall}\nrooms: {hall: {}}\n"

/* The small library, and one file of a story. More can be added. */
struct source_files fixture_files(const char *path, const char *text);
void fixture_add(struct source_files *files, const char *path, const char *text);

/* All the diagnostics, each ended by a line feed. */
const char *fixture_told(const struct diagnostics *diagnostics);
const char *fixture_faults_in(const struct source_files *files);

/* These fail the test on any error or warning. */
struct package fixture_build_files(const struct source_files *files);
struct package fixture_build(const char *yaml);

/* Fails the test unless the files have exactly one error, at "file:line:column", which says this.
 */
void fixture_expect(const struct source_files *files, const char *place, const char *words);

/* Bodies, with ' for " so that tests are easy to read; or "(none)". */
const char *fixture_row(const struct package *package, const char *section, const char *key);
const char *fixture_thing(const struct package *package, const char *id);

/* All the definitions and rows, as one text to compare. */
const char *fixture_dump(const struct package *package);

#endif
