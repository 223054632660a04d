/* Calls cJSON, with an arena for its memory, on text that the scanner has checked. Private to this folder. */
#ifndef TC_JSON_PARSER_H
#define TC_JSON_PARSER_H

#include "json/cjson_prefix.h"
#include "json/scanner.h"

#include <cJSON.h>

/* Parses the value at a position, which may be before some space or a comma, and moves the position past it. */
const cJSON *tc_parse_value(TcArena *arena, const TcScan *scan, TcScanPosition *position);

/* cJSON has no member for a node's position, so that takes the place of `valueint`, a rounded copy of its number. */
static inline TcSourceOffset tc_node_offset(const cJSON *node) { return (TcSourceOffset)node->valueint; }

/* The value of the strict JSON string with which `json` starts. */
const char *tc_parse_string(TcArena *arena, const char *json, int length);

#endif
