#include "parts/bundle.h"

#include "base/paths.h"
#include "contract/contract_records.h"
#include "contract/npc_records.h"
#include "contract/schedule_records.h"
#include "contract/visit.h"
#include "contract/write.h"
#include "json/locate.h"
#include "json/pretty_print.h"

static void declare_inferred_activities(TcArena *arena, TcContract *plain) {
  TC_LIST(TcActivityDeclaration) declarations = {0};
  TC_EACH (const TcActivityDeclaration, declaration, plain->activity_declarations)
    *TC_PUSH(arena, declarations) = *declaration;
  TC_EACH (const TcActivity, activity, plain->activities) {
    if (!activity->inferred_at) continue;
    TcSymbol *name = tc_intern(&(TcSymbols){.arena = arena}, activity->name, (int)strlen(activity->name));
    *TC_PUSH(arena, declarations) = (TcActivityDeclaration){.name = {.symbol = name}};
  }
  plain->activity_declarations.items = declarations.items;
  plain->activity_declarations.count = declarations.count;
}

static void drop_routines(TcArena *arena, TcContract *plain) {
  memset(&plain->routines, 0, sizeof plain->routines);
  plain->npcs.items = tc_copy(arena, plain->npcs.items, (size_t)plain->npcs.count * sizeof(TcNpc));
  TC_EACH (TcNpc, npc, plain->npcs) {
    npc->schedule.routine_id = (TcName){0};
    npc->schedule.shift = 0;
    npc->schedule.without = (TcNames){0};
  }
}

/* Where one record is in its own file, and where it will be in the bundle. */
typedef struct {
  const TcSpan *before;
  const char *after;
} Move;

typedef struct {
  TcIssues spans; /* Not real issues: a way to have the records located. */
  TC_LIST(Move) moves;
} Moves;

static void append_pointer(TcText *pointer, const TcVisited *visited) {
  if (!visited->parent) return;
  append_pointer(pointer, visited->parent);
  tc_format(pointer, "/%s", visited->key);
  if (visited->index != TC_NONE) tc_format(pointer, "/%d", visited->index);
}

static void note_move(void *context, const TcVisited *visited) {
  Moves *moves = context;
  TcSourceOffset at = ((const TcRecord *)visited->record)->at;
  if (!at) return;
  TcText pointer = {.arena = moves->spans.arena};
  append_pointer(&pointer, visited);
  const TcIssue *marker = tc_report(&moves->spans, TC_IGNORE_UNUSED, at, NULL, "%s", "");
  *TC_PUSH(moves->spans.arena, moves->moves) = (Move){.before = &marker->span, .after = tc_text_string(&pointer)};
}

/* What is left of `pointer` below `outer`, or NULL if it is not that or below it. */
static const char *pointer_below(const char *outer, const char *pointer) {
  const char *rest = outer ? tc_after_word(pointer, outer) : NULL;
  return rest && (!*rest || *rest == '/') ? rest : NULL;
}

typedef TC_LIST(TcIgnore) Ignores;

static void add_moved(TcArena *arena, Ignores *moved, const TcIgnore *ignore, const Move *move, const char *rest) {
  TcIgnore *copy = TC_PUSH(arena, *moved);
  *copy = *ignore;
  copy->pointer = tc_arena_format(arena, "%s%s", move->after, rest);
}

/* To each place where the innermost record around its value now is. A routine's block is in several. */
static void follow_outer_record(TcArena *arena, const TcSource *source, const Moves *moves, const TcIgnore *ignore,
                                Ignores *moved) {
  int first = moved->count;
  const Move *last = NULL;
  const char *last_rest = NULL;
  TC_EACH (const Move, move, moves->moves) {
    const char *rest =
        move->before->source == source && *move->after ? pointer_below(move->before->pointer, ignore->pointer) : NULL;
    if (!rest || (last && rest < last_rest)) continue;
    if (last && rest > last_rest)
      moved->count = first;
    else if (last && pointer_below(last->after, move->after))
      moved->count--; /* An NPC and its schedule, in one object. */
    last = move;
    last_rest = rest;
    add_moved(arena, moved, ignore, move, rest);
  }
}

