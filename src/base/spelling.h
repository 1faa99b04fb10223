/* The edit distance between two words, for "did you mean" and for correcting typos. */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

/* The fewest insertions, deletions, changes and swaps of neighbours that turn one word into the
 * other; or `most` + 1 if that is more than `most`. */
int spelling_distance(const char *a, const char *b, int most);

/* A search for the nearest word: start it, offer every candidate, read `best`. */
struct nearest {
    const char *word;
    const char *best; /* null until something is close enough to be worth suggesting */
    int distance;
};

struct nearest nearest_start(const char *word);
void nearest_offer(struct nearest *nearest, const char *candidate);

#endif
