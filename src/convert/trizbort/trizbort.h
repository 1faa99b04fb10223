/* Imports maps drawn in Trizbort. docs/writing/importing.md says what becomes of each part. */
#ifndef CONVERT_TRIZBORT_TRIZBORT_H
#define CONVERT_TRIZBORT_TRIZBORT_H

#include "convert/import.h"

extern const struct import_format trizbort_format;

#endif
