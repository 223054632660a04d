#include "edit/block_edits.h"

#include "contract/calendar.h"
#include "contract/schedule_records.h"
#include "edit/block_ids.h"
#include "edit/house_style.h"
#include "edit/lists.h"
#include "edit/own_schedule.h"
#include "edit/write_fields.h"
#include "rules/conditions.h"

/* One edit as it is carried out. */
typedef struct {
  TcDraft *draft;
  TcBlockLists *lists;
  const TcEdit *edit;
  const TcBookmark *named; /* The block that it names, which an earlier edit may since have given another id. */
  TcBlockList *list;
  int shift;             /* By which the NPC's times are later than the list's. */
  TcWantedBlock *wanted; /* The block in hand, and at the end the one that it changed or made. */
} Step;

static TcBlockList npcs_list(const TcEdit *edit) {
  return (TcBlockList){.npc_id = edit->npc_id.symbol->text, .variant_id = tc_text_of(edit->variant_id.symbol)};
}

/* Among the NPC's, with its routine's; or NULL. */
static const TcBlock *named_block(const Step *step) {
  TcBlockList ids = npcs_list(step->edit);
  const TcSymbol *npc_id = tc_draft_symbol(step->draft, ids.npc_id);
  const TcBlocks *blocks = npc_id && npc_id->npc != TC_NONE ? tc_blocks_of(step->draft, &ids) : NULL;
  const TcBlock *marked = step->named ? tc_block_written_at(blocks, tc_bookmarked(step->named)) : NULL;
  const TcSymbol *id = tc_draft_symbol(step->draft, tc_text_of(step->edit->block_id.symbol));
  for (int i = 0; blocks && id && !marked && i < blocks->count; i++)
    if (blocks->items[i].id.symbol == id) return &blocks->items[i];
  return marked;
}

static const TcBlock *block_in_hand(const Step *step) {
  return tc_block_written_at(tc_blocks_of(step->draft, step->list), tc_bookmarked(step->wanted->bookmark));
}

/* Settles which list the edit is for. For one NPC, a routine's variant first becomes its own. */
static bool choose_list(Step *step) {
  TcDraft *draft = step->draft;
  const TcEdit *edit = step->edit;
  TcBlockList ids = npcs_list(edit);
  const TcNpc *npc = tc_edited_npc(draft, ids.npc_id);
  if (!npc) return false;
  const TcVariant *variant = ids.variant_id ? tc_find_variant(npc, tc_draft_symbol(draft, ids.variant_id)) : NULL;
  if (ids.variant_id && (!variant || !variant->id.symbol))
    return TC_REFUSE(draft, TC_UNKNOWN_REFERENCE, "%s has no variant %s.", TC_QUOTE(ids.npc_id),
                     TC_QUOTE(ids.variant_id));
  const TcBlock *block = edit->kind == TC_ADD_BLOCK ? NULL : named_block(step);
  if (!block && edit->kind != TC_ADD_BLOCK)
    return TC_REFUSE(draft, TC_UNKNOWN_REFERENCE, "%s has no block %s%s.", TC_QUOTE(ids.npc_id),
                     TC_QUOTE_ID(edit->block_id.symbol), variant ? " in that variant" : "");
  const TcRoutine *routine = tc_routine_of(draft->contract, npc);
  bool is_shared = variant ? tc_is_routines_variant(routine, variant) : routine && (!block || block->is_from_routine);
  if (is_shared && edit->scope == TC_FOR_ROUTINE) {
    ids = (TcBlockList){.routine_id = routine->id.symbol->text, .variant_id = ids.variant_id};
    step->shift = npc->schedule.shift;
  } else if (is_shared && variant && !tc_override_variant(draft, npc, variant)) {
    return false;
  }
  int known = step->lists->count;
  step->list = tc_block_list_for(draft, step->lists, ids);
  if (step->lists->count > known) tc_keep_shared_ids(draft, step->list);
  return true;
}

