#include "edit/block_list.h"

#include "contract/schedule_records.h"
#include "edit/write_fields.h"
#include "edit/write_times.h"

/* Changes that touch wait a round each. A block has about a dozen fields, and a week's days. */
enum { MOST_ROUNDS = 32 };

static bool is_same_text(const char *a, const char *b) { return a == b || (a && b && !strcmp(a, b)); }

const TcBlocks *tc_blocks_of(TcDraft *draft, const TcBlockList *list) {
  const TcNpc *npc = list->npc_id ? tc_edited_npc(draft, list->npc_id) : NULL;
  const TcRoutine *routine = list->npc_id ? NULL : tc_edited_routine(draft, list->routine_id);
  if (!npc && !routine) return NULL;
  if (!list->variant_id) return npc ? &npc->schedule.blocks : &routine->blocks;
  const TcVariants *variants = npc ? &npc->schedule.variants : &routine->variants;
  TC_EACH (const TcVariant, variant, *variants) {
    if (is_same_text(tc_text_of(variant->id.symbol), list->variant_id)) return &variant->blocks;
  }
  return NULL;
}

const TcBlock *tc_block_written_at(const TcBlocks *blocks, TcSourceOffset at) {
  for (int i = 0; blocks && at && i < blocks->count; i++)
    if (blocks->items[i].record.at == at) return &blocks->items[i];
  return NULL;
}

TcWantedBlock *tc_wanted_at(const TcBlockList *list, TcSourceOffset at) {
  for (int i = 0; i < list->wanted.count; i++)
    if (tc_bookmarked(list->wanted.items[i]->bookmark) == at) return list->wanted.items[i];
  return NULL;
}

static uint64_t days_of(const TcContract *contract, const TcBlock *block) {
  return block->days.at ? block->days.members : tc_every_day(contract);
}

TcWantedBlock tc_block_as_it_is(TcDraft *draft, const TcBlock *block) {
  const TcContract *contract = draft->contract;
  return (TcWantedBlock){.window = block->window,
                         .needs_end = !block->lacks_end,
                         .activity = block->activity.at
                                         ? tc_keep_text(draft, contract->activities.items[block->activity.index].name)
                                         : NULL,
                         .location = tc_keep_text(draft, tc_text_of(block->location_id.symbol)),
                         .days = days_of(contract, block),
                         .priority = block->priority,
                         .arrive_by = block->arrive_by,
                         .teleports = block->teleports,
                         .ignores_weather = block->ignores_weather,
                         .is_absent = block->is_absent};
}

TcWantedBlock *tc_adopt_blocks(TcDraft *draft, TcBlockList *list) {
  const TcBlocks *blocks = tc_blocks_of(draft, list);
  TcMap known = {.arena = draft->arena};
  for (int i = 0; i < list->wanted.count; i++) tc_map_add(&known, tc_bookmarked(list->wanted.items[i]->bookmark), 0);
  TcWantedBlock *last = NULL;
  for (int i = 0; blocks && i < blocks->count; i++) {
    const TcBlock *block = &blocks->items[i];
    if (!tc_is_written_in(list, block) || tc_map_get(&known, block->record.at) != TC_NONE) continue;
    TcWantedBlock wanted = tc_block_as_it_is(draft, block);
    wanted.bookmark = tc_bookmark(draft, block->record.at);
    if (!wanted.bookmark->file) continue;
    last = tc_copy(&draft->call->arena, &wanted, sizeof wanted);
    *TC_PUSH(&draft->call->arena, list->wanted) = last;
  }
  return last;
}

TcBlockList *tc_block_list_for(TcDraft *draft, TcBlockLists *lists, TcBlockList ids) {
  for (int i = 0; i < lists->count; i++) {
    TcBlockList *list = lists->items[i];
    if (is_same_text(list->npc_id, ids.npc_id) && is_same_text(list->routine_id, ids.routine_id) &&
        is_same_text(list->variant_id, ids.variant_id))
      return list;
  }
  TcBlockList *list = TC_NEW(&draft->call->arena, TcBlockList, 1);
  list->npc_id = tc_keep_text(draft, ids.npc_id);
  list->routine_id = tc_keep_text(draft, ids.routine_id);
  list->variant_id = tc_keep_text(draft, ids.variant_id);
  tc_adopt_blocks(draft, list);
  *TC_PUSH(&draft->call->arena, *lists) = list;
  return list;
}

