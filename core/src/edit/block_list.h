/* A list of blocks that is being edited, and what each of its blocks is wanted to be.
 *
 * In the format one block's text can decide another's: a list may have no ends, and a block no place. So edits only say
 * what is wanted. tc_settle_blocks then writes what differs from that, and reads again, until nothing does. */
#ifndef TC_EDIT_BLOCK_LIST_H
#define TC_EDIT_BLOCK_LIST_H

#include "edit/request.h"

/* Its strings outlast a reading. */
typedef struct TcWantedBlock {
  TcBookmark *bookmark;
  TcSourceOffset edit_at;          /* The last edit of it, or 0. */
  TcWindow window;                 /* Empty while its times are faulty. */
  bool needs_end;                  /* Otherwise, in a list with no ends, it lasts until whatever starts next. */
  const char *id;                  /* NULL if the one that follows from its start will do. */
  const char *activity, *location; /* Or NULL. */
  bool has_one_place;              /* It is to lose its "locationIds". */
  uint64_t days;
  int priority;
  bool arrive_by, teleports, ignores_weather, is_absent;
} TcWantedBlock;

/* The blocks that are written in one place: a routine's, or an NPC's own. Its strings outlast a reading. */
typedef struct TcBlockList {
  const char *npc_id, *routine_id; /* It has one of the two. */
  const char *variant_id;          /* NULL for the base blocks. */
  TC_LIST(TcWantedBlock *) wanted;
  bool spells_out_ends;
} TcBlockList;

typedef TC_LIST(TcBlockList *) TcBlockLists;

/* The one among `lists` with these ids, which is added with its blocks as they are if it is new. */
TcBlockList *tc_block_list_for(TcDraft *draft, TcBlockLists *lists, TcBlockList ids);
/* As they are read now; or NULL. An NPC's have its routine's among them. */
const TcBlocks *tc_blocks_of(TcDraft *draft, const TcBlockList *list);
static inline bool tc_is_written_in(const TcBlockList *list, const TcBlock *block) {
  return list->routine_id || !block->is_from_routine;
}
/* These two give NULL if there is none. */
const TcBlock *tc_block_written_at(const TcBlocks *blocks, TcSourceOffset at);
TcWantedBlock *tc_wanted_at(const TcBlockList *list, TcSourceOffset at);
/* Adds the blocks that can be written and that it does not have yet, as they are. Returns the last of those, or NULL.
 */
TcWantedBlock *tc_adopt_blocks(TcDraft *draft, TcBlockList *list);
TcWantedBlock tc_block_as_it_is(TcDraft *draft, const TcBlock *block);
/* So that a new block, or other days, move no other block's end. */
void tc_keep_ends(TcBlockList *list);

static inline uint64_t tc_every_day(const TcContract *contract) {
  return UINT64_MAX >> (64 - contract->calendar.weekday_count);
}
/* A copy that outlasts the reading, or NULL for NULL. */
static inline const char *tc_keep_text(TcDraft *draft, const char *text) {
  return text ? tc_substring(&draft->call->arena, text, strlen(text)) : NULL;
}

/* Returns false after refusing. */
bool tc_settle_blocks(TcDraft *draft, const TcBlockLists *lists);

#endif
