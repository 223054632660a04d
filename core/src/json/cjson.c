/* Compiles cJSON's published source, which the build fetches. */
#include "base/decimal.h"
#include "json/cjson_prefix.h"

#include <stdlib.h>

/* The C library's strtod follows the game's locale, so that 0.5 may not read at all. Ours gives the same double
 * everywhere, and the same as a number written as text gets. */
#define strtod tc_parse_decimal

/* A game that builds a cJSON of its own may define this for every file. */
#undef ENABLE_LOCALES

#include <cJSON.c> /* NOLINT(bugprone-suspicious-include) */
