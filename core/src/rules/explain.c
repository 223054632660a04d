#include "rules/explain.h"

#include "contract/fields.h"
#include "rules/interruption.h"

enum { MOST_LISTED = 8 };

void tc_describe_set(TcText *text, uint64_t members, const char *const *names, int count, const char *conjunction) {
  int total = 0, listed = 0;
  for (int i = 0; i < count; i++) total += (int)(members >> i & 1);
  for (int i = 0; i < count; i++) {
    if (!(members >> i & 1)) continue;
    tc_append_separator(text, listed++, total, conjunction);
    tc_append(text, names[i]);
  }
}

static void describe_condition(TcText *text, const char *preposition, TcSet set, const char *const *names, int count) {
  if (!set.members) return;
  tc_format(text, " %s ", preposition);
  tc_describe_set(text, set.members, names, count, "or");
}

static void describe_flags(TcText *text, const char *preposition, TcNames flags, const char *conjunction) {
  if (flags.count) tc_format(text, " %s flag%s ", preposition, tc_plural(flags.count));
  for (int i = 0; i < tc_min(flags.count, MOST_LISTED); i++) {
    tc_append_separator(text, i, flags.count, conjunction);
    tc_format(text, "%s", TC_QUOTE_ID(flags.items[i].symbol));
  }
  if (flags.count > MOST_LISTED) tc_format(text, " %s others", conjunction);
}

/* As in ` on Sat in Winter with flag "wed"`, with a space before; nothing for a `when` that always holds. */
static void describe_when(TcText *text, const TcCalendar *calendar, const TcWhen *when) {
  describe_condition(text, "on", when->days, calendar->weekdays, calendar->weekday_count);
  if (when->dates.count) tc_append(text, " on date ");
  for (int i = 0; i < tc_min(when->dates.count, MOST_LISTED); i++) {
    tc_append_separator(text, i, when->dates.count, "or");
    tc_format(text, "%d", when->dates.items[i]);
  }
  if (when->dates.count > MOST_LISTED) tc_append(text, " or others");
  describe_condition(text, "in", when->seasons, calendar->seasons, calendar->season_count);
  describe_condition(text, "in", when->weather, tc_weather_types_or_none.names, tc_weather_types_or_none.count);
  describe_flags(text, "with", when->flags, "and");
  describe_flags(text, "without", when->not_flags, "or");
}

void tc_describe_block(TcText *text, const TcBlock *block) {
  tc_format(text, "block %s", TC_QUOTE_ID(block->id.symbol));
  if (block->variant) tc_format(text, " of variant %s", TC_QUOTE_ID(tc_variant_id(block)));
}

static void explain_variant(TcText *text, const TcCalendar *calendar, const TcVariant *variant) {
  const TcWhen *when = &variant->when;
  bool has_conditions = when->days.members || when->seasons.members || when->weather.members || when->dates.count ||
                        when->flags.count || when->not_flags.count;
  if (!has_conditions && variant->chance >= 1) return;
  tc_append(text, ", which applies");
  describe_when(text, calendar, when);
  if (variant->chance < 1) tc_format(text, " by a chance of %s", TC_NUMBER(variant->chance));
  tc_append_char(text, ',');
}

static const char *why_it_wins(const TcBlock *block, const TcBlock *runner_up) {
  if (block->variant && block->variant->mode == TC_OVERLAY && block->variant != runner_up->variant)
    return "as an overlay";
  return block->priority != runner_up->priority ? "by priority" : "by starting later";
}

void tc_explain_plan(TcText *text, const TcWorld *world, const TcActor *actor, const TcBlock *block,
                     const TcBlock *place_block, const TcBlock *runner_up) {
  const TcCalendar *calendar = &world->contract->calendar;
  if (!block) {
    if (place_block)
      tc_format(text, "no block is active, so the plan is to idle at %s, the place of block %s",
                TC_QUOTE_ID(place_block->location_id.symbol), TC_QUOTE_ID(place_block->id.symbol));
    else
      tc_append(text, actor->has_blocks ? "no block has been active for seven days, so there is no planned place"
                                        : "there is no schedule to follow");
    return;
  }
  tc_describe_block(text, block);
  if (block->variant) explain_variant(text, calendar, block->variant);
  tc_format(text, " plans %s at %s", tc_activity_name(world->contract, block), TC_QUOTE_ID(block->location_id.symbol));
  if (block->window.end - block->window.start == TC_DAY)
    tc_format(text, " for 24 hours from %s", TC_TIME_AT(calendar, block->window.start));
  else
    tc_format(text, " from %s to %s", TC_TIME_AT(calendar, block->window.start),
              TC_TIME_AT(calendar, block->window.end));
  if (actor->npc->schedule.jitter) tc_format(text, ", give or take %s", TC_MINUTES(actor->npc->schedule.jitter));
  if (block->arrive_by && world->router.has_routes) tc_append(text, ", setting off early to arrive on time");
  if (runner_up) {
    tc_append(text, ", and wins over ");
    tc_describe_block(text, runner_up);
    tc_format(text, " %s", why_it_wins(block, runner_up));
  } else if (block->variant && block->variant->mode == TC_REPLACE) {
    tc_append(text, ", in place of the ordinary day");
  }
}

void tc_describe_rule(TcText *text, const TcWeatherRule *rule, const TcWeatherState *weather) {
  tc_format(text, "the %s rule %s (%s, priority %d) matches the %s weather",
            tc_is_built_in(rule) ? "built-in" : "weather", TC_QUOTE_ID(rule->id.symbol),
            tc_responses.names[rule->response], rule->priority, tc_weather_types.names[weather->type]);
}

void tc_describe_event(TcText *text, const TcEvent *event) {
  tc_format(text, "the %s event %s (priority %d)", tc_event_types.names[event->type], TC_QUOTE_ID(event->id.symbol),
            tc_event_priority(event));
}

const char *tc_as_sentence(TcText *text) {
  tc_append_char(text, '.');
  if (text->bytes[0] >= 'a' && text->bytes[0] <= 'z') text->bytes[0] -= 'a' - 'A';
  return tc_text_string(text);
}