/* Takes in hand the block that has just been written. */
static bool take_new_block(Step *step, TcWantedBlock wanted) {
  step->wanted = tc_adopt_blocks(step->draft, step->list);
  if (!step->wanted) return TC_REFUSE(step->draft, TC_NOT_EDITABLE, "The town's files have no room for this block.");
  wanted.bookmark = step->wanted->bookmark;
  wanted.edit_at = step->edit->record.at;
  *step->wanted = wanted;
  return true;
}

/* Takes in hand the block that the edit names. For one NPC, a routine's block first becomes its own. */
static bool take_named_block(Step *step) {
  TcDraft *draft = step->draft;
  const TcBlock *block = named_block(step);
  if (!block) return TC_REFUSE(draft, TC_NOT_EDITABLE, "The variant could not be made this NPC's own.");
  if (!tc_is_written_in(step->list, block)) {
    TcWantedBlock wanted = tc_block_as_it_is(draft, block);
    wanted.id = tc_keep_text(draft, tc_text_of(block->id.symbol));
    wanted.needs_end |= step->edit->start == TC_UNSET;
    return tc_override_block(draft, step->list, block) && take_new_block(step, wanted);
  }
  TcWritten written;
  if (!tc_open_written(&written, draft, &tc_block_type, block->record.at)) return false;
  step->wanted = tc_wanted_at(step->list, block->record.at);
  if (!step->wanted || !block_in_hand(step))
    return TC_REFUSE(draft, TC_DUPLICATE_ID, "Another block in this list has the id %s. Give each its own.",
                     TC_QUOTE_ID(block->id.symbol));
  step->wanted->edit_at = step->edit->record.at;
  return true;
}

/* Takes in hand a copy of the block in hand. `suffix`, which may be NULL, tells its id from that one's. */
static bool copy_block(Step *step, const char *suffix) {
  TcDraft *draft = step->draft;
  const TcBlock *block = block_in_hand(step);
  const char *stem = tc_text_of(block->id.symbol);
  if (suffix) stem = tc_arena_format(draft->arena, "%s-%s", stem, tc_word_like(draft->arena, suffix, "lower"));
  const char *id = tc_unused_block_id(draft, step->list, stem ? stem : "block");
  TcWantedBlock wanted = *step->wanted;
  wanted.id = tc_would_copy_be_mistaken(draft, step->list, block) ? id : NULL;
  TcWritten written;
  return tc_open_written(&written, draft, &tc_block_type, block->record.at) && tc_copy_written(&written, id) &&
         take_new_block(step, wanted);
}

/* The weekdays on which the `when` of the block in hand may hold. */
static uint64_t days_of_condition(const Step *step) {
  const TcWhen *when = block_in_hand(step)->when;
  uint64_t days = 0;
  for (int day = 0; day < step->draft->contract->calendar.weekday_count; day++)
    if (!when || tc_may_hold_on(when, day)) days |= UINT64_C(1) << day;
  return days;
}

/* Leaves the block in hand its other days, and takes in hand a copy for this one. */
static bool narrow_to_weekday(Step *step, bool needs_copy) {
  TcWantedBlock *original = step->wanted;
  const char *weekday = tc_keep_text(step->draft, step->draft->contract->calendar.weekdays[step->edit->only_on]);
  uint64_t day = UINT64_C(1) << step->edit->only_on;
  if (!(original->days & day))
    return TC_REFUSE(step->draft, TC_INVALID_VALUE, "The block does not start on %s.", weekday);
  if (!(original->days & ~day & days_of_condition(step))) return true;
  tc_keep_ends(step->list);
  original->days &= ~day;
  step->wanted = NULL;
  if (!needs_copy) return true;
  step->wanted = original;
  if (!copy_block(step, weekday)) return false;
  step->wanted->days = day;
  return true;
}

/* Where a start that the edit gives is in the list's own time. After midnight is still "Friday night" for a block that
 * is not on every day. */
