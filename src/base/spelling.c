/* Damerau-Levenshtein distance, in its optimal string alignment form, by dynamic programming. */
#include "base/spelling.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "base/limits.h"

int spelling_distance(const char *a, const char *b, int most)
{
    int rows = (int)strnlen(a, LIMIT_ID_BYTES + 1);
    int columns = (int)strnlen(b, LIMIT_ID_BYTES + 1);
    int cost[3][LIMIT_ID_BYTES + 1]; /* only the last three rows of the table are needed */

    if (rows > LIMIT_ID_BYTES || columns > LIMIT_ID_BYTES || abs(rows - columns) > most)
        return most + 1;
    for (int j = 0; j <= columns; j++)
        cost[0][j] = j;
    for (int i = 1; i <= rows; i++) {
        int *row = cost[i % 3];
        const int *above = cost[(i - 1) % 3];
        int lowest = row[0] = i;
        for (int j = 1; j <= columns; j++) {
            row[j] = MIN(MIN(above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = MIN(row[j], cost[(i - 2) % 3][j - 2] + 1);
            lowest = MIN(lowest, row[j]);
        }
        if (lowest > most)
            return most + 1;
    }
    return MIN(cost[rows % 3][columns], most + 1);
}

/* Allows one edit, and one more for every three letters, up to five. */
struct nearest nearest_start(const char *word)
{
    return (struct nearest){.word = word, .distance = (int)strnlen(word, 12) / 3 + 2};
}

void nearest_offer(struct nearest *nearest, const char *candidate)
{
    int distance = spelling_distance(nearest->word, candidate, nearest->distance - 1);

    if (distance < nearest->distance) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}
