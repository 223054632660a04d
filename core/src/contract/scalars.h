/* Reads ids, tags, booleans, numbers and positions. Each `tc_read_` function returns false after reporting a fault, and
 * then leaves its target as it was. */
#ifndef TC_CONTRACT_SCALARS_H
#define TC_CONTRACT_SCALARS_H

#include "contract/reader.h"

/* The text without the spaces around it, and its length. */
const char *tc_trim(const char *text, int *length);
/* Null, or text with nothing but spaces. Such a value counts as absent. */
bool tc_is_blank(const TcJson *value);
/* The same for a field's value, where the game's own data may be any text. `field` may be NULL. */
static inline bool tc_is_unset(const TcField *field, const TcJson *value) {
  return field && field->kind == TC_KIND_DATA ? value->type == TC_JSON_NULL : tc_is_blank(value);
}
/* Whether the value is a number, or text that is one. Reports nothing. */
bool tc_to_number(const TcJson *value, double *number);
/* Text that lists several things, with `,`, `;` or `|` between them, as a list of those. */
TcJson tc_split_list(TcArena *arena, const TcJson *text);
/* Whether that would give anything but the text itself, and at least one item. */
bool tc_lists_several(const char *text);
/* The id that the value would be read as, in `arena`; or NULL. Reports nothing. */
const char *tc_id_text(const TcReader *reader, TcArena *arena, const TcJson *value);

bool tc_read_name(TcReader *reader, const TcField *field, const TcJson *value, TcName *name);
/* An object's member's key, as an id. */
bool tc_read_key(TcReader *reader, const TcField *field, const TcJson *member, TcName *name);
bool tc_check_object(TcReader *reader, const TcField *field, const TcJson *value);
bool tc_read_bool(TcReader *reader, const TcField *field, const TcJson *value, bool *target);
bool tc_read_number(TcReader *reader, const TcField *field, const TcJson *value, const TcRange *range, double *target);
bool tc_read_point(TcReader *reader, const TcField *field, const TcJson *value, TcPoint *point);

void tc_report_later_version(TcReader *reader, const TcJson *value, int latest_version);

#endif
