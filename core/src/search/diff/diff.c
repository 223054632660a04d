#include "search/diff/diff.h"

/* The questions are the pairs, then the new contract's scenarios, then the old one's. */
static const TcScenario *scenario_at(const TcComparing *comparing, int index) {
  const TcContract *old = comparing->sides[TC_OLDER].world->contract, *new = comparing->sides[TC_NEWER].world->contract;
  index -= comparing->pairs.count;
  return index < 0                      ? NULL
         : index < new->scenarios.count ? &new->scenarios.items[index]
                                        : &old->scenarios.items[index - new->scenarios.count];
}

static void ask(void *context, int index) {
  TcComparing *comparing = context;
  const TcScenario *scenario = scenario_at(comparing, index);
  if (scenario) {
    bool is_new = index - comparing->pairs.count < comparing->sides[TC_NEWER].world->contract->scenarios.count;
    const TcContract *contract = comparing->sides[is_new ? TC_NEWER : TC_OLDER].world->contract;
    if (!scenario->record.is_invalid) tc_compare_in_scenario(comparing, contract, scenario);
    return;
  }
  TcPair *pair = &comparing->pairs.items[index];
  if (pair->actors[TC_OLDER] && pair->actors[TC_NEWER]) tc_sweep_pair(comparing, pair);
}

static void say(TcText *text, void *context, int index) {
  const TcComparing *comparing = context;
  const TcScenario *scenario = scenario_at(comparing, index);
  tc_format(text, scenario ? "the changes in scenario %s" : "the changes to %s",
            TC_QUOTE_ID(scenario ? scenario->id.symbol : comparing->pairs.items[index].npc->id.symbol));
}

static void pair_up(TcComparing *comparing, int side) {
  const TcWorld *world = comparing->sides[side].world, *other = comparing->sides[!side].world;
  TC_EACH (const TcNpc, npc, world->contract->npcs) {
    const TcSymbol *id = npc->id.symbol;
    if (!id || id->npc != npc->index) continue;
    const TcSymbol *namesake = tc_find_symbol(&other->contract->symbols, id->text, id->length);
    TcPair pair = {.npc = npc};
    pair.actors[side] = &world->actors[npc->index];
    if (namesake && namesake->npc != TC_NONE) pair.actors[!side] = &other->actors[namesake->npc];
    if (side == TC_NEWER || !pair.actors[TC_NEWER]) *TC_PUSH(comparing->search->arena, comparing->pairs) = pair;
  }
}

void tc_compare_worlds(TcComparing *comparing) {
  int scenarios = 0;
  comparing->explained.arena = comparing->search->arena;
  for (int side = TC_NEWER; side >= TC_OLDER; side--) {
    const TcContract *contract = comparing->sides[side].world->contract;
    comparing->terrains[side] = tc_terrain_fingerprint(contract);
    scenarios += contract->scenarios.count;
    pair_up(comparing, side);
  }
  tc_work_through(
      comparing->search,
      &(TcAgenda){.count = comparing->pairs.count + scenarios, .context = comparing, .ask = ask, .say = say});
}

static void put_change(TcText *out, TcArena *arena, const TcPair *pair, const char *kind, const TcChange *change) {
  const TcNpc *npc = pair->npc;
  const char *others = pair->walks > 1 && change->is_walk ? tc_arena_format(arena, "; %d other walk%s changed too",
                                                                            pair->walks - 1, tc_plural(pair->walks - 1))
                                                          : "";
  tc_open_object(out, NULL);
  tc_put_string(out, "kind", kind);
  tc_put_symbol(out, "npcId", npc->id.symbol);
  tc_put_json(out, "scenario", change->scenario);
  tc_put_optional_int(out, "start", change->scenario, change->start);
  tc_put_optional_int(out, "end", change->scenario, change->end);
  tc_put_string(out, "before", change->before);
  tc_put_string(out, "after", change->after);
  tc_put_string(out, "message",
                tc_arena_format(arena, "%s%s%s: %s%s.", npc->name ? npc->name : npc->id.symbol->text,
                                change->when ? change->when : "", change->circumstances, change->what, others));
  tc_close_object(out);
}

void tc_put_changes(TcText *out, const TcComparing *comparing) {
  TcArena *arena = comparing->search->arena;
  tc_open_array(out, "changes");
  size_t empty = out->size;
  TC_EACH (const TcPair, pair, comparing->pairs) {
    if (!pair->actors[TC_OLDER])
      put_change(out, arena, pair, "npc-added", &(TcChange){.what = "added", .circumstances = ""});
    if (!pair->actors[TC_NEWER])
      put_change(out, arena, pair, "npc-removed", &(TcChange){.what = "removed", .circumstances = ""});
    TC_EACH (const TcChange, change, pair->changes) put_change(out, arena, pair, "behavior", change);
    if (!pair->changes.count && pair->stray.what) put_change(out, arena, pair, "behavior", &pair->stray);
  }
  bool is_changed = out->size > empty;
  tc_close_array(out);
  tc_put_bool(out, "changed", is_changed);
}
