#include "import/stardew/walking/fault_report.h"

#include "import/stardew/report.h"

#define STAYS_BEHIND " The game finds no path, and silently leaves the NPC where it was."

TcCode tc_sdv_code_of(SdvFaultKind kind) {
  static const TcCode codes[] = {
      [SDV_OFF_MAP] = TC_STARDEW_TILE_OFF_MAP,         [SDV_WALLED_IN] = TC_STARDEW_TILE_UNREACHABLE,
      [SDV_LEG_BLOCKED] = TC_STARDEW_TILE_UNREACHABLE, [SDV_NO_WARP] = TC_STARDEW_NO_WARP,
      [SDV_EXCLUDED_MAP] = TC_STARDEW_NO_WARP,         [SDV_ON_WALL] = TC_STARDEW_TILE_BLOCKED};
  return codes[kind];
}

SdvSpan tc_sdv_span_of_stop(const SdvDay *day, int index) {
  const SdvStop *stop = &day->stops.items[index];
  return stop->span.at || index + 1 == day->stops.count ? stop->span : stop[1].span;
}

/* The finding is at the earliest of its points. */
static void add_repeat(SdvMod *mod, TcIssue *issue, SdvSpan span, const char *message) {
  if (span.at < issue->span.at) {
    SdvSpan later = {.at = issue->span.at, .length = issue->span.length};
    issue->span.at = span.at;
    issue->span.length = span.length;
    issue->npc = mod->current_npc->name;
    issue->message = message;
    span = later;
  }
  tc_sdv_relate(mod, issue, span, "The same is here.");
}

TcIssue *tc_sdv_report_mistake(SdvMod *mod, TcCode code, uint64_t key, SdvSpan span, const char *format, ...) {
  TcIssues *issues = mod->issues;
  if (!span.at || !tc_sdv_is_own(mod, span.at) || tc_sdv_is_over_budget(mod)) return NULL;
  if (tc_was_seen(issues, tc_issue_key(code, NULL, span.at))) return NULL;
  TcText message = {.arena = mod->arena};
  va_list arguments;
  va_start(arguments, format);
  tc_format_list(&message, format, arguments);
  va_end(arguments);
  key = tc_mix(key, tc_pair_key((int)code, tc_source_index(&issues->sources, span.at)));
  int first = tc_map_get(&mod->first_reports, key), index = issues->list.count;
  if (first >= 0) {
    tc_mark_seen(issues, tc_issue_key(code, NULL, span.at));
    add_repeat(mod, issues->list.items[first], span, tc_text_string(&message));
    return NULL;
  }
  TcIssue *issue = tc_sdv_report(mod, code, span, "%s", tc_text_string(&message));
  mod->first_reports.arena = mod->arena;
  if (issues->list.count > index) tc_map_add(&mod->first_reports, key, index);
  return issue;
}

/* As "Season is spring or fall", "Day is 1 to 7" or "HasFlag:ccVault is set". */
static void append_term(TcText *text, const SdvTerm *term) {
  const SdvVariable *variable = term->variable;
  SdvStrings values = variable->values;
  if (variable->all == (SDV_NO | SDV_YES) && tc_equal_ignoring_case(values.items[1], "true")) {
    tc_format(text, "%s is %s", variable->name, term->values == SDV_YES ? "true" : "false");
    return;
  }
  bool is_negated = tc_sdv_is_open(variable) && tc_sdv_has_default(term->values);
  SdvValueSet listed = is_negated ? ~term->values : term->values;
  tc_format(text, "%s is %s", variable->name, is_negated ? "not " : "");
  for (int i = 0, written = 0; i < values.count; i++) {
    if (!tc_sdv_has_value(listed, i)) continue;
    tc_format(text, "%s%s", written++ ? " or " : "", values.items[i]);
    int first = i;
    while (variable->is_number && i + 1 < values.count && tc_sdv_has_value(listed, i + 1)) i++;
    if (i > first) tc_format(text, " to %s", values.items[i]);
  }
}

static void append_condition(TcText *text, const SdvCondition *condition) {
  for (int i = 0; i < condition->count; i++) {
    if (i) tc_append(text, " and ");
    append_term(text, &condition->terms[i]);
  }
}

static bool has_point(const SdvDay *day, const SdvStop *point) {
  TC_EACH (const SdvStop, stop, day->stops)
    if (stop->span.at == point->span.at && tc_sdv_same_tile(stop->tile, point->tile)) return true;
  return false;
}

