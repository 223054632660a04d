#include "rules/interruption.h"

#include "rules/binding.h"
#include "rules/weather.h"
#include "rules/weather_target.h"

static const struct {
  int priority;
  TcTags tags;
} by_type[] = {
    [TC_EVENT_COMBAT] = {.priority = 100,
                         .tags = {.activity = "Schedule.Activity.Combat",
                                  .behavior = "Behavior.Schedule.CombatInterrupt"}},
    [TC_EVENT_PLAYER_INTERACTION] = {.priority = 80,
                                     .tags = {.activity = "Schedule.Activity.PlayerInteraction",
                                              .behavior = "Behavior.Schedule.PlayerInteraction"}},
    [TC_EVENT_WEATHER] = {.priority = 50},
    [TC_EVENT_CUSTOM] = {.priority = 30,
                         .tags = {.activity = "Schedule.Activity.Custom",
                                  .behavior = "Behavior.Schedule.CustomInterrupt"}},
};

int tc_event_priority(const TcEvent *event) {
  return event->priority == TC_UNSET ? by_type[event->type].priority : event->priority;
}

TcTags tc_event_tags(const TcEvent *event) {
  TcTags tags = event->type == TC_EVENT_WEATHER ? tc_response_tags(TC_SEEK_SHELTER) : by_type[event->type].tags;
  return tc_tags_or(event->activity_tag, event->behavior_tag, tags);
}

const char *tc_missing_capability(const TcCapabilities *capabilities, const TcEvent *event) {
  if (event->type != TC_EVENT_PLAYER_INTERACTION) return capabilities->behaviors ? NULL : "behaviors";
  if (!capabilities->interactions) return "interactions";
  return event->has_dialogue && !capabilities->dialogues ? "dialogues" : NULL;
}

const TcLocation *tc_event_target(TcWorld *world, const TcActor *actor, const TcEvent *event, TcClosedRoutes closed,
                                  int from) {
  if (tc_seeks_shelter(event)) return tc_choose_weather_target(world, actor, TC_SEEK_SHELTER, closed, from);
  return tc_find_usable_location(world->contract, actor->npc, event->target.symbol);
}

int tc_compare_events(TcEventCandidate a, TcEventCandidate b) {
  int by_priority = tc_compare(tc_event_priority(b.event), tc_event_priority(a.event));
  return by_priority ? by_priority : (a.order > b.order) - (a.order < b.order);
}

void tc_consider_event(TcEventChoice *choice, TcEventCandidate candidate) {
  if (!choice->winner.event || tc_compare_events(candidate, choice->winner) < 0) {
    choice->runner_up = choice->winner;
    choice->winner = candidate;
  } else if (!choice->runner_up.event || tc_compare_events(candidate, choice->runner_up) < 0) {
    choice->runner_up = candidate;
  }
}

bool tc_event_beats_rule(const TcEvent *event, const TcWeatherRule *rule) {
  return tc_event_priority(event) >= rule->priority;
}
