/* Detects the format of a file to be imported, and runs its importer. */
#ifndef CONVERT_DETECT_DETECT_AND_IMPORT_H
#define CONVERT_DETECT_DETECT_AND_IMPORT_H

#include "convert/import.h"

/* By the file's content, or failing that by the ending of its name. Null if neither tells. */
const struct import_format *formats_recognise(const struct import *import);

/* Fills in the import's files and omissions; or returns false, with its errors. */
bool formats_convert(struct import *import);

#endif
