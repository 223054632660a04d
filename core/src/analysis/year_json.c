#include "analysis/year_json.h"

#include "rules/explain_condition.h"

static void put_days(TcText *out, const TcCalendar *calendar, const TcYear *year) {
  tc_open_array(out, "days");
  for (int i = 0; i < year->kind_by_day.count; i++) {
    TcDate date = tc_date_of(calendar, year->first_day + i);
    tc_open_object(out, NULL);
    tc_put_int(out, "day", year->first_day + i);
    tc_put_string(out, "weekday", calendar->weekdays[date.weekday]);
    tc_put_string(out, "season", calendar->seasons[date.season]);
    tc_put_int(out, "date", date.date);
    tc_put_int(out, "kind", year->kind_by_day.items[i]);
    tc_close_object(out);
  }
  tc_close_array(out);
}

static void put_kind(TcText *out, const TcDayKind *kind) {
  tc_open_object(out, NULL);
  tc_put_bool(out, "away", kind->is_away);
  tc_put_int(out, "dayCount", kind->day_count);
  tc_open_array(out, "parts");
  TC_EACH (const int, part, kind->parts) tc_put_int(out, NULL, *part);
  tc_close_array(out);
  tc_close_object(out);
}

static const char *role_of(const TcPlanPart *part) {
  if (part->block) return "Block";
  if (!part->variant) return "PresentWhen";
  if (part->variant->is_absent) return "Absent";
  return part->variant->mode == TC_OVERLAY ? "Overlay" : "Replace";
}

/* NULL if it asks nothing. */
static const char *condition_of(TcArena *arena, const TcContract *contract, const TcNpc *npc, const TcPlanPart *part) {
  TcText text = {.arena = arena};
  if (part->block) {
    tc_describe_condition(&text, contract, &(TcWhen){.days = part->block->days});
    if (part->block->when) tc_describe_condition(&text, contract, part->block->when);
  } else {
    const TcWhen *when = part->variant ? &part->variant->when : npc->present_when;
    if (!when->record.is_invalid) tc_describe_condition(&text, contract, when);
  }
  return text.size ? tc_text_string(&text) + 1 : NULL;
}

static void put_part(TcCall *call, const TcContract *contract, const TcNpc *npc, const TcPlanPart *part) {
  TcText *out = &call->out;
  TcArenaMark mark = tc_arena_mark(call->scratch);
  tc_open_object(out, NULL);
  tc_put_string(out, "role", role_of(part));
  tc_put_symbol(out, "variantId", part->variant ? part->variant->id.symbol : NULL);
  tc_put_symbol(out, "blockId", tc_block_id(part->block));
  tc_put_string(out, "condition", condition_of(call->scratch, contract, npc, part));
  tc_put_number(out, "chance", part->variant && !part->block ? part->variant->chance : 1);
  tc_close_object(out);
  tc_arena_rewind(call->scratch, mark);
}

static bool has_chances(const TcNpc *npc) {
  TC_EACH (const TcVariant, variant, npc->schedule.variants) {
    if (variant->chance > 0 && variant->chance < 1) return true;
  }
  return false;
}

void tc_put_year(TcCall *call, const TcContract *contract, const TcYear *year) {
  TcText *out = &call->out;
  put_days(out, &contract->calendar, year);
  tc_open_array(out, "kinds");
  TC_EACH (const TcDayKind, kind, year->kinds) put_kind(out, kind);
  tc_close_array(out);
  tc_open_array(out, "parts");
  TC_EACH (const TcPlanPart, part, year->parts) put_part(call, contract, year->npc, part);
  tc_close_array(out);
  tc_put_bool(out, "hasChances", has_chances(year->npc));
}
