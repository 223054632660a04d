/* The edits that a call asks for, as they are read. One record has the fields of every kind. */
#ifndef TC_EDIT_REQUEST_H
#define TC_EDIT_REQUEST_H

#include "edit/draft.h"

typedef enum TcEditKind {
  TC_SET_BLOCK,
  TC_COPY_BLOCK,
  TC_SPLIT_BLOCK,
  TC_REMOVE_BLOCK,
  TC_ADD_BLOCK,
  TC_ADD_NPC,
  TC_ADD_PLACE,
  TC_ADD_ROUTE,
  TC_MOVE_PLACE,
  TC_RENAME
} TcEditKind;

typedef enum TcIdKind {
  TC_ID_NPC,
  TC_ID_PLACE,
  TC_ID_ROUTINE,
  TC_ID_BLOCK,
  TC_ID_VARIANT,
  TC_ID_FLAG,
  TC_ID_VARIABLE,
  TC_ID_ACTIVITY,
  TC_ID_WEATHER_TYPE,
  TC_ID_OWN_PLACE
} TcIdKind;
extern const TcEnum tc_id_kinds;

typedef enum TcEditScope { TC_FOR_NPC, TC_FOR_ROUTINE } TcEditScope;
extern const TcEnum tc_edit_scopes;
enum { TC_MAX_EDITS = 2000 };

/* An int that was not given is TC_UNSET, and an enum TC_NONE. Its symbols are its own, and not a contract's. */
typedef struct TcEdit {
  TcRecord record;
  int kind; /* TcEditKind */
  TcName npc_id, variant_id, block_id, routine_id, location_id;
  int scope;   /* TcEditScope */
  int only_on; /* A weekday. */
  int start, end, split_at, priority, arrive_by, teleports, ignores_weather, is_absent;
  TcName activity;
  TcSet days;
  const char *name;
  TcNamedIds places;
  TcName copy_of, owner, area, from, to, id;
  int binding_type, indoor, minutes, one_way;
  TcPoint position;
  int id_kind; /* TcIdKind */
  /* For a query, which is an id or else this position. */
  const char *file, *sheet;
  int line, column;

  bool has_days; /* If it has and `days` is absent, that is every day. */
} TcEdit;

typedef TC_LIST(TcEdit) TcEdits;

/* These two return false after reporting a fault. */
bool tc_read_edits(TcDraft *draft, TcInput input, TcEdits *edits);
bool tc_read_id_query(TcDraft *draft, TcInput input, TcEdit *query);

/* The reading's symbol with this text, or NULL. */
static inline const TcSymbol *tc_draft_symbol(const TcDraft *draft, const char *text) {
  return text ? tc_find_symbol(&draft->contract->symbols, text, (int)strlen(text)) : NULL;
}
/* These two return NULL after refusing an id that names nothing. */
const TcNpc *tc_edited_npc(TcDraft *draft, const char *id);
const TcRoutine *tc_edited_routine(TcDraft *draft, const char *id);
/* The routine that an NPC follows, or NULL. */
const TcRoutine *tc_routine_of(const TcContract *contract, const TcNpc *npc);
/* For one of an NPC's variants. `routine` may be NULL. */
bool tc_is_routines_variant(const TcRoutine *routine, const TcVariant *variant);

#endif
