#include "search/verify/meeting.h"

/* Each level decides a flag that two parties share. */
enum { DEEPEST = 1000, SHARED = -1 };

typedef struct {
  TcQuestion *question;
  TC_LIST(const TcOffer *) open; /* The offers that cover the minute. */
  int *owners;                   /* For each flag: 0, one more than the only party that names it, or SHARED. */
  int *taken_at;                 /* For each party: 0, or the depth at which it was taken or passed over. */
} Meeting;

/* Whether the offer agrees with the flags that are decided. Sets `*demand` to the last open choice that it makes which
 * could stand in another party's way, or to NULL. */
static bool fits(const Meeting *meeting, const TcOffer *offer, const TcChoice **demand) {
  TcSearch *search = meeting->question->search;
  *demand = NULL;
  search->steps += 1 + offer->choices.count / 8;
  TC_EACH (const TcChoice, choice, offer->choices) {
    if (choice->kind != TC_CHOICE_FLAG) continue;
    if (!tc_can_choose_flag(search, choice->subject, choice->value)) return false;
    const TcFlag *flag = &search->flags.items[choice->subject];
    if (!flag->is_decided && (meeting->owners[choice->subject] == SHARED || (choice->value && flag->groups.count)))
      *demand = choice;
  }
  return true;
}

static void take(Meeting *meeting, const TcOffer *offer) {
  TcQuestion *question = meeting->question;
  TC_EACH (const TcChoice, choice, offer->choices) {
    if (choice->kind == TC_CHOICE_FLAG)
      tc_choose_flag(question, choice->subject, choice->value);
    else
      *TC_PUSH(question->search->asked, question->trial.choices) = *choice;
  }
}

/* Parties that want a flag set and parties that want it unset cannot both come, nor can those that want two flags of
 * one group. Counts a demand, and says whether it makes the largest of its rival camps larger. */
static bool adds_to_largest(const TcSearch *search, int *tally, const TcChoice *demand) {
  const TcFlag *flag = &search->flags.items[demand->subject];
  int *camp = &tally[3 * demand->subject + demand->value];
  int *largest = &tally[demand->value && flag->groups.count ? 3 * search->flags.count + flag->groups.items[0]
                                                            : 3 * demand->subject + 2];
  if (++*camp <= *largest) return false;
  ++*largest;
  return true;
}

/* Takes every party that stands in no other's way. Of the rest, finds the one with the fewest ways to come. Returns
 * whether enough could. */
static bool take_free(Meeting *meeting, int *needed, int depth, int *hardest) {
  TcSearch *search = meeting->question->search;
  TcArenaMark mark = tc_arena_mark(search->scratch);
  int *tally = TC_NEW(search->scratch, int, 3 * search->flags.count + search->group_is_taken.count);
  int possible = 0, fewest = INT32_MAX;
  search->steps += search->flags.count / 64;
  for (int first = 0, end; first<meeting->open.count && * needed> 0; first = end) {
    int party = meeting->open.items[first]->party, ways = 0;
    const TcChoice *demand, *last_demand = NULL;
    for (end = first; end < meeting->open.count && meeting->open.items[end]->party == party; end++) {
      if (meeting->taken_at[party] || !fits(meeting, meeting->open.items[end], &demand)) continue;
      ways++;
      last_demand = demand;
      if (demand) continue;
      take(meeting, meeting->open.items[end]);
      meeting->taken_at[party] = depth;
      --*needed;
    }
    if (!last_demand) continue;
    possible += ways > 1 || adds_to_largest(search, tally, last_demand);
    if (ways < fewest) *hardest = party;
    fewest = tc_min(fewest, ways);
  }
  tc_arena_rewind(search->scratch, mark);
  return possible >= *needed;
}

static bool gather(Meeting *meeting, int needed, int depth) {
  TcQuestion *question = meeting->question;
  question->search->is_partial |= depth == DEEPEST;
  for (int party = 0; depth < DEEPEST && tc_spend(question->search, 1) && take_free(meeting, &needed, depth, &party);) {
    if (needed <= 0) return true;
    meeting->taken_at[party] = depth;
    int choices = question->trial.choices.count;
    for (int i = 0; i < meeting->open.count; i++) {
      const TcOffer *offer = meeting->open.items[i];
      const TcChoice *demand;
      if (offer->party != party || !fits(meeting, offer, &demand)) continue;
      take(meeting, offer);
      if (gather(meeting, needed - 1, depth + 1)) return true;
      tc_unchoose(question, choices);
    }
  }
  for (int i = 0; i < meeting->open.count; i++)
    if (meeting->taken_at[meeting->open.items[i]->party] == depth) meeting->taken_at[meeting->open.items[i]->party] = 0;
  return false;
}

/* Lists the offers that cover a minute, less those that ask the same of the flags as another of their party's. Returns
 * the number of parties. */
static int open_at(Meeting *meeting, TcOffers offers, int minute) {
  TcSearch *search = meeting->question->search;
  TcMap seen = {.arena = search->played};
  int parties = 0;
  TC_EACH (const TcOffer, offer, offers) {
    if (minute < offer->start || minute >= offer->end) continue;
    uint64_t key = (uint64_t)offer->party;
    TC_EACH (const TcChoice, choice, offer->choices) {
      if (choice->kind != TC_CHOICE_FLAG) continue;
      int *owner = &meeting->owners[choice->subject];
      *owner = !*owner || *owner == offer->party + 1 ? offer->party + 1 : SHARED;
      key = tc_mix(key, tc_pair_key(choice->subject + 1, choice->value));
    }
    search->steps++;
    if (tc_map_add(&seen, key, 0) != TC_NONE) continue;
    parties += !meeting->open.count || meeting->open.items[meeting->open.count - 1]->party != offer->party;
    *TC_PUSH(search->played, meeting->open) = offer;
  }
  return parties;
}

void tc_find_meetings(TcQuestion *question, TcOffers offers, int needed, void (*meet)(TcQuestion *question)) {
  TcSearch *search = question->search;
  int parties = offers.count ? offers.items[offers.count - 1].party + 1 : 0, choices = question->trial.choices.count;
  if (parties < needed) return;
  int *starts = TC_NEW(search->played, int, offers.count);
  for (int i = 0; i < offers.count; i++) starts[i] = offers.items[i].start;
  tc_sort(search->scratch, starts, offers.count, sizeof *starts, tc_compare_ints);
  /* A meeting starts when the last of its parties comes. */
  for (int i = needed - 1; i < offers.count && !question->is_settled; i++) {
    if (i + 1 < offers.count && starts[i + 1] == starts[i]) continue;
    if (!tc_spend(search, 1 + (offers.count + search->flags.count) / 32)) return;
    TcArenaMark mark = tc_arena_mark(search->played);
    Meeting meeting = {.question = question,
                       .owners = TC_NEW(search->played, int, search->flags.count),
                       .taken_at = TC_NEW(search->played, int, parties)};
    if (open_at(&meeting, offers, starts[i]) >= needed && gather(&meeting, needed, 1)) meet(question);
    tc_unchoose(question, choices);
    tc_arena_rewind(search->played, mark);
  }
}
