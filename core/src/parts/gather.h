/* Walks from a root file through all that it includes, and hands each part and table to the join: a file before its
 * includes, and those in order. Each is read once, however often it is named. */
#ifndef TC_PARTS_GATHER_H
#define TC_PARTS_GATHER_H

#include "parts/includes.h"

/* The root must be open. Gives the whole town as one object, or TC_JSON_ABSENT after reporting that there is none. */
TcJson tc_gather_town(TcTownFiles *files);
/* Only follows the includes, so that `finder` learns what they name. Gives the files that were reached, the root first.
 */
TcFoundFiles tc_trace_includes(TcFinder *finder);

#endif
