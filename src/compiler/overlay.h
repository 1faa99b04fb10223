/* Laying a story over the library: which of its entries hide, which extend, and under what keys. */
#ifndef COMPILER_OVERLAY_H
#define COMPILER_OVERLAY_H

#include "compiler/draft.h"
#include "compiler/layer.h"

/* Fills in all of the draft's names but its messages. The layers' entries are altered. */
void overlay_layers(struct draft *draft, struct layer *library, struct layer *story);

#endif
