/* A fixture for tests of the compiler: a small library, and helpers that build a story with it. */
#ifndef TESTS_STORY_FIXTURE_H
#define TESTS_STORY_FIXTURE_H

#include "unit.h"

#include "compiler/compile.h"

/* A valid story in two lines, so that text appended to it begins on line 3. */
#define MINIMAL_STORY "story: {title: T, start: hall}\nrooms: {hall: {}}\n"

/* Returns the small library and one story file, to which story_fixture_add() adds more. */
struct source_files story_fixture_files(const char *path, const char *text);
void story_fixture_add(struct source_files *files, const char *path, const char *text);

/* Diagnostics as text, each ended by a line feed: those given, or those from building the files. */
const char *story_fixture_format(const struct diagnostics *diagnostics);
const char *story_fixture_diagnostics(const struct source_files *files);

/* These fail the test on any error or warning. */
struct package story_fixture_build_files(const struct source_files *files);
struct package story_fixture_build(const char *yaml);

/* Fails the test unless the files have exactly one error, which is at `place` ("file:line:column"),
 * contains `words`, and has a second line that suggests a fix. */
void story_fixture_expect_error(const struct source_files *files, const char *place,
                                const char *words);

/* The JSON of a built row or thing, or "(none)". It has ' for ", so that tests are easy to read. */
const char *story_fixture_row(const struct package *package, const char *section, const char *key);
const char *story_fixture_thing(const struct package *package, const char *id);

/* All the definitions and rows, as one text to compare. */
const char *story_fixture_dump(const struct package *package);

#endif
