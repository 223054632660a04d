/* Finds every place where an id is written. It follows the field tables through the town's JSON as that was before its
 * parts were merged, so it finds what each row and each part repeats, in whatever spelling. */
#ifndef TC_EDIT_MENTIONS_H
#define TC_EDIT_MENTIONS_H

#include "edit/request.h"

/* Its strings are the reading's. */
typedef struct TcMention {
  TcIdKind kind;
  const char *id;
  TcSourceOffset at; /* Of the value, key or cell that has it, perhaps among others. */
  bool is_definition;
  bool is_left_out;                /* It is in "without". */
  const char *npc_id, *routine_id; /* Whose record it is in; or NULL. */
} TcMention;

typedef TC_LIST(TcMention) TcMentions;

/* In order of offset. */
TcMentions tc_all_mentions(TcDraft *draft);
/* The mention that an edit or a query names by its `of` and `id`. */
TcMention tc_id_named_by(const TcEdit *edit);
/* Those among `all` that are of the same thing as `subject`. */
TcMentions tc_mentions_of(TcDraft *draft, const TcMentions *all, const TcMention *subject);
/* Among those, the one that defines it for `subject`; or NULL. */
const TcMention *tc_definition_among(const TcMentions *mentions, const TcMention *subject);

#endif
