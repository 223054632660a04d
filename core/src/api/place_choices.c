/* The places to which a block would bind, for an editor to offer. */
#include "analysis/validate.h"
#include "base/spelling.h"
#include "contract/read.h"
#include "contract/record.h"
#include "contract/references.h"
#include "edit/block_list.h"
#include "edit/request.h"
#include "rules/binding.h"
#include "rules/trip.h"

typedef struct {
  TcRecord record;
  TcName npc_id, variant_id, block_id, activity, from;
  int scope;
} Query;

#define RECORD Query
static const TcField query_fields[] = {
    TC_FIELD("npcId", npc_id, ID, .flags = TC_REQUIRED | TC_KEEPS_NONE | TC_INVALIDATES_RECORD),
    TC_FIELD("variantId", variant_id, ID, .flags = TC_KEEPS_NONE | TC_INVALIDATES_RECORD),
    TC_FIELD("blockId", block_id, ID, .flags = TC_KEEPS_NONE | TC_INVALIDATES_RECORD),
    TC_FIELD("activity", activity, ID, .flags = TC_KEEPS_NONE | TC_INVALIDATES_RECORD),
    TC_FIELD("from", from, ID, .flags = TC_KEEPS_NONE | TC_INVALIDATES_RECORD),
    TC_FIELD("scope", scope, ENUM, .choices = &tc_edit_scopes, .flags = TC_INVALIDATES_RECORD),
};
static const TcRecordType query_type = TC_RECORD_TYPE("a query", query_fields, NULL);
#undef RECORD

typedef struct {
  TcText *out;
  const TcContract *contract;
  const TcNpc *npc;
  TC_LIST(const TcNpc *) users; /* All for whom the block must bind. */
  TcBlock block;
  TcTraveller traveller;
  int from;
} Chooser;

static const TcBlock *find_block(const TcBlocks *blocks, const TcSymbol *id) {
  TC_EACH (const TcBlock, block, *blocks) {
    if (block->id.symbol == id) return block;
  }
  return NULL;
}

/* These two return false after reporting a name that the town does not have. */
static bool take_block(Chooser *chooser, TcIssues *issues, const Query *query) {
  const TcNpc *npc = chooser->npc;
  const TcVariant *variant = query->variant_id.symbol ? tc_find_variant(npc, query->variant_id.symbol) : NULL;
  if (query->variant_id.symbol && !variant) {
    tc_report(issues, TC_UNKNOWN_REFERENCE, query->variant_id.at, npc->id.symbol, "The NPC %s has no variant %s.",
              TC_QUOTE_ID(npc->id.symbol), TC_QUOTE_ID(query->variant_id.symbol));
    return false;
  }
  if (!query->block_id.symbol) return true;
  const TcBlock *block = find_block(variant ? &variant->blocks : &npc->schedule.blocks, query->block_id.symbol);
  if (block)
    chooser->block = *block;
  else
    tc_report(issues, TC_UNKNOWN_REFERENCE, query->block_id.at, npc->id.symbol, "The NPC %s has no block %s there.",
              TC_QUOTE_ID(npc->id.symbol), TC_QUOTE_ID(query->block_id.symbol));
  return block;
}

static bool take_activity(Chooser *chooser, TcIssues *issues, TcName activity) {
  if (!activity.symbol) return true;
  int index = tc_map_get(&chooser->contract->activity_by_word, tc_word_key(activity.symbol->text));
  /* With `infer`, writing it would declare it, and no location lists it yet. */
  chooser->block.activity = (TcActivityChoice){.index = index, .at = activity.at};
  if (index != TC_NONE || chooser->contract->infers) return true;
  tc_report(issues, TC_UNKNOWN_REFERENCE, activity.at, NULL, "There is no activity %s.", TC_QUOTE_ID(activity.symbol));
  return false;
}

static bool plays_routines_block(const TcNpc *npc, const TcBlock *original) {
  TC_EACH_BLOCK (block, npc) {
    if (block->record.at == original->record.at) return true;
  }
  return false;
}

static void take_followers(Chooser *chooser, TcArena *arena) {
  const TcSymbol *routine = chooser->npc->schedule.routine_id.symbol;
  TC_EACH (const TcNpc, other, chooser->contract->npcs) {
    if (other == chooser->npc || other->schedule.routine_id.symbol != routine) continue;
    if (!chooser->block.is_from_routine || plays_routines_block(other, &chooser->block))
      *TC_PUSH(arena, chooser->users) = other;
  }
}

