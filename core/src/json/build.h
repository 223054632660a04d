/* Makes JSON values that were never JSON text, such as a table's rows or a list joined from several files. Each keeps
 * the offset of what it was made from, so the reader treats it as any other and its issues point to the real place.
 *
 * A value that is built here is a handle: its copies share their contents. */
#ifndef TC_JSON_BUILD_H
#define TC_JSON_BUILD_H

#include "json/document.h"

static inline TcJson tc_new_string(const char *text, TcSourceOffset at) {
  return (TcJson){.type = TC_JSON_STRING, .at = at, .string = text};
}
static inline TcJson tc_new_number(double value, TcSourceOffset at) {
  return (TcJson){.type = TC_JSON_NUMBER, .at = at, .number = value};
}
static inline TcJson tc_new_bool(bool value, TcSourceOffset at) {
  return (TcJson){.type = TC_JSON_BOOLEAN, .at = at, .number = value};
}
TcJson tc_new_array(TcArena *arena, TcSourceOffset at);
TcJson tc_new_object(TcArena *arena, TcSourceOffset at);
/* An object with one member, at that member's offset. */
TcJson tc_wrap(TcArena *arena, const char *key, TcJson value);
/* The list or object itself if it was built, and otherwise a built one with the same members. */
TcJson tc_editable(TcArena *arena, const TcJson *container);

/* Adds to a built object or, with a NULL key, to a built list. */
void tc_json_add(TcArena *arena, const TcJson *container, const char *key, TcJson value);
/* The same, where each dot in the key leads into an object, which is made if need be. */
void tc_json_add_at_path(TcArena *arena, const TcJson *object, const char *path, TcJson value);
/* A built container's member, to change in place. It is good until the next is added. */
TcJson *tc_json_slot(const TcJson *container, int index);

#endif
