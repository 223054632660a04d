#include "json/locate.h"

#include "base/numbers.h"
#include "base/sort.h"
#include "json/document.h"
#include "json/scanner.h"

typedef struct {
  TcScanner scanner; /* First, so that the callback can find the rest. */
  TcArena *results;
  TcLineIndex lines;
  TcSpan **spans; /* In the order of their offsets. */
  int count, reached;
  TcSpan **open; /* Those reached whose value has not ended yet. */
  int open_count;
} Locator;

static int byte_of(const TcSpan *span) { return (int)(span->at & ~TC_KEY_BIT); }
static int offset_of(const TcSpan *span) { return tc_max(0, byte_of(span) - (int)span->source->base); }

static int compare_spans(const void *a, const void *b) {
  return tc_compare(byte_of(*(TcSpan *const *)a), byte_of(*(TcSpan *const *)b));
}

/* Scans the key alone, which turns any dialect's spelling of it into plain JSON. */
static const char *key_of(Locator *locator, const TcPathStep *step) {
  const TcScanner *whole = &locator->scanner;
  TcScanner key = {
      .source = whole->source, .arena = whole->arena, .issues = whole->issues, .plain = {.arena = whole->arena}};
  key.text = whole->text;
  key.at = key.copied = step->key_start;
  key.length = step->key_end;
  tc_text_reserve(&key.plain, 0);
  (void)(tc_at_word(&key) ? tc_scan_bare_key(&key) : tc_scan_string(&key));
  tc_patch(&key, key.length, key.length, "");
  return tc_unquote(whole->arena, key.plain.bytes, (int)key.plain.size);
}

static const char *current_pointer(Locator *locator) {
  TcText pointer = {.arena = locator->results};
  for (int i = 0; i < locator->scanner.depth; i++) {
    const TcPathStep *step = &locator->scanner.path[i];
    tc_format(&pointer, step->key_end ? "/" : "/%d", step->index);
    TcArenaMark mark = tc_arena_mark(locator->scanner.arena);
    for (const char *c = step->key_end ? key_of(locator, step) : ""; *c; c++) {
      if (*c == '~' || *c == '/')
        tc_append(&pointer, *c == '~' ? "~0" : "~1");
      else
        tc_append_char(&pointer, *c);
    }
    tc_arena_rewind(locator->scanner.arena, mark);
  }
  return tc_text_string(&pointer);
}

static void place(const Locator *locator, TcSpan *span, int start, int end) {
  span->start = tc_line_column(&locator->lines, span->length ? offset_of(span) : start);
  span->end = tc_line_column(&locator->lines, span->length ? offset_of(span) + span->length : end);
}

/* Inner values end first, so each span gets the innermost value that holds it. */
static void on_value(TcScanner *scanner, int start, int end) {
  Locator *locator = (Locator *)scanner;
  while (locator->reached < locator->count && offset_of(locator->spans[locator->reached]) < end)
    locator->open[locator->open_count++] = locator->spans[locator->reached++];
  const TcPathStep *step = scanner->depth ? &scanner->path[scanner->depth - 1] : NULL;
  const char *pointer = NULL;
  while (locator->open_count && (!step || offset_of(locator->open[locator->open_count - 1]) >= start)) {
    TcSpan *span = locator->open[--locator->open_count];
    span->pointer = pointer = pointer ? pointer : current_pointer(locator);
    if (span->at & TC_KEY_BIT && step && step->key_end)
      place(locator, span, step->key_start, step->key_end);
    else
      place(locator, span, start, end);
  }
}

static void locate_in_source(TcIssues *issues, TcArena *scratch, TcSpan **spans, int count) {
  const TcSource *source = spans[0]->source;
  Locator locator = {.scanner = {.source = source, .arena = scratch, .issues = issues, .on_value = on_value},
                     .results = issues->arena,
                     .lines = tc_index_lines(scratch, source),
                     .spans = spans,
                     .count = count};
  locator.open = TC_NEW(scratch, TcSpan *, count);
  for (int i = 0; i < count; i++) place(&locator, spans[i], offset_of(spans[i]), offset_of(spans[i]));
  if (source->is_json) tc_scan(&locator.scanner);
}

void tc_locate_issues(TcIssues *issues) {
  static const TcSource no_source = {.text = "", .length = 0, .base = 1, .document = "argument"};
  if (!issues->list.count) return;
  TcArena *scratch = tc_arena_child(issues->arena);
  TC_LIST(TcSpan *) spans = {0};
  TC_EACH (TcIssue *, issue, issues->list) {
    if (!(*issue)->span.source) *TC_PUSH(scratch, spans) = &(*issue)->span;
    for (TcRelated *related = (*issue)->related; related; related = related->next)
      if (!related->span.source) *TC_PUSH(scratch, spans) = &related->span;
  }
  TC_SORT(scratch, spans, compare_spans);

  for (int first = 0, next_source = 0; first < spans.count; next_source++) {
    const TcSource *source = issues->sources.count ? issues->sources.items[next_source] : &no_source;
    int limit = next_source + 1 < issues->sources.count ? (int)issues->sources.items[next_source + 1]->base : INT32_MAX;
    int end = first;
    while (end < spans.count && byte_of(spans.items[end]) < limit) spans.items[end++]->source = source;
    if (end > first) locate_in_source(issues, scratch, spans.items + first, end - first);
    first = end;
  }
  tc_arena_free(scratch);
}
