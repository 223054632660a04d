#include "base/source.h"

enum { CHECKPOINT_BYTES = 256 };

static TcLineColumn walk(const TcSource *source, TcLineColumn position, int from, int to) {
  for (int i = from; i < to; i++) {
    unsigned char byte = (unsigned char)source->text[i];
    if (byte == '\n' || (byte == '\r' && (i + 1 == source->length || source->text[i + 1] != '\n')))
      position = (TcLineColumn){position.line + 1, 1};
    else
      position.column += ((byte & 0xc0) != 0x80) + (byte >= 0xf0);
  }
  return position;
}

TcLineIndex tc_index_lines(TcArena *arena, const TcSource *source) {
  int count = source->length / CHECKPOINT_BYTES + 1;
  TcLineColumn *checkpoints = TC_NEW(arena, TcLineColumn, count);
  checkpoints[0] = (TcLineColumn){1, 1};
  for (int i = 1; i < count; i++)
    checkpoints[i] = walk(source, checkpoints[i - 1], (i - 1) * CHECKPOINT_BYTES, i * CHECKPOINT_BYTES);
  return (TcLineIndex){source, checkpoints};
}

TcLineColumn tc_line_column(const TcLineIndex *index, int offset) {
  if (offset > index->source->length) offset = index->source->length;
  int checkpoint = offset / CHECKPOINT_BYTES;
  return walk(index->source, index->checkpoints[checkpoint], checkpoint * CHECKPOINT_BYTES, offset);
}
