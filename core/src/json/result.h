/* The frame of every public call. It makes the call's arenas, catches a lack of memory, and writes what all results
 * share: `valid`, `issues` and `omittedIssues`. A result always has the same fields, even when there is nothing to say.
 */
#ifndef TC_JSON_RESULT_H
#define TC_JSON_RESULT_H

#include "base/issues.h"
#include "json/writer.h"

typedef struct TcCall {
  TcArena arena;    /* Lasts for the call, and is never rewound. */
  TcArena *scratch; /* For marks and rewinds. */
  TcIssues issues;
  TcText out;
} TcCall;

/* A kind of call. Make one with TC_OPERATION. */
typedef struct TcOperation {
  /* Reports issues and, if it has more than `blank_fields` to say, calls tc_begin_result and writes its fields. */
  void (*perform)(TcCall *call, void *arguments);
  const char *blank_fields;  /* The result's own fields when there is nothing to say, as JSON, each after a comma. */
  const char *out_of_memory; /* A whole result. It is a constant, so that giving it takes no memory. */
} TcOperation;

#define TC_OUT_OF_MEMORY_RESULT                                                                                        \
  "{\"valid\":false,\"issues\":[{\"code\":\"limit-exceeded\",\"severity\":\"error\",\"message\":\"Out of memory: the " \
  "input, or its result, is too large.\",\"pointer\":null,\"line\":1,\"column\":1,\"endLine\":1,\"endColumn\":1,"      \
  "\"document\":\"contract\",\"npcId\":null,\"npcIds\":[],\"locationId\":null,\"suggestion\":null,\"related\":[],"     \
  "\"minute\":null,\"endMinute\":null,\"scenario\":null}],\"omittedIssues\":0"
#define TC_OPERATION(perform, blank_fields)                                                                            \
  { perform, blank_fields, TC_OUT_OF_MEMORY_RESULT blank_fields "}" }

/* Runs an operation with memory from `heap`, which longer-lived arenas may share. */
TcResult tc_perform_on(TcHeap *heap, const TcOperation *operation, void *arguments);
TcResult tc_perform(const TcAllocator *allocator, const TcOperation *operation, void *arguments);
/* An operation for a call that was given a struct which it cannot read. */
void tc_refuse_struct(TcCall *call, void *unused);

/* Opens the result and writes `valid`, `issues` and `omittedIssues`. No issue may be reported after it. */
void tc_begin_result(TcCall *call);
/* The same for a result with no other fields. After it nothing can fail, so the call may make lasting changes. */
void tc_finish_result(TcCall *call);
/* Writes those three fields for any list, in file order. */
void tc_put_issues(TcText *out, TcIssues *issues);
/* Writes one issue, which must have been located. */
void tc_put_issue(TcText *out, const TcIssue *issue);
/* Writes the fields of a span, which must have been located. */
void tc_put_span(TcText *out, const TcSpan *span);
/* Writes `file` and `sheet`, where a position in this source has them. */
void tc_put_source_name(TcText *out, const TcSource *source);

#endif
