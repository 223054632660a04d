/* An ordinary week of one NPC's plan, in which validation looks for gaps and impossible trips.
 *
 * Variants can combine in too many ways to try them all here; that is `verify`'s job. So a week follows the base
 * blocks, or one variant with the base, and has no jitter or weather. */
#ifndef TC_CHECKS_WEEK_H
#define TC_CHECKS_WEEK_H

#include "base/issues.h"
#include "rules/plan.h"

typedef struct TcWeek {
  TcWorld *world;
  const TcActor *actor;
  const TcVariant *variant;     /* NULL for the base. */
  const struct TcWeek *whole;   /* If uncertain blocks are left out, the same week with all of them. */
  int days;                     /* After which it repeats: 1 if all days are alike. */
  TC_LIST(TcStretch) stretches; /* Those that start in these days. */
} TcWeek;

/* False if a block that the layer's week depends on is invalid, so that any finding could follow from that. */
bool tc_can_plan_week(const TcActor *actor, const TcLayer *layer);
/* `assumed` has the addresses of the uncertain blocks that happen. NULL stands for all. */
TcWeek tc_plan_week(TcArena *arena, TcWorld *world, const TcActor *actor, const TcLayer *layer, const TcMap *assumed);

typedef TC_LIST(TcMap) TcAssumptions;
/* The sets of uncertain blocks to try in a layer's week: none, and then those of each condition in turn. It is empty if
 * the week has no such block. */
TcAssumptions tc_list_assumptions(TcArena *arena, const TcContract *contract, const TcActor *actor,
                                  const TcLayer *layer);

/* The index wraps round. */
static inline const TcStretch *tc_week_stretch(const TcWeek *week, int index) {
  TC_ASSERT(week->stretches.count > 0);
  return &week->stretches.items[tc_floor_mod(index, week->stretches.count)];
}

/* Whether a block that the week leaves out would fall in this stretch of it, which is a gap. */
bool tc_may_be_filled(const TcWeek *week, const TcStretch *gap);

/* Whether the NPC is sure to be away for all of the day that has this minute. */
bool tc_is_day_away(const TcWeek *week, int minute);

/* How a message starts: `With variant "market", `, or nothing for NULL. */
const char *tc_variant_preface(TcArena *arena, const TcVariant *variant);
/* Gives an issue, which may be NULL, a scenario that plays the day with this minute of the week. */
void tc_add_week_example(TcIssues *issues, TcIssue *issue, const TcWeek *week, int minute);

#endif
