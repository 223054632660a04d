#include "search/diff/issues.h"

#include "search/space/side.h"
#include "json/locate.h"
#include "json/result.h"

/* Which of the ids that a message quotes say what its fault is, as bits from the first. The rest go with its witness.
 */
static unsigned telling_quotes(TcCode code) {
  if (code == TC_BLOCK_NEVER_WINS) return ~0U;
  return code == TC_ROUTE_CLOSED ? 1U << 1 | 1U << 2 : code == TC_NO_ROUTE ? 0 : 1;
}

/* An edit moves lines, and can change the day on which a fault first shows. So issues pair off by their whole message,
 * and those that are left by what they are about. */
static uint64_t key_of(const TcIssue *issue, bool is_exact) {
  bool is_about_place = issue->code == TC_OVER_CAPACITY || issue->code == TC_PATH_THROUGH_UNAVAILABLE;
  uint64_t key = tc_mix(issue->code, is_about_place ? 0 : tc_hash_of(issue->npc));
  if (issue->code == TC_NO_ROUTE) key = tc_mix(key, tc_hash_of(issue->location));
  int quotes = 0;
  for (const char *c = issue->message; *c; c++) {
    quotes += *c == '"';
    bool is_telling = quotes % 2 && quotes < 64 && telling_quotes(issue->code) >> quotes / 2 & 1;
    if (is_exact || is_telling) key = tc_mix(key, (unsigned char)*c);
  }
  return key;
}

static void pair_off(TcArena *arena, TcIssues *const lists[TC_SIDES], bool *const is_paired[TC_SIDES], bool is_exact) {
  TcMap first_by_key = {.arena = arena};
  int count = lists[TC_OLDER]->list.count;
  int *heads = TC_NEW(arena, int, count), *next = TC_NEW(arena, int, count); /* Stacks, of indexes plus one. */
  for (int i = count - 1; i >= 0; i--) {
    if (is_paired[TC_OLDER][i]) continue;
    int first = tc_map_add(&first_by_key, key_of(lists[TC_OLDER]->list.items[i], is_exact), i);
    int *head = &heads[first == TC_NONE ? i : first];
    next[i] = *head;
    *head = i + 1;
  }
  for (int i = 0; i < lists[TC_NEWER]->list.count; i++) {
    int first =
        is_paired[TC_NEWER][i] ? TC_NONE : tc_map_get(&first_by_key, key_of(lists[TC_NEWER]->list.items[i], is_exact));
    if (first == TC_NONE || !heads[first]) continue;
    is_paired[TC_NEWER][i] = is_paired[TC_OLDER][heads[first] - 1] = true;
    heads[first] = next[heads[first] - 1];
  }
}

void tc_put_issue_changes(TcText *out, TcIssues *old_issues, TcIssues *new_issues) {
  TcArena *arena = new_issues->arena;
  TcIssues *const lists[TC_SIDES] = {old_issues, new_issues};
  bool *const is_paired[TC_SIDES] = {TC_NEW(arena, bool, old_issues->list.count),
                                     TC_NEW(arena, bool, new_issues->list.count)};
  pair_off(arena, lists, is_paired, true);
  pair_off(arena, lists, is_paired, false);
  for (int side = TC_NEWER; side >= TC_OLDER; side--) {
    tc_locate_issues(lists[side]);
    tc_open_array(out, side == TC_NEWER ? "issuesGained" : "issuesCured");
    for (int i = 0; i < lists[side]->list.count; i++)
      if (!is_paired[side][i]) tc_put_issue(out, lists[side]->list.items[i]);
    tc_close_array(out);
  }
}