const char *tc_sdv_describe_point_flags(SdvMod *mod, const SdvStop *point) {
  const SdvCondition *first = NULL;
  SdvCondition common = {0}, needed = {0};
  TC_EACH (const SdvVariant, variant, mod->current_npc->variants) {
    tc_sdv_spend(mod, (size_t)variant->day.stops.count);
    if (!has_point(&variant->day, point) && !has_point(&variant->rain2_day, point)) continue;
    if (!first) common = *(first = &variant->when);
    for (int i = 0; i < common.count; i++)
      common.terms[i].values |= tc_sdv_allowed_values(&variant->when, common.terms[i].variable);
  }
  for (int i = 0; i < common.count; i++) {
    const SdvTerm *term = &common.terms[i];
    bool has_plain_name =
        tc_sdv_becomes_flags(mod, term->variable) && !tc_sdv_starts_with(term->variable->name, "When:");
    if (has_plain_name && !tc_sdv_has_default(term->values)) needed.terms[needed.count++] = *term;
  }
  if (!needed.count) return "";
  TcText text = {.arena = mod->arena};
  tc_append(&text, " The point is played when ");
  append_condition(&text, &needed);
  tc_append_char(&text, '.');
  return tc_text_string(&text);
}

static void append_fault(TcText *text, const SdvStop *stop, SdvFault fault, bool is_start) {
  const SdvLeg *leg = &fault.leg;
  const char *map = TC_QUOTE_ID(leg->location->name), *tile = stop->span.at ? "Tile" : "The home tile";
  const char *outcome = is_start ? " The day starts there, and the game finds no path away." : STAYS_BEHIND;
  if (fault.kind == SDV_OFF_MAP)
    tc_format(text, "%s %d,%d is off %s, which is %d tiles wide and %d high.%s", tile, leg->to.x, leg->to.y, map,
              leg->map->grid.width, leg->map->grid.height, outcome);
  else if (fault.kind == SDV_WALLED_IN)
    tc_format(text, "%s %d,%d of %s is walled in: no path joins it to a door or a warp.%s", tile, leg->to.x, leg->to.y,
              map, outcome);
  else if (fault.kind == SDV_LEG_BLOCKED && !tc_is_on_grid(&leg->map->grid, leg->from))
    tc_format(text,
              "A warp on the way here lands on %d,%d, which is off %s. The game finds no path from there. Correct the "
              "warp's last two numbers.",
              leg->from.x, leg->from.y, map);
  else if (fault.kind == SDV_LEG_BLOCKED)
    tc_format(text,
              "The way here crosses %s from %d,%d to %d,%d, and no path joins those tiles. The game leaves that part "
              "out with no warning, so the NPC stays behind or walks through walls. Open a path, or move the tile or "
              "the warp.",
              map, leg->from.x, leg->from.y, leg->to.x, leg->to.y);
  else if (fault.kind == SDV_NO_WARP)
    tc_format(text,
              "No warps or doors lead from %s to %s." STAYS_BEHIND
              " NPCs take no TouchAction, and never cross the farm or the backwoods.",
              TC_QUOTE_ID(stop[-1].tile.map), map);
  else if (fault.kind == SDV_EXCLUDED_MAP)
    tc_format(text, "The game never plans a walk to or from %s, so the NPC stays where it was, with no warning.", map);
  else
    tc_format(text,
              "Tile %d,%d of %s is blocked, and no animation makes it a seat or a bed. Unless that is meant, the NPC "
              "stands in a wall or on furniture.",
              leg->to.x, leg->to.y, map);
}

/* Equal for faults that one change would mend. */
static uint64_t mistake_key(const SdvMod *mod, const SdvStop *stop, SdvFault fault) {
  uint64_t key = tc_mix(fault.kind, tc_address_key(fault.leg.location));
  if (fault.kind == SDV_NO_WARP) return tc_mix(key, tc_address_key(stop[-1].tile.map));
  if (fault.kind == SDV_EXCLUDED_MAP) return tc_mix(key, tc_address_key(mod->current_npc));
  return tc_mix(key, tc_pair_key(fault.leg.to.x, fault.leg.to.y));
}

void tc_sdv_report_fault(SdvMod *mod, const SdvDay *day, int index, SdvFault fault, SdvCause cause) {
  const SdvStop *stop = &day->stops.items[index];
  TcText text = {.arena = mod->arena};
  append_fault(&text, stop, fault, !index);
  if (fault.kind == SDV_NO_WARP && fault.dead_end)
    tc_format(&text, " One warp leads to %s, which is not a location.", TC_QUOTE_ID(fault.dead_end));
  if (cause.patch) {
    tc_append(&text, cause.applies ? " This happens when " : " This happens unless ");
    append_condition(&text, cause.patch->when);
    tc_append_char(&text, '.');
  }
  TcIssue *issue = tc_sdv_report_mistake(mod, tc_sdv_code_of(fault.kind), mistake_key(mod, stop, fault),
                                         tc_sdv_span_of_stop(day, index), "%s%s", tc_text_string(&text),
                                         tc_sdv_describe_point_flags(mod, stop));
  if (!issue) return;
  if (fault.leg.has_to)
    tc_mark_tile(mod->issues, issue, fault.leg.location->name->text, fault.leg.to.x, fault.leg.to.y);
  if (cause.patch)
    tc_relate(mod->issues, issue, cause.patch->at, cause.applies ? "This patch is the cause." : "This patch fixes it.");
}
