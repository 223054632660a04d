/* Reports an id that names nothing, with the nearest one that does, and an id that is given to two things. */
#ifndef TC_CONTRACT_REFERENCES_H
#define TC_CONTRACT_REFERENCES_H

#include "contract/reader.h"

/* Reports each of `count` ids, which lie `stride` bytes apart, that repeats an earlier one. `noun` is as in "block". */
void tc_check_unique_ids(TcReader *reader, const TcName *first_id, int count, size_t stride, const char *noun);
/* The same for a list of records that have an `id`. */
#define TC_CHECK_UNIQUE_IDS(reader, list, noun)                                                                        \
  tc_check_unique_ids(reader, (list).count ? &(list).items[0].id : NULL, (list).count, sizeof *(list).items, noun)

/* The NPC with this name, or NULL after reporting that there is none. An absent name gives NULL and no issue. */
const TcNpc *tc_resolve_npc(TcIssues *issues, const TcContract *contract, TcName name);
/* Whether the name is a location's, or also a waypoint's. Reports it if not, unless it is absent. */
bool tc_resolve_place(TcReader *reader, TcName name, bool or_waypoint);
/* Adds the nearest id of a location, or also of a waypoint, to an issue about `id`. */
void tc_suggest_place(TcIssues *issues, TcIssue *issue, const TcContract *contract, const TcSymbol *id,
                      bool or_waypoint);

#endif
