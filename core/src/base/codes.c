#include "base/codes.h"

#define ROW(id, name, severity) {name, severity},
static const struct {
  const char *name;
  TcSeverity severity;
} codes[] = {TC_CODES(ROW)};

const char *tc_code_name(TcCode code) { return codes[code].name; }
TcSeverity tc_code_severity(TcCode code) { return codes[code].severity; }
const char *tc_severity_name(TcSeverity severity) { return severity == TC_ERROR ? "error" : "warning"; }
