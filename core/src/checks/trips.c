#include "checks/trips.h"

#include "checks/paths.h"

TcIssue *tc_report_no_route(TcIssues *issues, const TcWorld *world, const TcActor *actor, TcLocationRef ref, int from,
                            int to) {
  const TcContract *contract = world->contract;
  const TcSymbol *npc = tc_actor_id(actor);
  if (contract->has_invalid_route) return NULL;
  const TcJunctionLink *links = world->router.roads.links;
  const char *cause =
      links[from].component == links[to].component ? "a one-way route is in the way" : "no routes join the two";
  TcIssue *issue =
      tc_report_once(issues, tc_issue_key(TC_NO_ROUTE, npc, (uint64_t)to), TC_NO_ROUTE, ref.at, npc,
                     "%s %s sends %s from %s to %s, but %s.", ref.noun, TC_QUOTE_ID(ref.id), TC_ID(npc),
                     TC_QUOTE_ID(tc_place_id(contract, from)), TC_QUOTE_ID(tc_place_id(contract, to)), cause);
  if (issue) issue->location = tc_place_id(contract, to);
  return issue;
}

static void relate_departure(TcIssues *issues, TcIssue *issue, const TcBlock *before) {
  tc_relate(issues, issue, before->location_id.at, "The trip starts here, after block %s.",
            TC_QUOTE_ID(before->id.symbol));
}

TcIssue *tc_report_long_trip(TcIssues *issues, TcWorld *world, const TcActor *actor, const TcBlock *before,
                             const TcStretch *stretch, const TcVariant *variant) {
  const TcBlock *block = stretch->place_block;
  TcTraveller traveller = tc_on_open_roads(&world->router, actor->npc);
  const TcSymbol *npc = tc_actor_id(actor);
  TcIssueKey key = tc_issue_key(TC_TRAVEL_TOO_LONG, npc, block->record.at);
  if (tc_was_seen(issues, key)) return NULL;
  TcIssue *issue =
      tc_report_once(issues, key, TC_TRAVEL_TOO_LONG, block->location_id.at, npc,
                     "%s%s never arrives for block %s: the walk from %s to %s takes %s, and %s for %s from %s.",
                     tc_variant_preface(issues->arena, variant), TC_ID(npc), TC_QUOTE_ID(block->id.symbol),
                     TC_QUOTE_ID(before->location_id.symbol), TC_QUOTE_ID(block->location_id.symbol),
                     TC_MINUTES(tc_walk_minutes(&traveller, before->place, block->place)),
                     block == stretch->occurrence.block ? "the block is active" : "that is its place",
                     TC_MINUTES(stretch->end - stretch->start), TC_TIME_AT(&world->contract->calendar, stretch->start));
  issue->location = block->location_id.symbol;
  issue->duration = stretch->end - stretch->start;
  relate_departure(issues, issue, before);
  return issue;
}

static bool is_unreachable(const TcWeek *week, int from, int to) {
  return !tc_is_quicker_than(&week->world->router, from, to, TC_UNREACHABLE);
}

static bool has_no_way_out(const TcWeek *week, int place) {
  const TcAdjacency *out = &week->world->router.roads.out;
  return out->first[place] == out->first[place + 1];
}

/* Whether the NPC is sure to walk from one stretch's place to the next one's, on some day. */
static bool makes_trip(const TcWeek *week, const TcStretch *previous, const TcStretch *stretch) {
  const TcBlock *before = previous->occurrence.block, *block = stretch->occurrence.block;
  if (!tc_gives_place(block) || block->teleports || !previous->place_block) return false;
  if (before && before->is_absent && (block->is_absent || !tc_gives_place(before))) return false;

  return !tc_has_days_away(week->actor) ||
         !(tc_is_day_away(week, stretch->start - 1) || tc_is_day_away(week, stretch->start));
}

/* A place that cannot be reached often cannot be left either, and that is one fault. So this says whether the trip to
 * the stretch at `index` fails only because the NPC could never have got to its start, `from`. */
static bool follows_failed_trip(const TcWeek *week, int index, int from, int to) {
  int back = index - 1;
  while (back > index - week->stretches.count && tc_planned_place(tc_week_stretch(week, back)) == from) back--;
  if (!makes_trip(week, tc_week_stretch(week, back), tc_week_stretch(week, back + 1))) return false;
  int earlier = tc_planned_place(tc_week_stretch(week, back));
  if (!is_unreachable(week, earlier, from) || is_unreachable(week, earlier, to)) return false;
  /* Between just two places either could be blamed: the one with no route at all is, or else the later defined. */
  if (has_no_way_out(week, from) != has_no_way_out(week, to)) return has_no_way_out(week, from);
  return earlier != to || from > to;
}

static bool arrives_in_time(const TcTraveller *traveller, int from, int to, int minutes) {
  return traveller->speed == 1 ? tc_is_quicker_than(traveller->router, from, to, minutes)
                               : tc_walk_minutes(traveller, from, to) < minutes;
}

/* `stretch` stands for the one at `index`. `*skipped_last` says that the last trip's missing route was put down to the
 * trip before. */
static void check_walk(TcIssues *issues, const TcWeek *week, int index, const TcStretch *stretch, bool *skipped_last) {
  const TcBlock *block = stretch->place_block, *before = tc_week_stretch(week, index - 1)->place_block;
  int from = before->place, to = block->place;
  if (from == to) return;
  TcTraveller traveller = tc_on_open_roads(&week->world->router, week->actor->npc);
  if (week->world->has_unavailable_junction)
    tc_add_week_example(issues, tc_check_path(issues, &traveller, week->actor, tc_block_ref(block), from, to), week,
                        stretch->start);
  /* Never two in a row, or a whole round of failed trips could go unreported. */
  bool may_skip = !*skipped_last;
  *skipped_last = false;
  if (arrives_in_time(&traveller, from, to, stretch->end - stretch->start)) return;
  /* A location that the NPC does not have has been reported as that. */
  if (!block->location || !before->location) return;

  TcIssue *issue = NULL;
  if (!is_unreachable(week, from, to)) {
    const TcStretch *previous = tc_week_stretch(week, index - 1);
    bool may_start_elsewhere = !previous->occurrence.block && tc_may_be_filled(week, previous);
    if (!may_start_elsewhere)
      issue = tc_report_long_trip(issues, week->world, week->actor, before, stretch, week->variant);
  } else if (may_skip && follows_failed_trip(week, index, from, to)) {
    *skipped_last = true;
  } else {
    issue = tc_report_no_route(issues, week->world, week->actor, tc_block_ref(block), from, to);
    if (issue) relate_departure(issues, issue, before);
  }
  tc_add_week_example(issues, issue, week, stretch->start);
}

void tc_check_trips(TcIssues *issues, const TcWeek *week) {
  if (!week->world->router.has_routes || week->world->contract->has_invalid_route) return;
  bool skipped_last = false;
  for (int index = 0; index < week->stretches.count; index++) {
    TcStretch stretch = week->stretches.items[index];
    if (!makes_trip(week, tc_week_stretch(week, index - 1), &stretch)) continue;
    /* A random pick can be any of the stops. */
    const TcBlock *choices =
        stretch.occurrence.block->pick == TC_RANDOM ? stretch.occurrence.block : stretch.place_block;
    TC_EACH_STOP(stop, choices) {
      stretch.place_block = stop;
      check_walk(issues, week, index, &stretch, &skipped_last);
    }
  }
}
