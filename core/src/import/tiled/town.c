#include "import/tiled/town.h"

TcIssue *tc_tiled_report(TiledTown *town, TcCode code, TcSpan span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  TcIssue *issue = tc_report_list(town->issues, code, span.at, NULL, format, arguments);
  va_end(arguments);
  issue->span.length = span.length;
  return issue;
}

void tc_tiled_refuse(TiledTown *town, TcSpan span, const char *limit) {
  if (!town->has_stopped)
    tc_tiled_report(town, TC_LIMIT_EXCEEDED, span, "The maps have more than the limit of %s.", limit);
  town->has_stopped = true;
}

bool tc_tiled_spend(TiledTown *town, TcSpan span, int64_t work) {
  town->work_left -= work;
  if (town->work_left < 0)
    tc_tiled_refuse(town, span,
                    "a billion steps of work. That is about the number of places times the tiles of floor, and the "
                    "tiles that objects cover");
  return !town->has_stopped;
}

const TcMapProperty *tc_tiled_property(TcMapProperties properties, const char *name) {
  for (int i = properties.count - 1; i >= 0; i--)
    if (tc_same_word(properties.items[i].name, name)) return *properties.items[i].value ? &properties.items[i] : NULL;
  return NULL;
}
