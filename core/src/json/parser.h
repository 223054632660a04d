/* cJSON's parser, run on text that the scanner has vouched for. Private to this folder. */
#ifndef TC_JSON_PARSER_H
#define TC_JSON_PARSER_H

#include "json/document.h"

#include <cjson_prefix.h>

#include <cJSON.h>

/* Where in its source the byte at an offset of the plain text is. */
TcSourceOffset tc_place_in_source(const TcPlainText *text, int offset);

/* Parses the value after any space and commas at `*offset`, and moves past it. Each node has its place in `valueint`,
 * which is otherwise of no use because it saturates. */
const cJSON *tc_parse_tree(TcArena *arena, const TcPlainText *text, int *offset);

#endif