static int start_in_list(const Step *step, int start, bool belongs_to_day) {
  start -= step->shift;
  int clock = tc_clock_at(&step->draft->contract->calendar, start);
  bool counts_on = belongs_to_day && !step->shift && start >= TC_DAY && clock < 2 * TC_DAY;
  return counts_on ? start : tc_floor_mod(start, TC_DAY);
}

static bool belongs_to_day(const Step *step, const TcWantedBlock *wanted) {
  const TcBlock *block = wanted->bookmark ? block_in_hand(step) : NULL;
  /* In a list with no ends, the starts go round one clock. */
  if (block && block->lacks_end && !wanted->needs_end) return false;
  return step->list->variant_id || wanted->days != tc_every_day(step->draft->contract) || (block && block->when);
}

static bool set_window(Step *step, TcWantedBlock *wanted) {
  const TcEdit *edit = step->edit;
  TcWindow old = wanted->window;
  if (edit->start == TC_UNSET && edit->end == TC_UNSET) return true;
  if (old.end == old.start && (edit->start == TC_UNSET || edit->end == TC_UNSET))
    return TC_REFUSE(step->draft, TC_MISSING_FIELD,
                     "The block's times are faulty, so it needs both a start and an end.");
  int start = edit->start == TC_UNSET ? old.start : start_in_list(step, edit->start, belongs_to_day(step, wanted));
  int length = tc_floor_mod((edit->end == TC_UNSET ? old.end : edit->end - step->shift) - start, TC_DAY);
  bool is_whole_day =
      edit->start != TC_UNSET && edit->end != TC_UNSET ? edit->end != edit->start : old.end - old.start == TC_DAY;
  if (!length && !is_whole_day) return TC_REFUSE(step->draft, TC_INVALID_VALUE, "A block cannot end when it starts.");
  if (!length) length = TC_DAY;
  if (start + length > 2 * TC_DAY) start -= TC_DAY;
  wanted->window = (TcWindow){.start = start, .end = start + length};
  wanted->needs_end |= edit->end != TC_UNSET;
  return true;
}

static void set_switch(bool *target, int value) {
  if (value != TC_UNSET) *target = value;
}

static bool set_fields(Step *step, TcWantedBlock *wanted) {
  const TcEdit *edit = step->edit;
  const TcContract *contract = step->draft->contract;
  const char *activity = tc_text_of(edit->activity.symbol);
  if (activity && !contract->infers && tc_map_get(&contract->activity_by_word, tc_word_key(activity)) == TC_NONE)
    return TC_REFUSE(step->draft, TC_UNKNOWN_REFERENCE, "There is no activity %s.", TC_QUOTE(activity));
  if (activity) wanted->activity = activity;
  if (edit->location_id.symbol) {
    wanted->location = edit->location_id.symbol->text;
    wanted->has_one_place = true;
  }
  if (edit->has_days && edit->only_on == TC_NONE) {
    wanted->days = edit->days.at ? edit->days.members : tc_every_day(contract);
    tc_keep_ends(step->list);
  }
  if (edit->priority != TC_UNSET) wanted->priority = edit->priority;
  set_switch(&wanted->arrive_by, edit->arrive_by);
  set_switch(&wanted->teleports, edit->teleports);
  set_switch(&wanted->ignores_weather, edit->ignores_weather);
  set_switch(&wanted->is_absent, edit->is_absent);
  return set_window(step, wanted);
}

static const char *id_from_start(const Step *step, const TcWantedBlock *wanted) {
  int clock = tc_clock_at(&step->draft->contract->calendar, wanted->window.start);
  return tc_arena_format(step->draft->arena, "%s",
                         TC_LONG_CLOCK(wanted->window.start < TC_DAY ? clock % TC_DAY : clock));
}