void tc_keep_ends(TcBlockList *list) {
  for (int i = 0; i < list->wanted.count; i++) list->wanted.items[i]->needs_end = true;
}

/* ---- Settling ---- */

/* The fields in which a block is not as it is wanted. */
enum { ID = 1, START = 2, END = 4, ACTIVITY = 8, LOCATION = 16, DAYS = 32, PRIORITY = 64, SWITCHES = 128 };

static bool has_location(TcDraft *draft, const TcBlockList *list, const TcBlock *block, const char *id) {
  const TcSymbol *symbol = tc_draft_symbol(draft, id);
  const TcName *own =
      list->npc_id ? tc_find_own_place(draft->contract, tc_edited_npc(draft, list->npc_id), symbol) : NULL;
  return symbol && (block->location_id.symbol == symbol || (own && block->location_id.symbol == own->symbol));
}

static unsigned differences(TcDraft *draft, const TcBlockList *list, const TcWantedBlock *wanted,
                            const TcBlock *block) {
  const TcContract *contract = draft->contract;
  unsigned found = 0;
  if (wanted->window.end > wanted->window.start) {
    bool is_timed = block->window.end > block->window.start;
    int start = is_timed ? block->window.start : tc_day_minute(&contract->calendar, block->start.clock);
    if (!block->start.at || start != wanted->window.start) found |= START;
    bool is_other_end = found || block->window.end != wanted->window.end;
    if (block->lacks_end ? list->spells_out_ends : is_other_end) found |= END;
  }
  const char *activity = block->activity.at ? contract->activities.items[block->activity.index].name : "";
  if (wanted->id && !is_same_text(wanted->id, tc_text_of(block->id.symbol))) found |= ID;
  if (wanted->activity && tc_word_key(wanted->activity) != tc_word_key(activity)) found |= ACTIVITY;
  if (wanted->location && !has_location(draft, list, block, wanted->location)) found |= LOCATION;
  if (wanted->has_one_place && (block->location_ids.count || block->every_minutes != TC_UNSET || block->pick))
    found |= LOCATION;
  if (wanted->days != days_of(contract, block)) found |= DAYS;
  if (wanted->priority != block->priority) found |= PRIORITY;
  if (wanted->arrive_by != block->arrive_by || wanted->teleports != block->teleports ||
      wanted->ignores_weather != block->ignores_weather || wanted->is_absent != block->is_absent)
    found |= SWITCHES;
  return found;
}

static void write_times(const TcWritten *written, const TcWantedBlock *wanted, const TcBlock *block, unsigned fields) {
  int clock = block->start.clock;
  if (fields & START || tc_day_minute(&written->draft->contract->calendar, clock) != wanted->window.start) {
    /* An author who writes 25:00 for an hour after midnight gets the same. */
    bool counts_on = wanted->window.start >= TC_DAY || block->start.clock >= TC_DAY;
    clock = tc_clock_at(&written->draft->contract->calendar, wanted->window.start);
    if (!counts_on) clock %= TC_DAY;
    tc_write_time(written, "start", clock);
  }
  if (fields & END) tc_write_block_end(written, clock, wanted->window);
}

static void write_days(const TcWritten *written, uint64_t days) {
  const TcContract *contract = written->draft->contract;
  TcJson names = tc_new_array(written->draft->arena, 0);
  for (int day = 0; day < contract->calendar.weekday_count; day++)
    if (days >> day & 1)
      tc_json_add(written->draft->arena, &names, NULL, tc_new_string(contract->calendar.weekdays[day], 0));
  (days == tc_every_day(contract) ? tc_write_absent_value : tc_write_field)(written, "days", names);
}

static void write_switch(const TcWritten *written, const char *key, bool was, bool value) {
  if (value != was) (value ? tc_write_field : tc_write_absent_value)(written, key, tc_new_bool(value, 0));
}

