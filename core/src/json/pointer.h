/* Follows a JSON Pointer (RFC 6901) into a value. */
#ifndef TC_JSON_POINTER_H
#define TC_JSON_POINTER_H

#include "json/document.h"

/* The value there, which is TC_JSON_ABSENT if there is none. */
TcJson tc_json_at_pointer(TcArena *scratch, const TcJson *root, const char *pointer);

#endif
