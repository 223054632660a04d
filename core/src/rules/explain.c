#include "rules/explain.h"

#include "contract/fields.h"
#include "rules/interruption.h"

void tc_describe_block(TcText *text, const TcBlock *block) {
  tc_format(text, "block %s", TC_QUOTE_ID(block->id.symbol));
  if (block->variant) tc_format(text, " of variant %s", TC_QUOTE_ID(tc_variant_id(block)));
}

/* Appends ", which applies on Sat," or the like; or nothing, if it always does. */
static void explain_condition(TcText *text, const TcContract *contract, const char *verb, const TcWhen *when,
                              double chance) {
  size_t before = text->size;
  tc_format(text, ", which %s", verb);
  size_t bare = text->size;
  tc_describe_condition(text, contract, when);
  if (chance < 1)
    tc_format(text, "%s by a chance of %s", when->any_of.count > 1 ? ", and then only" : "", TC_NUMBER(chance));
  if (text->size == bare)
    text->size = before;
  else
    tc_append_char(text, ',');
}

static void introduce_block(TcText *text, const TcContract *contract, const TcBlock *block) {
  tc_format(text, "block %s", TC_QUOTE_ID(block->id.symbol));
  if (block->when) explain_condition(text, contract, "happens", block->when, 1);
  if (!block->variant) return;
  tc_format(text, " of variant %s", TC_QUOTE_ID(tc_variant_id(block)));
  explain_condition(text, contract, "applies", &block->variant->when, block->variant->chance);
}

static void describe_hours(TcText *text, const TcCalendar *calendar, TcWindow window) {
  if (window.end - window.start == TC_DAY)
    tc_format(text, " for 24 hours from %s", TC_TIME_AT(calendar, window.start));
  else
    tc_format(text, " from %s to %s", TC_TIME_AT(calendar, window.start), TC_TIME_AT(calendar, window.end));
}

static void explain_pick(TcText *text, TcOccurrence occurrence) {
  const TcBlock *block = occurrence.block;
  int count = block->location_ids.count;
  if (block->pick == TC_IN_ORDER)
    tc_format(text, " (stop %d of %d", occurrence.interval % count + 1, count);
  else
    tc_format(text, " (%s of %d place%s", block->pick == TC_RANDOM ? "a random one" : "the nearest", count,
              tc_plural(count));
  if (block->every_minutes != TC_UNSET && block->pick != TC_NEAREST)
    tc_format(text, ", for %s each", TC_MINUTES(block->every_minutes));
  tc_append_char(text, ')');
}

void tc_explain_absence(TcText *text, const TcContract *contract, const TcNpc *npc, TcAbsence absence) {
  if (absence.block) {
    introduce_block(text, contract, absence.block);
    tc_append(text, " has the NPC away");
    describe_hours(text, &contract->calendar, absence.block->window);
    if (absence.block->location_id.symbol)
      tc_format(text, ", by way of %s", TC_QUOTE_ID(absence.block->location_id.symbol));
  } else if (absence.variant) {
    tc_format(text, "variant %s", TC_QUOTE_ID(absence.variant->id.symbol));
    explain_condition(text, contract, "applies", &absence.variant->when, absence.variant->chance);
    tc_append(text, " has the NPC away all day");
  } else {
    tc_append(text, "the NPC is away all day, as its \"presentWhen\" fails: it is in town");
    size_t bare = text->size;
    tc_describe_condition(text, contract, npc->present_when);
    if (text->size == bare) tc_append(text, " by a condition that never holds");
  }
}

static const char *why_it_wins(const TcBlock *block, const TcBlock *runner_up) {
  if (block->variant && block->variant->mode == TC_OVERLAY && block->variant != runner_up->variant)
    return "as an overlay";
  return block->priority != runner_up->priority ? "by priority" : "by starting later";
}

void tc_explain_plan(TcText *text, const TcWorld *world, const TcActor *actor, TcOccurrence occurrence,
                     const TcBlock *place_block, const TcBlock *runner_up) {
  const TcCalendar *calendar = &world->contract->calendar;
  const TcBlock *block = occurrence.block;
  if (!block) {
    if (place_block)
      tc_format(text, "no block is active, so the plan is to idle at %s, the place of block %s",
                TC_QUOTE_ID(place_block->location_id.symbol), TC_QUOTE_ID(place_block->id.symbol));
    else
      tc_append(text, actor->has_blocks ? "no block has been active for seven days, so there is no planned place"
                                        : "there is no schedule to follow");
    return;
  }
  introduce_block(text, world->contract, block);
  const TcSymbol *place = place_block->location_id.symbol;
  if (block->is_absent)
    tc_format(text, " plans to leave by %s", TC_QUOTE_ID(place));
  else
    tc_format(text, " plans %s at %s", tc_activity_name(world->contract, block), TC_QUOTE_ID(place));
  if (block->stops) explain_pick(text, occurrence);
  if (block->is_absent) tc_append(text, " and be away");
  describe_hours(text, calendar, block->window);
  if (actor->npc->schedule.jitter) tc_format(text, ", give or take %s", TC_MINUTES(actor->npc->schedule.jitter));
  if (block->arrive_by && !block->teleports && world->router.has_routes)
    tc_append(text, ", setting off early to arrive on time");
  if (runner_up) {
    tc_append(text, ", and wins over ");
    tc_describe_block(text, runner_up);
    tc_format(text, " %s", why_it_wins(block, runner_up));
  } else if (block->variant && block->variant->mode == TC_REPLACE) {
    tc_append(text, ", in place of the ordinary day");
  }
}

void tc_describe_rule(TcText *text, const TcWeatherRule *rule, const TcWeatherState *weather) {
  const char *type = weather->own_type ? weather->own_type->name.symbol->text : tc_weather_types.names[weather->type];
  tc_format(text, "the %s rule %s (%s, priority %d) matches the %s weather",
            tc_is_built_in(rule) ? "built-in" : "weather", TC_QUOTE_ID(rule->id.symbol),
            tc_responses.names[rule->response], rule->priority, type);
  if (weather->own_type) tc_format(text, ", which is like %s", tc_weather_types.names[weather->own_type->like]);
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
