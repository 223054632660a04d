#include "import/stardew/imported_from.h"

#include "import/stardew/steps.h"
#include "import/stardew/walking/walks.h"
#include "json/writer.h"

SdvSpan tc_sdv_stop_span(const SdvNpc *npc, const SdvStop *stop) {
  bool starts_at_home = !stop->span.at && tc_sdv_same_tile(stop->tile, npc->home);
  return starts_at_home ? (SdvSpan){.at = npc->home_at} : stop->span;
}

static const TcLineIndex *lines_at(SdvMod *mod, TcSourceOffset at) {
  int index = tc_source_index(&mod->issues->sources, at);
  while (mod->line_indexes.count <= index) *TC_PUSH(mod->arena, mod->line_indexes) = (TcLineIndex){0};
  TcLineIndex *lines = &mod->line_indexes.items[index];
  if (!lines->source) *lines = tc_index_lines(mod->arena, mod->issues->sources.items[index]);
  return lines;
}

void tc_sdv_put_imported_from(SdvMod *mod, TcText *out, const SdvStop *stop) {
  SdvSpan span = tc_sdv_stop_span(mod->current_npc, stop);
  if (!span.at) return;
  const TcLineIndex *lines = lines_at(mod, span.at);
  int offset = (int)((span.at & ~TC_KEY_BIT) - lines->source->base);
  TcLineColumn start = tc_line_column(lines, offset), end = tc_line_column(lines, offset + span.length);
  tc_open_object(out, "importedFrom");
  tc_put_string(out, "file", lines->source->file);
  tc_put_int(out, "line", start.line);
  tc_put_int(out, "column", start.column);
  if (span.length && end.line == start.line) tc_put_int(out, "endColumn", end.column);
  tc_put_string(out, "key", stop->key ? tc_sdv_to_id(mod, stop->key) : "Home");
  if (lines->source->is_external) tc_put_bool(out, "external", true);
  int arrival = stop->minute + (stop->walk && !stop->is_arrival ? stop->walk->minutes : 0);
  if (arrival >= SDV_LAST_TICK) tc_put_bool(out, "unseen", true);
  tc_close_object(out);
}
