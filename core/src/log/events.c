#include "log/events.h"

#include "sim/npc_sim.h"

/* An event that has started, in a list of those with its id. */
typedef struct {
  int event; /* Its index. */
  int next;  /* Or TC_NONE. */
  bool is_in_state;
} Started;

typedef struct {
  const TcReader *reader;
  TC_LIST(TcEvent) events;  /* One that goes on has no `end_minute` yet. */
  TcMap slot_by_key;        /* From an id, or an id and whom it is for, to an index in `slots`. */
  TC_LIST(int) slots;       /* For an id and whom it is for, its latest event. For an id, the head of its list. */
  TC_LIST(Started) started; /* By event. */
} Pairing;

static int *slot_of(Pairing *pairing, uint64_t key) {
  int index = tc_map_add(&pairing->slot_by_key, key, pairing->slots.count);
  if (index != TC_NONE) return &pairing->slots.items[index];
  int *slot = TC_PUSH(pairing->reader->scratch, pairing->slots);
  *slot = TC_NONE;
  return slot;
}

static int *latest_of(Pairing *pairing, const TcSymbol *id, const TcSymbol *npc) {
  return slot_of(pairing, tc_mix(tc_address_key(id), tc_address_key(npc)));
}

/* The event with this id that is going on for exactly this NPC, or for everyone; or NULL. */
static TcEvent *going_on(Pairing *pairing, const TcSymbol *id, const TcSymbol *npc) {
  int index = *latest_of(pairing, id, npc);
  return index != TC_NONE && pairing->events.items[index].end_minute == TC_NEVER ? &pairing->events.items[index] : NULL;
}

static void add(Pairing *pairing, TcEvent event, int minute) {
  event.first_minute = minute;
  event.end_minute = TC_NEVER;
  *latest_of(pairing, event.id.symbol, event.npc.symbol) = pairing->events.count;
  int *head = slot_of(pairing, tc_address_key(event.id.symbol));
  *TC_PUSH(pairing->reader->scratch, pairing->started) = (Started){.event = pairing->events.count, .next = *head};
  *head = pairing->started.count - 1;
  *TC_PUSH(pairing->reader->arena, pairing->events) = event;
}

static bool is_same_event(const TcEvent *a, const TcEvent *b) {
  return a->type == b->type && a->priority == b->priority && a->target.symbol == b->target.symbol &&
         a->returns_to_schedule == b->returns_to_schedule && a->suppresses_command == b->suppresses_command &&
         a->has_dialogue == b->has_dialogue;
}

/* A game may log an event for as long as it lasts, and may change its target on the way. */
static void start(Pairing *pairing, const TcEventRow *row) {
  TcEvent *earlier = going_on(pairing, row->event.id.symbol, row->event.npc.symbol);
  if (row->is_in_state && (earlier || going_on(pairing, row->event.id.symbol, NULL))) return;
  if (earlier && is_same_event(earlier, &row->event)) return;
  if (earlier) earlier->end_minute = row->minute;
  add(pairing, row->event, row->minute);
  pairing->started.items[pairing->started.count - 1].is_in_state = row->is_in_state;
}

/* A game may know only at the end that the NPC will not go back to its schedule. */
static bool end(TcEvent *event, const TcEventRow *row) {
  if (!event || event->end_minute != TC_NEVER) return false;
  event->end_minute = row->minute;
  event->returns_to_schedule &= row->event.returns_to_schedule;
  return true;
}

static bool end_for_all(Pairing *pairing, const TcEventRow *row) {
  bool has_any = false;
  for (int *head = slot_of(pairing, tc_address_key(row->event.id.symbol)); *head != TC_NONE;) {
    Started started = pairing->started.items[*head];
    has_any |= end(&pairing->events.items[started.event], row);
    *head = started.next;
  }
  return has_any;
}

/* An event for everyone becomes one for each NPC when it first ends for only one of them. */
static bool end_for_one(Pairing *pairing, const TcEventRow *row) {
  const TcSymbol *id = row->event.id.symbol;
  TcEvent *shared = going_on(pairing, id, NULL);
  if (shared) {
    TcEvent each = *shared;
    shared->end_minute = shared->first_minute;
    TC_EACH (const TcNpc, npc, pairing->reader->contract->npcs) {
      each.npc.symbol = npc->id.symbol;
      if (npc->id.symbol && !going_on(pairing, id, npc->id.symbol)) add(pairing, each, each.first_minute);
    }
  }
  return end(going_on(pairing, id, row->event.npc.symbol), row);
}

