/* Words a stop's fault for a modder, and reports it once however many points repeat it. */
#ifndef TC_STARDEW_FAULT_REPORT_H
#define TC_STARDEW_FAULT_REPORT_H

#include "import/stardew/walking/faults.h"

/* A patch without which, or with which, there would be no fault. */
typedef struct SdvCause {
  const SdvMapPatch *patch; /* NULL if there is none. */
  bool applies;
} SdvCause;

TcCode tc_sdv_code_of(SdvFaultKind kind);
/* Where a fault of the day's stop is reported. A home is written elsewhere, so it gets the walk that leaves it. */
SdvSpan tc_sdv_span_of_stop(const SdvDay *day, int index);
void tc_sdv_report_fault(SdvMod *mod, const SdvDay *day, int index, SdvFault fault, SdvCause cause);
/* As tc_sdv_report. A later point of the same file with the same `key` becomes a related place of the first. */
TC_FORMATS(5, 6)
TcIssue *tc_sdv_report_mistake(SdvMod *mod, TcCode code, uint64_t key, SdvSpan span, const char *format, ...);
/* A sentence on the flags that all the current NPC's days with this point need, with a space before it; or "". */
const char *tc_sdv_describe_point_flags(SdvMod *mod, const SdvStop *point);

#endif
