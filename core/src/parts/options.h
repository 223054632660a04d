/* Checks the reading options of a file or an include, since a mistake in one would otherwise just do nothing. */
#ifndef TC_PARTS_OPTIONS_H
#define TC_PARTS_OPTIONS_H

#include "contract/reader.h"

/* `options` with `outer` behind it; or just `outer`, if `options` says nothing. Reports its faults. */
const TcReadingOptions *tc_chain_options(TcReader *reader, TcReadingOptions *options, const TcReadingOptions *outer);

#endif