static void resolve(Pairing *pairing, const TcEventRow *row) {
  const TcEvent *event = &row->event;
  bool was_started = *latest_of(pairing, event->id.symbol, event->npc.symbol) != TC_NONE;
  if ((event->npc.symbol ? end_for_one : end_for_all)(pairing, row) || was_started || !event->resolved) return;
  tc_report_once(pairing->reader->issues, tc_issue_key(TC_LOG_ROW_IGNORED, NULL, tc_address_key(event->id.symbol)),
                 TC_LOG_ROW_IGNORED, event->record.at, event->npc.symbol,
                 "The event %s ends here, but no earlier row starts it, so this row is ignored.",
                 TC_QUOTE_ID(event->id.symbol));
}

/* A log may well stop in the middle of an event, so only one that has lasted a day is suspect. */
static void warn_if_long(TcIssues *issues, const TcLog *log, const TcEvent *event) {
  if (log->last_minute - event->first_minute < TC_DAY) return;
  tc_report_once(issues, tc_issue_key(TC_LOG_EVENT_UNRESOLVED, NULL, event->record.at), TC_LOG_EVENT_UNRESOLVED,
                 event->record.at, event->npc.symbol,
                 "The event %s is never resolved, so it is taken to last for the rest of the log, which is over a day. "
                 "Log its end with \"resolved\".",
                 TC_QUOTE_ID(event->id.symbol));
}

/* In a tie the first listed wins, as in a scenario. */
static int compare_rows(const void *a, const void *b) {
  return tc_compare((int)((const TcEvent *)a)->record.at, (int)((const TcEvent *)b)->record.at);
}

TcEvents tc_pair_events(const TcReader *reader, const TcLog *log, int end_minute) {
  TcArenaMark mark = tc_arena_mark(reader->scratch);
  Pairing pairing = {.reader = reader, .slot_by_key = {.arena = reader->scratch}};
  TC_EACH (const TcEventRow, row, log->events) (tc_is_active(&row->event) ? start : resolve)(&pairing, row);
  TcEvents events = {.items = pairing.events.items};
  TC_EACH (TcEvent, event, pairing.events) {
    if (event->end_minute == TC_NEVER && pairing.started.items[event - events.items].is_in_state) continue;
    if (event->end_minute == TC_NEVER) warn_if_long(reader->issues, log, event);
    event->end_minute = tc_min(event->end_minute, end_minute);
    if (event->end_minute > event->first_minute) events.items[events.count++] = *event;
  }
  tc_arena_rewind(reader->scratch, mark);
  TC_SORT(reader->scratch, events, compare_rows);
  return events;
}

void tc_hand_over_events(const TcReader *reader, TcLog *log, TcEvents *events) {
  if (!log->events.items) return;
  TcArenaMark mark = tc_arena_mark(reader->scratch);
  TcMap resolved = {.arena = reader->scratch};
  TC_EACH (const TcEventRow, row, log->events) {
    if (!tc_is_active(&row->event)) tc_map_add(&resolved, tc_address_key(row->event.id.symbol), 0);
  }
  TcEvents all = *events;
  events->count = 0;
  TC_EACH (TcEvent, event, all) {
    /* A scenario's ids have symbols of their own. */
    const TcSymbol *own = event->id.symbol;
    TcSymbol *id = own ? tc_find_symbol(reader->symbols, own->text, own->length) : NULL;
    if (!tc_is_playable(event) || tc_map_get(&resolved, tc_address_key(id)) == TC_NONE) {
      all.items[events->count++] = *event;
      continue;
    }
    event->id.symbol = id;
    TcEventRow last = {.minute = event->end_minute, .event = *event};
    last.event.active = false;
    *TC_PUSH(reader->arena, log->events) = (TcEventRow){.minute = event->first_minute, .event = *event};
    *TC_PUSH(reader->arena, log->events) = last;
  }
  tc_arena_rewind(reader->scratch, mark);
}
