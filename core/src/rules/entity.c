#include "rules/entity.h"

#include "base/spelling.h"

enum { EMOTE_FRAMES = 3, FADING_AGE = 20, FADE_FRAMES = 10 };
static const double NEAR_DEPTH = 2.5, NEAR_ALPHA = 0.3;

static const TcCapabilities by_type[] = {
    [TC_ENTITY_NPC] =
        {
            .tag = "NPC",
            .behaviors = true,
            .dialogues = true,
            .interactions = true,
            .emotes = true,
            .body_collider = TC_COLLIDER_ENABLED,
            .trigger_collider = TC_COLLIDER_DISABLED,
            .pusher = true,
            .mass = 10000,
            .far_fading = true,
        },
    [TC_ENTITY_ENEMY] =
        {
            .tag = "Enemy",
            .behaviors = true,
            .body_collider = TC_COLLIDER_ENABLED,
            .trigger_collider = TC_COLLIDER_DISABLED,
            .mass = 100,
            .far_fading = true,
            .second_collider = true,
        },
    [TC_ENTITY_OBJECT] =
        {
            .tag = "Object",
            .body_collider = TC_COLLIDER_DISABLED,
            .trigger_collider = TC_COLLIDER_ENABLED,
            .mass = 10000,
        },
    [TC_ENTITY_SEMI_NPC] =
        {
            .tag = "NPC",
            .behaviors = true,
            .interactions = true,
            .body_collider = TC_COLLIDER_ENABLED,
            .trigger_collider = TC_COLLIDER_ENABLED,
            .mass = 10000,
            .far_fading = true,
        },
};

/* These are a game's own enums, of which only a few values matter here, so any value is taken. */
static bool has_value(TcName name, const char *value) {
  return name.symbol && tc_same_word(tc_without_enum_prefix(name.symbol->text), value);
}

const char *tc_inert_cause(const TcEntity *entity) {
  if (entity->type != TC_ENTITY_NPC && entity->type != TC_ENTITY_SEMI_NPC) return NULL;
  if (entity->item) return "it is an item";
  if (entity->anim_id < 0) return "its animId is negative";
  if (has_value(entity->interact_type, "Shop")) return "its interactType is Shop";
  return has_value(entity->interact_type, "CaravanBadge") ? "its interactType is CaravanBadge" : NULL;
}

static bool is_solid_object(const TcEntity *entity) {
  TcName kind = entity->object_type;
  return has_value(kind, "SavePoint") || has_value(kind, "RollingRock") || has_value(kind, "Item") ||
         (has_value(kind, "FixedAnim") && entity->solid) || (has_value(kind, "Beemerang") && !entity->fixed);
}

TcCapabilities tc_capabilities(const TcEntity *entity) {
  TcCapabilities result = by_type[entity->type];
  if (entity->item) {
    result.mass = 1;
    result.trigger_collider = TC_COLLIDER_DISABLED;
    if (entity->type == TC_ENTITY_SEMI_NPC) result.body_collider = TC_COLLIDER_DISABLED;
  }
  if (entity->type == TC_ENTITY_OBJECT) {
    if (is_solid_object(entity)) result.body_collider = TC_COLLIDER_ENABLED;
    if (has_value(entity->object_type, "Beemerang")) result.trigger_collider = TC_COLLIDER_ABSENT;
  }
  result.initial_behavior = result.behaviors && !tc_inert_cause(entity);
  result.pusher &= result.initial_behavior;
  return result;
}

TcFrameUpdate tc_update_frame(const TcEntity *entity, const TcFrame *frame) {
  TcCapabilities capabilities = tc_capabilities(entity);
  bool is_live = frame->in_camera && !frame->dummy;
  bool is_paused = frame->in_event || frame->message_open || frame->mini_pause;
  TcFrameUpdate update = {
      .pusher_enabled = is_live ? !is_paused : frame->pusher_enabled,
      .pusher_height = 2 * frame->collider_height,
      .pusher_radius = frame->collider_radius / 2,
      .pusher_center_y = frame->collider_height + frame->height,
      .check_emote =
          capabilities.emotes && frame->number % EMOTE_FRAMES == 0 && frame->can_pause && !frame->first_in_player_list,
      .alpha = frame->alpha,
  };
  bool is_plain_sprite = frame->has_sprite && !frame->has_model && !frame->hologram && entity->anim_id >= 0;
  if (capabilities.far_fading && is_live && is_plain_sprite && frame->start_life > FADING_AGE && frame->same_interior) {
    double goal = frame->depth >= NEAR_DEPTH ? 1 : NEAR_ALPHA;
    update.alpha += (goal - frame->alpha) * (frame->frame_time < FADE_FRAMES ? frame->frame_time / FADE_FRAMES : 1);
  }
  return update;
}
