#include "parts/join.h"

#include "contract/contract_records.h"
#include "contract/npc_records.h"
#include "contract/read.h"
#include "contract/scalars.h"
#include "contract/schedule_records.h"
#include "contract/shapes.h"
#include "parts/names.h"

TcJoin tc_begin_join(TcReader *reader, TcArena *arena, TcSourceOffset at) {
  return (TcJoin){.reader = reader,
                  .arena = arena,
                  .contract = tc_new_object(arena, at),
                  .npcs = tc_new_cast(reader, arena, &tc_npc_type),
                  .routines = tc_new_cast(reader, arena, &tc_routine_type)};
}

void tc_join_list(TcJoin *join, const TcField *field, const TcJson *value) {
  TcJson items = tc_as_list(join->reader, join->arena, field, value);
  if (field->record_type == &tc_npc_type || field->record_type == &tc_routine_type) {
    TcCast *cast = field->record_type == &tc_npc_type ? &join->npcs : &join->routines;
    if (cast == &join->npcs && !join->npcs_at) join->npcs_at = value->at;
    TC_JSON_EACH (item, &items) tc_add_to_cast(cast, &item, value->at);
    return;
  }
  if (!tc_slot_for(&join->contract, field))
    tc_json_add(join->arena, &join->contract, field->key, tc_new_array(join->arena, value->at));
  const TcJson *list = tc_slot_for(&join->contract, field);
  TC_JSON_EACH (item, &items) tc_json_add(join->arena, list, NULL, item);
}

static void join_field(TcJoin *join, const TcField *field, const TcJson *value) {
  if (tc_is_blank(value)) return;
  if (field->flags & TC_IS_LIST) {
    tc_join_list(join, field, value);
    return;
  }
  const TcJson *earlier = tc_slot_for(&join->contract, field);
  /* The reader pairs an hour with its minute, and refuses a later format whatever else is given. */
  if (!earlier || field->kind == TC_KIND_TIME ||
      (field->kind == TC_KIND_VERSION && !tc_is_same_value(earlier, value))) {
    tc_json_add(join->arena, &join->contract, value->key, *value);
  } else if (field->kind != TC_KIND_NOTE && !tc_is_same_value(earlier, value)) {
    TcIssue *issue = tc_report(join->reader->issues, TC_DUPLICATE_KEY, tc_key_of(value->at), NULL,
                               "The town has a different \"%s\" already. Keep one of the two.", field->key);
    tc_relate(join->reader->issues, issue, tc_key_of(earlier->at), "The first is here.");
  }
}

bool tc_has_npcs(const TcJson *object) {
  return tc_has_field(object, &tc_contract_type, "npcs") || tc_has_field(object, &tc_contract_type, "schedule") ||
         tc_has_field(object, &tc_contract_type, "entity");
}

bool tc_is_contract_gone_wrong(const TcJson *object) {
  if (tc_guess_contract_key(object).best) return true;
  TC_JSON_EACH (member, object) {
    bool holds_a_day =
        tc_has_field(&member, &tc_schedule_type, "blocks") || tc_has_field(&member, &tc_schedule_type, "routineId");
    if (holds_a_day && !tc_is_note_key(member.key) && !tc_field_spelt(&tc_contract_type, member.key) &&
        tc_has_field(object, &tc_npc_type, "npcId"))
      return true;
  }
  return false;
}

typedef enum { MORE_OF_THE_CONTRACT, AN_NPC, A_SCHEDULE, A_REGISTRY } PartKind;

static bool has_request_field(const TcJson *part) {
  TC_JSON_EACH (member, part) {
    const TcField *field = tc_field_spelt(&tc_contract_type, member.key);
    if (field && tc_is_request_field(field) && !(field->flags & TC_OWN_ID)) return true;
  }
  return false;
}