static bool binds_for_all(const Chooser *chooser, const TcSymbol *id) {
  TcBlock block = chooser->block;
  TC_EACH (const TcNpc *const, user, chooser->users) {
    block.location = tc_find_location(chooser->contract, *user, id);
    if (!tc_is_bound(*user, &block)) return false;
  }
  return true;
}

/* `id` is a location's, or a name such as @home. */
static void put_choice(const Chooser *chooser, const TcSymbol *id) {
  if (!binds_for_all(chooser, id)) return;
  const TcSymbol *place = tc_find_location(chooser->contract, chooser->npc, id)->id.symbol;
  int minutes =
      chooser->from == TC_NONE ? TC_UNREACHABLE : tc_walk_minutes(&chooser->traveller, chooser->from, place->place);
  tc_open_object(chooser->out, NULL);
  tc_put_symbol(chooser->out, "locationId", place);
  tc_put_symbol(chooser->out, "ownName", place == id ? NULL : id);
  tc_put_optional_int(chooser->out, "minutes", minutes != TC_UNREACHABLE, minutes);
  tc_close_object(chooser->out);
}

static void put_own_name(const Chooser *chooser, TcReader *reader, TcMap *seen, const char *name) {
  const char *text = name[0] == '@' ? name : tc_arena_format(reader->arena, "@%s", name);
  const TcSymbol *id = tc_intern(reader->symbols, text, (int)strlen(text));
  bool is_real_id = tc_defined_place(chooser->contract, id) != TC_NONE;
  if (!is_real_id && tc_map_add(seen, tc_caseless_key(text), 0) == TC_NONE) put_choice(chooser, id);
}

static void put_own_names(const Chooser *chooser, TcReader *reader) {
  TcMap seen = {.arena = reader->arena};
  TC_EACH (const TcNamedId, entry, chooser->npc->places) put_own_name(chooser, reader, &seen, entry->key.symbol->text);
  put_own_name(chooser, reader, &seen, "home");
  put_own_name(chooser, reader, &seen, "workplace");
}

/* A follower's copy has the id in place of the name, and the routine keeps the name. */
static const TcSymbol *name_in_routine(const TcContract *contract, const TcBlock *copy) {
  const TcBlock *block = NULL;
  TC_EACH (const TcRoutine, routine, contract->routines) {
    if (!block) block = tc_block_written_at(&routine->blocks, copy->record.at);
    TC_EACH (const TcVariant, variant, routine->variants) {
      if (!block) block = tc_block_written_at(&variant->blocks, copy->record.at);
    }
  }
  return block && tc_is_own_place_name(block->location_id.symbol) ? block->location_id.symbol : NULL;
}

static void choose_places(TcCall *call, void *untyped) {
  const TcInput *inputs = untyped;
  TcIssues *issues = &call->issues;
  TcWorld *world = tc_load_world(&call->arena, call->scratch, issues, inputs[0], "contract");
  TcExtraDocument extra;
  if (!world || !tc_open_extra_document(&extra, &call->arena, issues, world->contract, inputs[1], "argument")) return;
  const TcContract *contract = world->contract;
  Query query = {0};
  tc_read_record(&extra.reader, &query_type, &extra.root, &query);
  const TcNpc *npc = query.record.is_invalid ? NULL : tc_resolve_npc(issues, contract, query.npc_id);
  if (!npc) return;
  Chooser chooser = {.out = &call->out,
                     .contract = contract,
                     .npc = npc,
                     .traveller = tc_on_open_roads(&world->router, npc),
                     .from = tc_defined_place(contract, query.from.symbol)};
  if (!take_block(&chooser, issues, &query) || !take_activity(&chooser, issues, query.activity)) return;
  *TC_PUSH(&call->arena, chooser.users) = npc;
  bool is_for_routine = query.scope == TC_FOR_ROUTINE && npc->schedule.routine_id.symbol;
  if (is_for_routine) take_followers(&chooser, &call->arena);

  tc_begin_result(call);
  tc_put_symbol(&call->out, "ownName", name_in_routine(contract, &chooser.block));
  tc_open_array(&call->out, "places");
  if (is_for_routine) put_own_names(&chooser, &extra.reader);
  TC_EACH (const TcPlace, place, contract->places) {
    if (place->location) put_choice(&chooser, place->id);
  }
  tc_close_array(&call->out);
}

TcResult tc_place_choices(const TcAllocator *allocator, TcInput contract, TcInput query) {
  static const TcOperation operation = TC_OPERATION(choose_places, ",\"ownName\":null,\"places\":[]");
  return tc_perform(allocator, &operation, (TcInput[]){contract, query});
}
