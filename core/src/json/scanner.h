/* Checks a document's grammar before cJSON parses it.
 *
 * cJSON keeps no positions, gives no reason for an error, takes no comments, and misreads some faults in silence. So
 * this pass names each syntax error, rewrites what the dialect allows as strict JSON, and notes where each value
 * starts. It builds no values. Private to this folder. */
#ifndef TC_JSON_SCANNER_H
#define TC_JSON_SCANNER_H

#include "base/issues.h"

enum { TC_MAX_DEPTH = 64, TC_MAX_VALUES = 10000000 };

/* Where a value is in a scan. */
typedef struct TcScanPosition {
  int offset; /* In `json`. */
  int index;  /* In `value_offsets`. */
} TcScanPosition;

/* A member of the top-level object. */
typedef struct TcTopMember {
  int key_offset; /* In `json`. */
  TcScanPosition value;
  int item_count; /* If the value is a list. */
} TcTopMember;

typedef struct TcScan {
  const char *json; /* Strict JSON, with no terminator. */
  int length;
  TC_LIST(TcSourceOffset) value_offsets; /* Where each value starts in the source, in the order written. */
  TC_LIST(TcTopMember) top_members;
} TcScan;

/* Returns NULL after reporting the errors. The scan may borrow the source's text. */
const TcScan *tc_scan(TcArena *arena, TcIssues *issues, const TcSource *source);

/* How a value is reached from its parent: by the key between two offsets of the source or, if they are 0, by an index.
 */
typedef struct TcPathStep {
  int key_start, key_end;
  int index;
} TcPathStep;

typedef struct TcScannedValue {
  int start, end;         /* In the source. */
  const TcPathStep *path; /* From the top value down to this one. */
  int depth;              /* How many steps that is. */
} TcScannedValue;

typedef void TcValueVisitor(void *context, TcScannedValue value);

/* Scans again a source that had no errors, and visits each value as it ends: a container after its contents. */
void tc_visit_values(TcArena *arena, const TcSource *source, TcValueVisitor *visit, void *context);
/* A step's key as a strict JSON string, quotes included, however the source spells it. */
TcText tc_scan_key(TcArena *arena, const TcSource *source, const TcPathStep *step);

#endif