static PartKind kind_of(const TcJson *part) {
  if (tc_has_field(part, &tc_contract_type, "npcs")) return MORE_OF_THE_CONTRACT;
  TcJson schedule = tc_member_for(part, tc_field_named(&tc_npc_type, "schedule"));
  if (schedule.type != TC_JSON_ABSENT && tc_same_word(schedule.key, "schedule")) return AN_NPC;
  if (schedule.type != TC_JSON_ABSENT) return A_SCHEDULE;
  if (tc_has_field(part, &tc_npc_type, "entity")) return AN_NPC;
  if (!tc_has_field(part, &tc_schedule_type, "npcId")) return MORE_OF_THE_CONTRACT;
  if (tc_has_field(part, &tc_schedule_type, "routineId") || tc_has_field(part, &tc_schedule_type, "variants"))
    return A_SCHEDULE;
  if (tc_has_field(part, &tc_registry_type, "locations")) return A_REGISTRY;
  return has_request_field(part) ? MORE_OF_THE_CONTRACT : AN_NPC;
}

/* The NPC that a part is about, as its members are sorted into it. */
typedef struct {
  TcJson npc;
  TcJson inner; /* Its schedule or its registry, where the part is that. */
  const TcRecordType *inner_type;
} NpcPart;

static void add_translated(TcJoin *join, const TcReadingOptions *options, const TcJson *object, const TcField *field,
                           const TcJson *member) {
  TcJson value = tc_translate(join->arena, options, field, member);
  if (!options || !tc_is_unset(field, &value)) tc_json_add(join->arena, object, member->key, value);
}

/* Returns false if the member is the contract's. */
static bool add_to_npc(TcJoin *join, const TcReadingOptions *options, const NpcPart *part, const TcJson *member) {
  const TcField *own = tc_field_spelt(&tc_npc_type, member->key);
  const TcField *inner = part->inner_type ? tc_field_spelt(part->inner_type, member->key) : NULL;
  if (inner && inner->ids != TC_NPC_IDS)
    add_translated(join, options, &part->inner, inner, member);
  else if (own)
    add_translated(join, options, &part->npc, own, member);
  else if (!tc_field_spelt(&tc_contract_type, member->key))
    tc_json_add(join->arena, &part->npc, member->key, *member);
  else
    return false;
  return true;
}

/* An NPC's own file may name it only in its schedule or its registry. */
static void add_inner_id(TcArena *arena, const TcJson *npc) {
  static const char *const holders[] = {"schedule", "registry"};
  for (int i = 0; i < TC_COUNT(holders) && !tc_has_field(npc, &tc_npc_type, "npcId"); i++) {
    TcJson holder = tc_member_for(npc, tc_field_named(&tc_npc_type, holders[i]));
    TcJson id = tc_member_for(&holder, tc_field_named(&tc_schedule_type, "npcId"));
    if (id.type != TC_JSON_ABSENT && !tc_is_blank(&id)) tc_json_add(arena, npc, "npcId", id);
  }
}

static void finish_npc_part(TcJoin *join, const TcReadingOptions *options, const NpcPart *part) {
  if (part->inner_type) {
    tc_add_defaults(join->arena, options, part->inner_type, &part->inner);
    tc_json_add(join->arena, &part->npc, part->inner_type == &tc_schedule_type ? "schedule" : "registry", part->inner);
  }
  add_inner_id(join->arena, &part->npc);
  tc_add_defaults(join->arena, options, &tc_npc_type, &part->npc);
  tc_add_to_cast(&join->npcs, &part->npc, 0);
}

static void join_member(TcJoin *join, const TcReadingOptions *options, const TcJson *member, bool is_root) {
  const TcField *field = tc_field_for_value(&tc_contract_type, tc_field_spelt(&tc_contract_type, member->key), member);
  TcJson value = field ? tc_translate(join->arena, options, field, member) : *member;
  if (field && field->kind == TC_KIND_ASSIGNMENTS) value.key = field->key; /* It may have been written "variables". */
  if (!field) {
    bool is_note_of_part = !is_root && tc_is_note_key(member->key) && !tc_points_to_file(member->key);
    if (!is_note_of_part) tc_json_add(join->arena, &join->contract, member->key, value);
  } else if (is_root && tc_is_top_level_npc_field(field)) {
    if (join->root_npc.type == TC_JSON_ABSENT) join->root_npc = tc_new_object(join->arena, join->contract.at);
    tc_json_add(join->arena, &join->root_npc, member->key, value);
  } else {
    join_field(join, field, &value);
  }
}

