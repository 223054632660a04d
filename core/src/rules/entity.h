/* Entity types. An entity's type gives it a set of capabilities, such as following a schedule or talking, and a few of
 * its fields adjust them. One frame's update of its colliders and opacity is here too. */
#ifndef TC_RULES_ENTITY_H
#define TC_RULES_ENTITY_H

#include "contract/contract.h"

typedef enum TcCollider { TC_COLLIDER_ENABLED, TC_COLLIDER_DISABLED, TC_COLLIDER_ABSENT } TcCollider;

typedef struct TcCapabilities {
  const char *tag;
  bool behaviors, dialogues, interactions, emotes;
  TcCollider body_collider, trigger_collider;
  bool pusher;
  int mass;
  bool far_fading, second_collider, initial_behavior;
} TcCapabilities;

TcCapabilities tc_capabilities(const TcEntity *entity);
/* Why an entity that has behaviors starts without one, as in "it is an item"; or NULL if it does not. */
const char *tc_inert_cause(const TcEntity *entity);

typedef struct TcFrameUpdate {
  bool pusher_enabled; /* The pusher's fields mean nothing for an entity without one. */
  double pusher_height, pusher_radius, pusher_center_y;
  bool check_emote;
  double alpha;
} TcFrameUpdate;

TcFrameUpdate tc_update_frame(const TcEntity *entity, const TcFrame *frame);

#endif
