#include "checks/capacity.h"

#include "checks/shared_spots.h"
#include "checks/when_phrase.h"

enum { MOST_NAMED = 6 };

static bool is_present(const TcVisit *visit, int minute) { return visit->start <= minute && minute < visit->end; }

/* As in "ada, ben and cy". */
static const char *name_crowd(TcArena *arena, const TcPlaceOccupancy *place, const TcHeadcount *crowd) {
  TcText names = {.arena = arena};
  int named = 0;
  TC_EACH (const TcVisit, visit, place->visits) {
    if (!is_present(visit, crowd->minute) || named == MOST_NAMED) continue;
    tc_append_separator(&names, named++, crowd->count, "and");
    tc_append(&names, TC_ID(tc_actor_id(visit->actor)));
  }
  if (named < crowd->count) tc_format(&names, " and %d more", crowd->count - named);
  return tc_text_string(&names);
}

static const TcSymbol *last_to_arrive(const TcPlaceOccupancy *place, int minute) {
  const TcVisit *last = NULL;
  TC_EACH (const TcVisit, visit, place->visits) {
    if (is_present(visit, minute) && (!last || visit->start >= last->start)) last = visit;
  }
  return last ? tc_actor_id(last->actor) : NULL;
}

/* The crowd lasts until there is room again, and involves all who stand there in that time. */
static void note_crowd(TcIssues *issues, TcIssue *issue, const TcPlaceOccupancy *place, const TcHeadcount *first) {
  const TcHeadcount *after = first;
  while (tc_is_over_capacity(place, after)) after++;
  issue->minute = first->minute;
  issue->duration = after->minute - first->minute;
  TC_EACH (const TcVisit, visit, place->visits) {
    if (visit->start < after->minute && visit->end > first->minute)
      tc_involve(issues, issue, tc_actor_id(visit->actor));
  }
}

void tc_check_capacity(TcIssues *issues, const TcContract *contract, const TcCompiledScenario *compiled,
                       const TcPlaceOccupancy *place) {
  const TcHeadcount *first = NULL;
  int times = 0;
  bool was_over = false;
  TC_EACH (const TcHeadcount, headcount, place->headcounts) {
    bool is_over = tc_is_over_capacity(place, headcount);
    if (is_over && !first) first = headcount;
    if (is_over && !was_over) times++;
    was_over = is_over;
  }
  if (!first) return;
  if (tc_is_imported_spot(&contract->places.items[place->place])) {
    tc_check_shared_spot(issues, contract, compiled, place);
    return;
  }
  const TcLocation *location = contract->places.items[place->place].location;
  TcIssue *issue = tc_report_once(
      issues, tc_issue_key(TC_OVER_CAPACITY, NULL, (uint64_t)place->place), TC_OVER_CAPACITY, location->id.at,
      last_to_arrive(place, first->minute), "%s holds %d, but %s %s there %s", TC_QUOTE_ID(location->id.symbol),
      place->capacity, name_crowd(issues->arena, place, first), first->count == 1 ? "is" : "are",
      tc_describe_when(issues->arena, &contract->calendar, compiled, first->minute, first[1].minute, times));
  if (!issue) return;
  issue->location = location->id.symbol;
  note_crowd(issues, issue, place, first);
}