/* So that it is the first of the cast, as the root's items come first. */
static void adopt_root_npc(TcJoin *join) {
  TcJson id = tc_member_for(&join->contract, tc_field_named(&tc_contract_type, "npcId")),
         npc = tc_editable(join->arena, &join->root_npc);
  if (id.type != TC_JSON_ABSENT) tc_json_add(join->arena, &npc, "npcId", id);
  add_inner_id(join->arena, &npc);
  if (!tc_has_field(&npc, &tc_npc_type, "npcId")) return;
  tc_add_to_cast(&join->npcs, &npc, 0);
  join->root_npc = (TcJson){0};
}

/* It has a routine's id and blocks, and names no NPC whose schedule that could be. */
static bool is_routine(const TcJson *part, const TcReadingOptions *options) {
  return tc_has_field(part, &tc_schedule_type, "routineId") && tc_has_field(part, &tc_schedule_type, "blocks") &&
         !tc_has_field(part, &tc_npc_type, "npcId") &&
         tc_default_for(options, tc_field_named(&tc_schedule_type, "npcId")).type == TC_JSON_ABSENT;
}

static void join_routine(TcJoin *join, const TcReadingOptions *options, const TcJson *part) {
  TcJson routine = tc_new_object(join->arena, part->at);
  TC_JSON_EACH (member, part) {
    const TcField *field = tc_field_spelt(&tc_routine_type, member.key);
    if (field)
      add_translated(join, options, &routine, field, &member);
    else
      tc_json_add(join->arena, &routine, member.key, member);
  }
  tc_add_defaults(join->arena, options, &tc_routine_type, &routine);
  tc_add_to_cast(&join->routines, &routine, 0);
}

bool tc_join_part(TcJoin *join, const TcJson *part, const TcReadingOptions *options, bool is_root) {
  if (!is_root && is_routine(part, options)) {
    join_routine(join, options, part);
    return true;
  }
  PartKind kind = is_root ? MORE_OF_THE_CONTRACT : kind_of(part);
  if (!is_root && !tc_has_npcs(part) && tc_is_contract_gone_wrong(part)) {
    tc_report_not_a_contract(join->reader->issues, part);
    return false;
  }
  NpcPart npc = {.npc = tc_new_object(join->arena, part->at), .inner = tc_new_object(join->arena, part->at)};
  if (kind == A_SCHEDULE) npc.inner_type = &tc_schedule_type;
  if (kind == A_REGISTRY) npc.inner_type = &tc_registry_type;
  TC_JSON_EACH (member, part) {
    if (kind == MORE_OF_THE_CONTRACT || !add_to_npc(join, options, &npc, &member))
      join_member(join, options, &member, is_root);
  }
  if (kind != MORE_OF_THE_CONTRACT) finish_npc_part(join, options, &npc);
  if (is_root && join->root_npc.type != TC_JSON_ABSENT && !join->npcs_at) adopt_root_npc(join);
  return true;
}

TcJson tc_finish_join(TcJoin *join) {
  TcJson contract = join->contract;
  TC_JSON_EACH (member, &join->root_npc) tc_json_add(join->arena, &contract, member.key, member);
  if (join->routines.entries.count)
    tc_json_add(join->arena, &contract, "routines", tc_finish_cast(&join->routines, contract.at));
  if (join->npcs.entries.count || join->npcs_at)
    tc_json_add(join->arena, &contract, "npcs",
                tc_finish_cast(&join->npcs, join->npcs_at ? join->npcs_at : contract.at));
  return contract;
}
