#include "json/result.h"

#include "base/numbers.h"
#include "base/sized.h"
#include "base/sort.h"
#include "json/locate.h"

void tc_put_source_name(TcText *out, const TcSource *source) {
  if (source->file) tc_put_string(out, "file", source->file);
  if (source->columns) tc_put_string(out, "sheet", source->sheet);
}

void tc_put_span(TcText *out, const TcSpan *span) {
  tc_put_source_name(out, span->source);
  tc_put_string(out, "pointer", span->pointer);
  tc_put_int(out, "line", span->start.line);
  tc_put_int(out, "column", span->start.column);
  tc_put_int(out, "endLine", span->end.line);
  tc_put_int(out, "endColumn", span->end.column);
}

/* With no file to name, a position in another document would be taken for one in the issue's own. */
static bool can_point_to(const TcIssue *issue, const TcSpan *span) {
  return span->source == issue->span.source || span->source->file;
}

void tc_put_issue(TcText *out, const TcIssue *issue) {
  TC_ASSERT(issue->span.source);
  tc_open_object(out, NULL);
  tc_put_string(out, "code", tc_code_name(issue->code));
  tc_put_string(out, "severity", tc_severity_name(issue->severity));
  tc_put_string(out, "message", issue->message);
  tc_put_span(out, &issue->span);
  tc_put_string(out, "document", issue->span.source->document);
  tc_put_symbol(out, "npcId", issue->npc);
  tc_open_array(out, "npcIds");
  for (int i = 0; i < issue->involved.count; i++) tc_put_symbol(out, NULL, issue->involved.items[i]);
  if (!issue->involved.count && issue->npc) tc_put_symbol(out, NULL, issue->npc);
  tc_close_array(out);
  tc_put_symbol(out, "locationId", issue->location);
  if (issue->tile) {
    tc_open_object(out, "tile");
    tc_put_string(out, "area", issue->tile->area);
    tc_put_int(out, "x", issue->tile->x);
    tc_put_int(out, "y", issue->tile->y);
    tc_close_object(out);
  }
  tc_put_string(out, "suggestion", issue->suggestion);
  if (issue->typo && can_point_to(issue, &issue->typo->span)) {
    tc_open_object(out, "typo");
    tc_put_string(out, "text", issue->typo->text);
    tc_put_span(out, &issue->typo->span);
    tc_close_object(out);
  }
  tc_open_array(out, "related");
  for (const TcRelated *related = issue->related; related; related = related->next) {
    /* A mismatch is between two documents, so it says which the other is. */
    bool names_document = issue->code == TC_LOG_MISMATCH && related->span.source != issue->span.source;
    if (!names_document && !can_point_to(issue, &related->span)) continue;
    tc_open_object(out, NULL);
    tc_put_string(out, "message", related->message);
    if (names_document) tc_put_string(out, "document", related->span.source->document);
    tc_put_span(out, &related->span);
    if (related->is_imported) tc_put_string(out, "imported", related->span.source->is_external ? "external" : "own");
    tc_close_object(out);
  }
  tc_close_array(out);
  tc_put_optional_int(out, "minute", issue->minute != TC_NO_MINUTE, issue->minute);
  tc_put_optional_int(out, "endMinute", issue->minute != TC_NO_MINUTE && issue->duration,
                      issue->minute + issue->duration);
  tc_put_json(out, "scenario", issue->scenario);
  tc_close_object(out);
}

static int compare_positions(const void *a, const void *b) {
  const TcSpan *x = &(*(TcIssue *const *)a)->span, *y = &(*(TcIssue *const *)b)->span;
  if (x->source != y->source) return tc_compare((int)x->source->base, (int)y->source->base);
  return x->start.line != y->start.line ? tc_compare(x->start.line, y->start.line)
                                        : tc_compare(x->start.column, y->start.column);
}

static int compare_severities(const void *a, const void *b) {
  return tc_compare((int)(*(TcIssue *const *)a)->severity, (int)(*(TcIssue *const *)b)->severity);
}

void tc_put_issues(TcText *out, TcIssues *issues) {
  tc_locate_issues(issues);
  TC_SORT(issues->arena, issues->list, compare_positions);
  int listed = tc_min(issues->list.count, TC_MAX_LISTED_ISSUES);
  int omitted = issues->list.count - listed + issues->dropped;
  if (omitted) TC_SORT(issues->arena, issues->list, compare_severities);

  tc_put_bool(out, "valid", !tc_has_errors(issues));
  tc_open_array(out, "issues");
  for (int i = 0; i < listed; i++) tc_put_issue(out, issues->list.items[i]);
  tc_close_array(out);
  tc_put_int(out, "omittedIssues", omitted);
}

void tc_begin_result(TcCall *call) {
  TC_ASSERT(!call->out.size);
  tc_open_object(&call->out, NULL);
  tc_put_issues(&call->out, &call->issues);
}

void tc_finish_result(TcCall *call) {
  tc_begin_result(call);
  tc_text_reserve(&call->out, sizeof "}");
}

typedef struct {
  TcCall call;
  const TcOperation *operation;
  void *arguments;
} Frame;

static void perform(void *argument) {
  Frame *frame = argument;
  TcCall *call = &frame->call;
  call->scratch = tc_arena_child(&call->arena);
  /* Large enough to have a chunk to itself, which the result can take away. */
  tc_text_reserve(&call->out, TC_LARGE_BLOCK);
  frame->operation->perform(call, frame->arguments);
  if (!call->out.size) {
    tc_begin_result(call);
    tc_append(&call->out, frame->operation->blank_fields);
  }
  tc_close_object(&call->out);
  tc_text_string(&call->out);
}

TcResult tc_perform_on(TcHeap *heap, const TcOperation *operation, void *arguments) {
  Frame frame = {.call = {.arena = tc_arena(heap)}, .operation = operation, .arguments = arguments};
  TcCall *call = &frame.call;
  call->issues.arena = call->out.arena = &call->arena;
  TcResult result = {.json = operation->out_of_memory, .size = strlen(operation->out_of_memory)};
  if (tc_try(heap, perform, &frame)) {
    result = (TcResult){.json = call->out.bytes,
                        .size = call->out.size,
                        .valid = !tc_has_errors(&call->issues),
                        .block = call->out.bytes,
                        .allocator = heap->allocator};
    tc_detach(&call->arena, result.block);
  }
  tc_arena_free(&call->arena);
  return result;
}

TcResult tc_perform(const TcAllocator *allocator, const TcOperation *operation, void *arguments) {
  TcHeap heap = {.allocator = tc_allocator_or_default(allocator)};
  return tc_perform_on(&heap, operation, arguments);
}

void tc_refuse_struct(TcCall *call, void *unused) {
  (void)unused;
  tc_report(&call->issues, TC_INVALID_VALUE, 0, NULL, TC_UNREADABLE_STRUCT);
}

void tc_result_free(TcResult *result) {
  if (result->block) tc_free_detached(&result->allocator, result->block);
  *result = (TcResult){.json = ""};
}