/* A block that is known by its start gets an id where another start would change what that means elsewhere. */
static void keep_identity(Step *step, bool is_new) {
  TcDraft *draft = step->draft;
  const TcBlock *block = block_in_hand(step);
  TcWantedBlock *wanted = step->wanted;
  if (!block || !block->id.symbol || !tc_is_named_by_start(block) || wanted->id) return;
  if (!is_new && wanted->window.start == block->window.start) return;
  const char *next = id_from_start(step, wanted);
  bool is_taken = tc_is_block_id_shared(draft, step->list, next);
  if (is_new && is_taken) wanted->id = tc_unused_block_id(draft, step->list, next);
  /* A scenario may pin a random pick by it. */
  if (!is_new && (is_taken || block->pick == TC_RANDOM)) wanted->id = tc_keep_text(draft, block->id.symbol->text);
}

static bool split_block(Step *step) {
  TcWantedBlock *first = step->wanted;
  TcWindow whole = first->window;
  int at = whole.start + tc_floor_mod(step->edit->split_at - step->shift - whole.start, TC_DAY);
  if (at == whole.start || at >= whole.end)
    return TC_REFUSE(step->draft, TC_INVALID_VALUE, "A block can be split only between its start and its end.");
  if (!copy_block(step, NULL)) return false;
  tc_keep_ends(step->list);
  first->window.end = at;
  TcWantedBlock *second = step->wanted;
  second->window.start = start_in_list(step, at + step->shift, belongs_to_day(step, second));
  second->window.end = second->window.start + whole.end - at;
  return true;
}

/* Whether the blocks near those of the list have ids, or there are none to go by. */
static bool needs_id(const Step *step) {
  bool has_block = false;
  const TcBlocks *blocks = tc_blocks_of(step->draft, step->list);
  TC_EACH (const TcBlock, block, *blocks) {
    if (tc_is_written_in(step->list, block) && !tc_is_named_by_start(block)) return true;
    has_block = true;
  }
  TC_EACH (const TcNpc, npc, step->draft->contract->npcs) {
    if (!has_block && npc->schedule.blocks.count) return !tc_is_named_by_start(npc->schedule.blocks.items);
  }
  return !has_block || (step->list->npc_id && blocks->items->is_from_routine);
}

static bool add_block(Step *step) {
  TcDraft *draft = step->draft;
  int only_on = step->edit->only_on;
  TcWantedBlock wanted = {.days = only_on == TC_NONE ? tc_every_day(draft->contract) : UINT64_C(1) << only_on};
  if (!set_fields(step, &wanted)) return false;
  tc_keep_ends(step->list);
  TcArena *arena = draft->arena;
  TcJson record = tc_new_object(arena, 0);
  const char *start = id_from_start(step, &wanted);
  if (needs_id(step) || tc_is_block_id_shared(draft, step->list, start)) {
    const char *id = tc_unused_block_id(draft, step->list, tc_word_like(arena, wanted.activity, "a-b"));
    tc_json_add(arena, &record, "blockId", tc_new_string(id, 0));
  }
  int end = tc_clock_at(&draft->contract->calendar, wanted.window.end);
  tc_json_add(arena, &record, "start", tc_new_string(start, 0));
  tc_json_add(arena, &record, "end",
              tc_new_string(tc_arena_format(arena, "%s", TC_LONG_CLOCK(end > 2 * TC_DAY ? end - TC_DAY : end)), 0));
  tc_json_add(arena, &record, "activity", tc_new_string(wanted.activity, 0));
  tc_json_add(arena, &record, "locationId", tc_new_string(wanted.location, 0));
  return tc_add_to_blocks(draft, step->list, &record, wanted.window.start) && take_new_block(step, wanted);
}

/* Nobody can leave out a block that the routine no longer has. */
static bool forget_left_out(Step *step, const char *id) {
  TcDraft *draft = step->draft;
  for (int i = 0; i < draft->contract->npcs.count; i++) {
    const TcNpc *npc = &draft->contract->npcs.items[i];
    bool follows = npc->schedule.routine_id.symbol == tc_draft_symbol(draft, step->list->routine_id);
    if (follows && !tc_set_left_out(draft, npc, id, false)) return false;
  }
  return true;
}

