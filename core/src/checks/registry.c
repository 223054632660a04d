#include "checks/registry.h"

static void check_npc_ids(TcIssues *issues, const TcNpc *npc) {
  TcName schedule = npc->schedule.npc_id, registry = npc->registry.npc_id;
  bool schedule_differs = schedule.symbol && schedule.symbol != npc->id.symbol;
  bool registry_differs = registry.symbol && registry.symbol != npc->id.symbol;
  if (!schedule_differs && !registry_differs) return;
  TcName other = registry_differs ? registry : schedule;
  TcIssue *issue = tc_report(
      issues, TC_REGISTRY_NPC_MISMATCH, other.at, npc->id.symbol, "The %s says that it is for %s, but the NPC is %s.",
      registry_differs ? "registry" : "schedule", TC_QUOTE_ID(other.symbol), TC_QUOTE_ID(npc->id.symbol));
  tc_relate(issues, issue, npc->id.at, "The NPC is named here.");
  if (registry_differs && schedule_differs)
    tc_relate(issues, issue, schedule.at, "The schedule is for %s.", TC_QUOTE_ID(schedule.symbol));
}

static void report_duplicate(TcIssues *issues, const TcSymbol *npc, const TcLocation *location,
                             const TcLocation *other) {
  if (other->is_shared != location->is_shared) {
    TcIssue *issue =
        tc_report(issues, TC_LOCATION_DUPLICATE, location->id.at, npc,
                  "%s is in the shared \"locations\" too, which every registry includes. Keep one of the two.",
                  TC_QUOTE_ID(location->id.symbol));
    tc_relate(issues, issue, other->id.at, "The shared one is here.");
  } else {
    TcIssue *issue =
        tc_report(issues, TC_LOCATION_DUPLICATE, location->id.at, npc,
                  "Another location in this list has the id %s. Give each its own.", TC_QUOTE_ID(location->id.symbol));
    tc_relate(issues, issue, other->id.at, "The first is here.");
  }
}

static bool have_same_slots(const TcLocation *a, const TcLocation *b) {
  if (a->slots.count != b->slots.count) return false;
  for (int i = 0; i < a->slots.count; i++)
    if (a->slots.items[i].symbol != b->slots.items[i].symbol) return false;
  return true;
}

/* The key of the first field on which two definitions of a place must agree and do not; or NULL. */
static const char *first_difference(const TcLocation *a, const TcLocation *b) {
  if (a->record.is_invalid || b->record.is_invalid) return NULL;
  if (a->type != b->type) return "bindingType";
  if (a->owner.symbol != b->owner.symbol) return "ownerNpcId";
  if (a->exclusive != b->exclusive) return "exclusive";
  if (!have_same_slots(a, b)) return "slots";
  return a->capacity != b->capacity ? "capacity" : NULL;
}

static void check_own_locations(TcIssues *issues, const TcContract *contract, const TcNpc *npc) {
  TC_EACH (const TcLocation, location, npc->registry.locations) {
    const TcSymbol *id = location->id.symbol;
    const TcLocation *first = id ? contract->places.items[id->place].location : location;
    if (first == location) continue;
    const TcLocation *own = tc_find_location(contract, npc, id);
    if (own != location || first->is_shared) {
      report_duplicate(issues, npc->id.symbol, location, own != location ? own : first);
    } else if (first_difference(first, location)) {
      TcIssue *issue =
          tc_report(issues, TC_LOCATION_CONFLICT, location->id.at, npc->id.symbol,
                    "Another NPC's registry gives %s a different \"%s\", though it is one place. Make them "
                    "agree, or move it to the shared \"locations\".",
                    TC_QUOTE_ID(id), first_difference(first, location));
      tc_relate(issues, issue, first->id.at, "The other is here.");
    }
  }
}

void tc_check_registry(TcIssues *issues, const TcContract *contract, const TcNpc *npc) {
  check_npc_ids(issues, npc);
  check_own_locations(issues, contract, npc);
}

void tc_check_shared_locations(TcIssues *issues, const TcContract *contract) {
  TC_EACH (const TcLocation, location, contract->locations) {
    const TcLocation *first =
        location->id.symbol ? contract->places.items[location->id.symbol->place].location : location;
    if (first != location) report_duplicate(issues, NULL, location, first);
  }
}
