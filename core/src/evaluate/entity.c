#include "evaluate/entity.h"

#include "contract/fields.h"
#include "rules/explain.h"

static const char *const collider_names[] = {
    [TC_COLLIDER_ENABLED] = "Enabled", [TC_COLLIDER_DISABLED] = "Disabled", [TC_COLLIDER_ABSENT] = "Absent"};

void tc_put_capabilities(TcText *out, const TcEntity *entity) {
  TcCapabilities capabilities = tc_capabilities(entity);
  tc_put_string(out, "type", tc_entity_types.names[entity->type]);
  tc_put_string(out, "tag", capabilities.tag);
  tc_put_bool(out, "behaviors", capabilities.behaviors);
  tc_put_bool(out, "dialogues", capabilities.dialogues);
  tc_put_bool(out, "interactions", capabilities.interactions);
  tc_put_bool(out, "emotes", capabilities.emotes);
  tc_put_string(out, "bodyCollider", collider_names[capabilities.body_collider]);
  tc_put_string(out, "triggerCollider", collider_names[capabilities.trigger_collider]);
  tc_put_bool(out, "pusher", capabilities.pusher);
  tc_put_int(out, "mass", capabilities.mass);
  tc_put_bool(out, "farFading", capabilities.far_fading);
  tc_put_bool(out, "initialBehavior", capabilities.initial_behavior);
  tc_put_bool(out, "secondCollider", capabilities.second_collider);
}

static void put_frame(TcText *out, const TcEntity *entity, const TcFrame *frame) {
  TcFrameUpdate update = tc_update_frame(entity, frame);
  tc_open_object(out, "frame");
  if (tc_capabilities(entity).pusher) {
    tc_open_object(out, "pusher");
    tc_put_bool(out, "enabled", update.pusher_enabled);
    tc_put_number(out, "height", update.pusher_height);
    tc_put_number(out, "radius", update.pusher_radius);
    tc_put_number(out, "centerY", update.pusher_center_y);
    tc_close_object(out);
  } else {
    tc_put_null(out, "pusher");
  }
  tc_put_bool(out, "checkEmote", update.check_emote);
  tc_put_number(out, "alpha", update.alpha);
  tc_close_object(out);
}

static const char *explain(TcArena *arena, const TcEntity *entity) {
  TcText text = {.arena = arena};
  tc_format(&text, "the type %s decides its capabilities", tc_entity_types.names[entity->type]);
  if (entity->type == TC_ENTITY_OBJECT && entity->object_type.symbol)
    tc_format(&text, ", and the objectType %s its colliders", TC_QUOTE_ID(entity->object_type.symbol));
  if (entity->item) tc_append(&text, "; as an item it has mass 1 and no trigger");
  if (tc_inert_cause(entity))
    tc_format(&text, "; it starts with no behavior and no pusher because %s", tc_inert_cause(entity));
  return tc_as_sentence(&text);
}

static void evaluate(TcCall *call, void *input) {
  TcEvaluation evaluation;
  if (!tc_read_request(&evaluation, call, input)) return;
  const TcEntity *entity = &evaluation.world->contract->top_level_npc.entity;
  if (!entity->record.at) {
    if (!tc_choose_actor(&evaluation)) return;
    entity = &evaluation.actor->npc->entity;
  }
  if (entity->record.is_invalid) return;
  tc_begin_answer(&evaluation);
  tc_put_capabilities(&call->out, entity);
  if (evaluation.request->frame.record.at)
    put_frame(&call->out, entity, &evaluation.request->frame);
  else
    tc_put_null(&call->out, "frame");
  tc_put_string(&call->out, "reason", explain(&call->arena, entity));
}

const TcOperation tc_entity_evaluator = TC_OPERATION(
    evaluate, ",\"type\":null,\"tag\":null,\"behaviors\":null,\"dialogues\":null,\"interactions\":null,\"emotes\":null,"
              "\"bodyCollider\":null,\"triggerCollider\":null,\"pusher\":null,\"mass\":null,\"farFading\":null,"
              "\"initialBehavior\":null,\"secondCollider\":null,\"frame\":null,\"reason\":null");
