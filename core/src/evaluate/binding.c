#include "evaluate/binding.h"

#include "checks/checks.h"
#include "checks/registry.h"
#include "contract/fields.h"
#include "rules/binding.h"

static void put_bound_location(TcText *out, const TcNpc *npc, const TcBlock *block) {
  const TcLocation *location = block->location;
  tc_open_object(out, NULL);
  tc_put_symbol(out, "blockId", block->id.symbol);
  tc_put_symbol(out, "variantId", tc_variant_id(block));
  tc_put_symbol(out, "locationId", location->id.symbol);
  tc_put_string(out, "bindingType", tc_binding_types.names[location->type]);
  tc_put_symbol(out, "interactionTag", location->interaction_tag.symbol);
  tc_put_symbol(out, "ownerNpcId", location->owner.symbol);
  tc_put_bool(out, "owned", tc_owns(npc, location));
  tc_put_bool(out, "requiresReservation", tc_requires_reservation(location));
  tc_close_object(out);
}

void tc_put_binding(TcText *out, const TcEvaluation *evaluation) {
  const TcNpc *npc = evaluation->actor->npc;
  int bound = 0, blocks = 0;
  tc_open_array(out, "boundLocations");
  TC_EACH_BLOCK (block, npc) {
    if (!tc_gives_place(block)) continue;
    blocks++;
    bool is_all_bound = true;
    TC_EACH_STOP(stop, block) {
      bool is_bound = tc_is_bound(npc, stop) && (block->activity.at || block->is_absent);
      if (is_bound) put_bound_location(out, npc, stop);
      is_all_bound &= is_bound;
    }
    bound += is_all_bound;
  }
  tc_close_array(out);
  tc_put_string(out, "reason",
                tc_arena_format(&evaluation->call->arena, "The NPC %s can use the location of %d of its %d block%s.",
                                TC_QUOTE_ID(npc->id.symbol), bound, blocks, tc_plural(blocks)));
}

static void evaluate(TcCall *call, void *input) {
  TcEvaluation evaluation;
  if (!tc_read_request(&evaluation, call, input) || !tc_choose_actor(&evaluation)) return;
  tc_check_shared_locations(&call->issues, evaluation.world->contract);
  tc_check_npc_locations(&call->issues, evaluation.world, evaluation.actor, NULL);
  tc_begin_answer(&evaluation);
  tc_put_binding(&call->out, &evaluation);
}

const TcOperation tc_binding_evaluator = TC_OPERATION(evaluate, ",\"boundLocations\":[],\"reason\":null");