/* For a value that is no more, such as a routine or one part's list: to the outermost records that were in it. */
static void follow_inner_records(TcArena *arena, const TcSource *source, const Moves *moves, const TcIgnore *ignore,
                                 Ignores *moved) {
  const Move *last = NULL;
  TC_EACH (const Move, move, moves->moves) {
    if (move->before->source != source || !move->before->pointer ||
        !pointer_below(ignore->pointer, move->before->pointer))
      continue;
    if (last && pointer_below(last->after, move->after)) continue;
    last = move;
    add_moved(arena, moved, ignore, move, "");
  }
}

/* An entry's pointer is into its own file. */
static void move_ignore(TcArena *arena, const TcSource *source, const Moves *moves, const TcIgnore *ignore,
                        Ignores *moved) {
  int first = moved->count;
  follow_outer_record(arena, source, moves, ignore, moved);
  if (moved->count == first) follow_inner_records(arena, source, moves, ignore, moved);
  if (moved->count == first) *TC_PUSH(arena, *moved) = *ignore;
  if (moved->count == first + 1) return;
  /* Only some of those places need have the warning. */
  const char *code = tc_code_name(TC_IGNORE_UNUSED);
  *TC_PUSH(arena, *moved) =
      (TcIgnore){.code_name = {.symbol = tc_intern(&(TcSymbols){.arena = arena}, code, (int)strlen(code))},
                 .reason = "The entries above were one before bundling."};
}

static void move_ignores(TcArena *arena, TcContract *plain) {
  Moves moves = {.spans = {.arena = arena, .sources = plain->sources, .keeps_all_warnings = true}};
  Ignores moved = {0};
  TC_EACH (const TcIgnore, ignore, plain->ignores) {
    /* The bundle has nothing left that these could be about. */
    if (ignore->record.is_invalid || ignore->code == TC_UNKNOWN_KEY || ignore->code == TC_NAME_SUSPECT) continue;
    if (ignore->pointer && !moves.moves.count) {
      tc_visit_records(&tc_contract_type, plain, note_move, &moves);
      tc_locate_issues(&moves.spans);
    }
    if (ignore->pointer)
      move_ignore(arena, tc_source_at(&plain->sources, ignore->record.at), &moves, ignore, &moved);
    else
      *TC_PUSH(arena, moved) = *ignore;
  }
  plain->ignores.items = moved.items;
  plain->ignores.count = moved.count;
  plain->ignores.at = 0;
}

/* A lone NPC goes into "npcs" like any other, unless it has no id, which only one at the top may lack. */
static void place_lone_npc(TcContract *plain) {
  if (plain->npcs.at) return;
  if (plain->npcs.items[0].id.symbol) {
    plain->top_level_npc = (TcNpc){0};
    tc_set_defaults(&tc_npc_type, &plain->top_level_npc);
  } else {
    plain->top_level_npc = plain->npcs.items[0];
    plain->npcs.count = 0;
  }
}

TcContract *tc_plain_contract(TcArena *arena, const TcContract *contract) {
  TcContract *plain = tc_copy(arena, contract, sizeof *contract);
  declare_inferred_activities(arena, plain);
  drop_routines(arena, plain);
  place_lone_npc(plain);
  move_ignores(arena, plain);
  return plain;
}

typedef struct {
  TcArena *arena;
  const TcContract *contract;
  TcMap seen; /* The NPCs of one routine share its records. */
} Rebasing;

static void rebase_imported_path(void *context, const TcVisited *visited) {
  Rebasing *rebasing = context;
  TcImportedFrom *from = visited->record;
  if (visited->type != &tc_imported_from_type || tc_map_add(&rebasing->seen, tc_address_key(from), 0) != TC_NONE)
    return;
  TcArena *arena = rebasing->arena;
  const TcSources *sources = &rebasing->contract->sources;
  const char *root = sources->items[0]->file, *part = tc_source_at(sources, from->record.at)->file;
  if (!root || !part) return;
  const char *folder = tc_relative_path(arena, tc_folder_of(arena, root), tc_folder_of(arena, part));
  if (*folder) from->file = tc_join_path(arena, folder, from->file);
}

void tc_rebase_imported_paths(TcArena *arena, TcContract *plain) {
  if (!plain->has_imported_block) return;
  Rebasing rebasing = {.arena = arena, .contract = plain, .seen = {.arena = arena}};
  tc_visit_records(&tc_contract_type, plain, rebase_imported_path, &rebasing);
}

const char *tc_contract_text(TcArena *arena, const TcContract *plain, const TcNotes *notes) {
  TcText json = {.arena = arena};
  tc_put_contract(&json, plain, notes);
  return tc_pretty_print(arena, tc_text_string(&json));
}
