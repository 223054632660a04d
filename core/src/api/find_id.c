/* Where an id is defined and used. */
#include "edit/mentions.h"
#include "json/locate.h"

typedef struct {
  TcInput contract, query;
} Arguments;

/* A span for each, by way of a list of issues, which is what gets lines and columns. */
static TcIssue *locate(TcDraft *draft, const TcMention *mentions, int count) {
  TcIssues issues = {.arena = draft->arena, .sources = draft->issues->sources};
  TcIssue *located = TC_NEW(draft->arena, TcIssue, count);
  for (int i = 0; i < count; i++) {
    located[i].span.at = mentions[i].at;
    *TC_PUSH(draft->arena, issues.list) = &located[i];
  }
  tc_locate_issues(&issues);
  return located;
}

static bool is_same_name(const char *asked, const char *own) { return !asked || !own || !strcmp(asked, own); }

static const TcMention *mention_at(TcDraft *draft, const TcMentions *all, const TcEdit *query) {
  TcMentions on_line = {0};
  TcLineIndex lines = {0};
  const char *file = query->file ? query->file : draft->parts->path;
  TC_EACH (const TcMention, mention, *all) {
    const TcSource *source = tc_draft_source(draft, mention->at);
    if (!is_same_name(file, source->file) || !is_same_name(query->sheet, source->sheet)) continue;
    if (lines.source != source) lines = tc_index_lines(draft->arena, source);
    /* A key may be on the line before its value. */
    int line = tc_line_column(&lines, (int)((mention->at & ~TC_KEY_BIT) - source->base)).line;
    if (line == query->line || line == query->line + 1) *TC_PUSH(draft->arena, on_line) = *mention;
  }
  const TcIssue *located = locate(draft, on_line.items, on_line.count);
  for (int i = 0; i < on_line.count; i++) {
    const TcSpan *span = &located[i].span;
    /* A cursor just after a value in text is still on it. */
    int end = span->end.column + !span->source->columns;
    if (span->start.line == query->line && span->start.column <= query->column && query->column < end)
      return &on_line.items[i];
  }
  return NULL;
}

static void put_span(TcText *out, const char *key, const TcIssue *located) {
  tc_open_object(out, key);
  tc_put_span(out, &located->span);
  tc_close_object(out);
}

static void put_found(TcDraft *draft, const TcMention *subject, const TcMentions *mentions) {
  TcText *out = &draft->call->out;
  const TcMention *definition = tc_definition_among(mentions, subject);
  const TcIssue *located = locate(draft, mentions->items, mentions->count);
  bool is_owned = subject->kind == TC_ID_BLOCK || subject->kind == TC_ID_VARIANT;
  tc_open_object(out, "found");
  tc_put_string(out, "of", tc_id_kinds.names[subject->kind]);
  tc_put_string(out, "id", definition ? definition->id : subject->id);
  tc_put_string(out, "npcId", is_owned ? subject->npc_id : NULL);
  tc_put_string(out, "routineId", is_owned ? subject->routine_id : NULL);
  if (definition)
    put_span(out, "definition", &located[definition - mentions->items]);
  else
    tc_put_null(out, "definition");
  tc_open_array(out, "mentions");
  for (int i = 0; i < mentions->count; i++) put_span(out, NULL, &located[i]);
  tc_close_array(out);
  tc_close_object(out);
}

static void find_id(TcCall *call, void *untyped) {
  const Arguments *arguments = untyped;
  TcDraft draft;
  TcEdit query = {0};
  if (!tc_open_draft(&draft, call, arguments->contract) || !tc_read_id_query(&draft, arguments->query, &query)) return;
  TcMentions all = tc_all_mentions(&draft);
  TcMention named = query.id.symbol ? tc_id_named_by(&query) : (TcMention){0};
  const TcMention *subject = query.id.symbol ? &named : mention_at(&draft, &all, &query);
  TcMentions mentions = subject ? tc_mentions_of(&draft, &all, subject) : (TcMentions){0};
  if (!mentions.count) return;
  tc_begin_result(call);
  put_found(&draft, subject, &mentions);
}

TcResult tc_find_id(const TcAllocator *allocator, TcInput contract, TcInput query) {
  static const TcOperation operation = TC_OPERATION(find_id, ",\"found\":null");
  return tc_perform(allocator, &operation, &(Arguments){.contract = contract, .query = query});
}
