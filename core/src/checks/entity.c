#include "checks/entity.h"

#include "contract/fields.h"

void tc_check_entity(TcIssues *issues, const TcActor *actor) {
  const TcEntity *entity = &actor->npc->entity;
  const TcSymbol *npc = tc_actor_id(actor);
  if (!actor->has_blocks || actor->capabilities.initial_behavior) return;
  TcIssue *issue;
  if (actor->capabilities.behaviors)
    issue = tc_report(issues, TC_ENTITY_STARTS_INERT, entity->record.at, npc,
                      "%s has a schedule, but starts with no behavior because %s, so the game must start it.",
                      TC_QUOTE_ID(npc), tc_inert_cause(entity));
  else
    issue = tc_report(issues, TC_ENTITY_CANNOT_FOLLOW_SCHEDULE, entity->record.at, npc,
                      "%s has a schedule, but an entity of the type %s has no behaviors to follow it with.",
                      TC_QUOTE_ID(npc), tc_entity_types.names[entity->type]);
  tc_relate(issues, issue, tc_key_of(actor->npc->schedule.record.at), "The schedule is here.");
}