static void write_location(const TcWritten *written, const TcWantedBlock *wanted, const TcBlock *block) {
  if (block->location_ids.count) tc_remove_field(written, "locationIds");
  if (wanted->has_one_place && block->every_minutes != TC_UNSET) tc_remove_field(written, "everyMinutes");
  if (wanted->has_one_place && block->pick) tc_remove_field(written, "pick");
  tc_write_field(written, "locationId", tc_new_string(wanted->location, 0));
}

static void write_differences(TcDraft *draft, const TcWantedBlock *wanted, const TcBlock *block, unsigned fields) {
  TcWritten written;
  if (!tc_open_written(&written, draft, &tc_block_type, block->record.at)) return;
  if (fields & ID) tc_write_field(&written, "blockId", tc_new_string(wanted->id, 0));
  if (fields & (START | END)) write_times(&written, wanted, block, fields);
  if (fields & ACTIVITY) tc_write_field(&written, "activity", tc_new_string(wanted->activity, 0));
  if (fields & LOCATION) write_location(&written, wanted, block);
  if (fields & DAYS) write_days(&written, wanted->days);
  if (fields & PRIORITY)
    (wanted->priority ? tc_write_field : tc_write_absent_value)(&written, "priority",
                                                                tc_new_number(wanted->priority, 0));
  write_switch(&written, "arriveBy", block->arrive_by, wanted->arrive_by);
  write_switch(&written, "teleport", block->teleports, wanted->teleports);
  write_switch(&written, "ignoreWeather", block->ignores_weather, wanted->ignores_weather);
  write_switch(&written, "absent", block->is_absent, wanted->is_absent);
}

/* Returns a block that is not yet as it is wanted, or NULL. */
static const TcBlock *write_round(TcDraft *draft, const TcBlockLists *lists, bool edited_only) {
  const TcBlock *unsettled = NULL;
  for (int i = 0; i < lists->count; i++) {
    const TcBlockList *list = lists->items[i];
    const TcBlocks *blocks = tc_blocks_of(draft, list);
    for (int j = 0; j < list->wanted.count; j++) {
      const TcWantedBlock *wanted = list->wanted.items[j];
      if (edited_only && !wanted->edit_at) continue;
      const TcBlock *block = tc_block_written_at(blocks, tc_bookmarked(wanted->bookmark));
      unsigned fields = block ? differences(draft, list, wanted, block) : 0;
      if (!fields) continue;
      write_differences(draft, wanted, block, fields);
      unsettled = block;
    }
  }
  return unsettled;
}

static bool converge(TcDraft *draft, const TcBlockLists *lists, bool edited_only) {
  for (int round = 0;; round++) {
    const TcBlock *unsettled = write_round(draft, lists, edited_only);
    if (!unsettled || tc_is_refused(draft)) return !tc_is_refused(draft);
    if (round == MOST_ROUNDS || !tc_reread(draft))
      return !tc_is_refused(draft) &&
             TC_REFUSE_AT(draft, unsettled->record.at,
                          "The way that this block is written cannot say that. Change it in its text.");
  }
}

/* A list has ends for all its blocks or for none. */
static void spell_out_ends_if_needed(TcDraft *draft, TcBlockList *list) {
  const TcBlocks *blocks = tc_blocks_of(draft, list);
  for (int i = 0; i < list->wanted.count; i++) {
    TcWantedBlock *wanted = list->wanted.items[i];
    const TcBlock *block = tc_block_written_at(blocks, tc_bookmarked(wanted->bookmark));
    if (!block || !block->lacks_end) continue;
    if (!wanted->needs_end) wanted->window = block->window;
    list->spells_out_ends |= wanted->window.end != block->window.end;
  }
}

bool tc_settle_blocks(TcDraft *draft, const TcBlockLists *lists) {
  /* The edited blocks come first, as the others may only seem to differ while those are on their way. */
  if (!converge(draft, lists, true)) return false;
  for (int i = 0; i < lists->count; i++) spell_out_ends_if_needed(draft, lists->items[i]);
  return converge(draft, lists, false);
}
