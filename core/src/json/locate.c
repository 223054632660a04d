#include "json/locate.h"

#include "base/numbers.h"
#include "base/sort.h"
#include "json/document.h"
#include "json/parser.h"

typedef struct {
  const TcSource *source;
  TcArena *arena; /* The issues'. */
  TcArena *scratch;
  TcLineIndex lines;
  int line_start; /* Where `source` starts in the text of `lines`, if it is one line of that. */
  TcSpan **spans; /* In order of offset. */
  int count;
  int passed;         /* How many of them the scan has gone past. */
  TcSpan **unclaimed; /* A stack of those passed whose value has not ended yet. */
  int unclaimed_count;
} Locator;

static int byte_of(const TcSpan *span) { return (int)(span->at & ~TC_KEY_BIT); }
static int offset_in_source(const TcSpan *span) { return tc_max(0, byte_of(span) - (int)span->source->base); }

static int compare_spans(const void *a, const void *b) {
  return tc_compare(byte_of(*(TcSpan *const *)a), byte_of(*(TcSpan *const *)b));
}

/* RFC 6901 has two escapes. */
static void append_key(TcText *pointer, const Locator *locator, const TcPathStep *step) {
  TcArenaMark mark = tc_arena_mark(locator->scratch);
  TcText json = tc_scan_key(locator->scratch, locator->source, step);
  for (const char *c = tc_parse_string(locator->scratch, json.bytes, (int)json.size); *c; c++) {
    if (*c == '~')
      tc_append(pointer, "~0");
    else if (*c == '/')
      tc_append(pointer, "~1");
    else
      tc_append_char(pointer, *c);
  }
  tc_arena_rewind(locator->scratch, mark);
}

static const char *pointer_to(const Locator *locator, TcScannedValue value) {
  TcText pointer = {.arena = locator->arena};
  for (const TcPathStep *step = value.path; step < value.path + value.depth; step++) {
    tc_append_char(&pointer, '/');
    if (step->key_end)
      append_key(&pointer, locator, step);
    else
      tc_format(&pointer, "%d", step->index);
  }
  return tc_text_string(&pointer);
}

/* A span that has a length of its own keeps it. */
static void set_extent(const Locator *locator, TcSpan *span, int start, int end) {
  if (span->length) {
    start = offset_in_source(span);
    end = start + span->length;
  }
  span->start = tc_line_column(&locator->lines, start);
  span->end = tc_line_column(&locator->lines, end);
}

static void claim_spans(void *context, TcScannedValue value) {
  Locator *locator = context;
  value.start += locator->line_start;
  value.end += locator->line_start;
  while (locator->passed < locator->count && offset_in_source(locator->spans[locator->passed]) < value.end)
    locator->unclaimed[locator->unclaimed_count++] = locator->spans[locator->passed++];

  const TcPathStep *step = value.depth ? &value.path[value.depth - 1] : NULL;
  const char *pointer = NULL;
  for (; locator->unclaimed_count; locator->unclaimed_count--) {
    TcSpan *span = locator->unclaimed[locator->unclaimed_count - 1];
    /* The top value claims what comes before it too. */
    if (step && offset_in_source(span) < value.start) break;
    if (!pointer) pointer = pointer_to(locator, value);
    span->pointer = pointer;
    if (span->at & TC_KEY_BIT && step && step->key_end)
      set_extent(locator, span, locator->line_start + step->key_start, locator->line_start + step->key_end);
    else
      set_extent(locator, span, value.start, value.end);
  }
}

static void locate_in_table(const TcLineIndex *cells, TcSpan *span) {
  TcLineColumn cell = tc_line_column(cells, offset_in_source(span));
  span->start = (TcLineColumn){.line = cell.line, .column = tc_max(cell.column, 1)};
  span->end = (TcLineColumn){.line = cell.line, .column = (cell.column ? cell.column : cells->source->columns) + 1};
}

/* Each line that is JSON claims its own spans. */
static void locate_in_lines(Locator *locator) {
  const TcSource *whole = locator->source;
  for (int total = locator->count, first = 0; first < total; first = locator->count) {
    TcSource line = tc_line_at(whole, tc_min(offset_in_source(locator->spans[first]), whole->length));
    locator->source = &line;
    locator->line_start = (int)(line.base - whole->base);
    locator->passed = first;
    locator->count = first + 1;
    while (locator->count < total && byte_of(locator->spans[locator->count]) < (int)line.base + line.length)
      locator->count++;
    TcArenaMark mark = tc_arena_mark(locator->scratch);
    line.is_json = tc_scan(locator->scratch, &(TcIssues){.arena = locator->scratch}, &line) != NULL;
    if (line.is_json) tc_visit_values(locator->scratch, &line, claim_spans, locator);
    tc_arena_rewind(locator->scratch, mark);
    locator->source = whole;
  }
}

static void locate_in_source(TcIssues *issues, TcArena *scratch, TcSpan **spans, int count) {
  const TcSource *source = spans[0]->source;
  Locator locator = {.source = source,
                     .arena = issues->arena,
                     .scratch = scratch,
                     .lines = tc_index_lines(scratch, source),
                     .spans = spans,
                     .count = count,
                     .unclaimed = TC_NEW(scratch, TcSpan *, count)};
  if (source->columns) {
    for (int i = 0; i < count; i++) locate_in_table(&locator.lines, spans[i]);
    return;
  }
  /* This much stands where no value claims a span, as in a document that is not JSON. */
  for (int i = 0; i < count; i++)
    set_extent(&locator, spans[i], offset_in_source(spans[i]), offset_in_source(spans[i]));
  if (source->dialect == TC_DIALECT_LINES)
    locate_in_lines(&locator);
  else if (source->is_json)
    tc_visit_values(scratch, source, claim_spans, &locator);
}

void tc_locate_issues(TcIssues *issues) {
  static const TcSource no_source = {.text = "", .base = 1, .document = "argument"};
  if (!issues->list.count) return;
  TcArena *scratch = tc_arena_child(issues->arena);
  TC_LIST(TcSpan *) spans = {0};
  TC_EACH (TcIssue *, issue, issues->list) {
    if (!(*issue)->span.source) *TC_PUSH(scratch, spans) = &(*issue)->span;
    if ((*issue)->typo && !(*issue)->typo->span.source) *TC_PUSH(scratch, spans) = &(*issue)->typo->span;
    for (TcRelated *related = (*issue)->related; related; related = related->next)
      if (!related->span.source) *TC_PUSH(scratch, spans) = &related->span;
  }
  TC_SORT(scratch, spans, compare_spans);

  for (int first = 0, index = 0; first < spans.count; index++) {
    const TcSource *source = issues->sources.count ? issues->sources.items[index] : &no_source;
    int next_base = index + 1 < issues->sources.count ? (int)issues->sources.items[index + 1]->base : INT32_MAX;
    int end = first;
    while (end < spans.count && byte_of(spans.items[end]) < next_base) spans.items[end++]->source = source;
    if (end > first) locate_in_source(issues, scratch, spans.items + first, end - first);
    first = end;
  }
  tc_arena_free(scratch);
}