/* The block that takes over what only this one's row says. */
static TcSourceOffset heir_of(const Step *step, const TcBlock *block) {
  TcSourceOffset heir = 0;
  const TcBlocks *blocks = tc_blocks_of(step->draft, step->list);
  TC_EACH (const TcBlock, other, *blocks) {
    if (other != block && tc_is_written_in(step->list, other) && heir < block->record.at) heir = other->record.at;
  }
  return heir;
}

static bool remove_block(Step *step) {
  TcDraft *draft = step->draft;
  const TcBlock *block = step->wanted ? block_in_hand(step) : named_block(step);
  const char *id = tc_keep_text(draft, tc_text_of(block->id.symbol));
  TcWritten written;
  if (step->wanted && !(tc_open_written(&written, draft, &tc_block_type, block->record.at) &&
                        tc_remove_written(&written, heir_of(step, block))))
    return false;
  step->wanted = NULL;
  if (!id || !tc_is_block_id_shared(draft, step->list, id)) return true;
  if (step->list->routine_id) return forget_left_out(step, id);
  const TcNpc *npc = tc_edited_npc(draft, step->list->npc_id);
  if (tc_find_variant(npc, tc_draft_symbol(draft, id)))
    return TC_REFUSE(draft, TC_DUPLICATE_ID, "A variant has the id %s too, and would be left out with it.",
                     TC_QUOTE(id));
  return tc_set_left_out(draft, npc, id, true);
}

static bool take_step(Step *step) {
  const TcEdit *edit = step->edit;
  step->draft->edit_at = edit->record.at;
  if (!choose_list(step)) return false;
  if (edit->kind == TC_ADD_BLOCK) return add_block(step);
  bool is_removal = edit->kind == TC_REMOVE_BLOCK, is_for_one_day = edit->only_on != TC_NONE;
  const TcBlock *named = named_block(step);
  if (is_removal && !is_for_one_day && named && !tc_is_written_in(step->list, named)) return remove_block(step);
  if (!take_named_block(step)) return false;
  const TcWantedBlock *original = step->wanted;
  if (edit->kind == TC_COPY_BLOCK) {
    tc_keep_ends(step->list);
    if (!copy_block(step, NULL)) return false;
    if (is_for_one_day) step->wanted->days = UINT64_C(1) << edit->only_on;
  } else if (is_for_one_day && !narrow_to_weekday(step, !is_removal)) {
    return false;
  }
  if (is_removal) return !step->wanted || remove_block(step);
  if (edit->kind == TC_SPLIT_BLOCK && step->wanted != original) keep_identity(step, true);
  if (!(edit->kind == TC_SPLIT_BLOCK ? split_block(step) : set_fields(step, step->wanted))) return false;
  keep_identity(step, step->wanted != original);
  return true;
}

bool tc_edit_blocks(TcDraft *draft, const TcEdit *edits, int count, const char **block_ids) {
  TcBlockLists lists = {0};
  Step *steps = TC_NEW(&draft->call->arena, Step, count);
  for (int i = 0; i < count; i++) {
    steps[i] = (Step){.draft = draft, .lists = &lists, .edit = &edits[i]};
    const TcBlock *block = named_block(&steps[i]);
    if (block) steps[i].named = tc_bookmark(draft, block->record.at);
  }
  for (int i = 0; i < count; i++)
    if (!take_step(&steps[i])) return false;
  if (!tc_settle_blocks(draft, &lists)) return false;
  for (int i = 0; i < count; i++) {
    const TcBlock *block = steps[i].wanted ? block_in_hand(&steps[i]) : NULL;
    block_ids[i] = tc_keep_text(draft, tc_text_of(tc_block_id(block)));
  }
  return true;
}
