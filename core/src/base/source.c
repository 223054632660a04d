#include "base/source.h"

#include "base/text.h"

enum { CHECKPOINT_BYTES = 256 };

int tc_source_index(const TcSources *sources, TcSourceOffset at) {
  TC_ASSERT(sources->count > 0);
  int low = 0, high = sources->count - 1;
  while (low < high) {
    int middle = (low + high + 1) / 2;
    if (sources->items[middle]->base > (at & ~TC_KEY_BIT))
      high = middle - 1;
    else
      low = middle;
  }
  return low;
}

/* How many UTF-16 units the character that starts with this byte takes; 0 for any other byte. */
static int utf16_units(int byte) {
  if (tc_is_continuation_byte(byte)) return 0;
  return tc_character_length(byte) == 4 ? 2 : 1;
}

/* A line ends at LF, CRLF or CR. */
static TcLineColumn advance(const TcSource *source, TcLineColumn position, int from, int to) {
  for (int i = from; i < to; i++) {
    unsigned char byte = (unsigned char)source->text[i];
    if (byte == '\n' || (byte == '\r' && (i + 1 == source->length || source->text[i + 1] != '\n')))
      position = (TcLineColumn){.line = position.line + 1, .column = 1};
    else
      position.column += utf16_units(byte);
  }
  return position;
}

TcLineIndex tc_index_lines(TcArena *arena, const TcSource *source) {
  if (source->columns) return (TcLineIndex){.source = source};
  int count = source->length / CHECKPOINT_BYTES + 1;
  TcLineColumn *checkpoints = TC_NEW(arena, TcLineColumn, count);
  checkpoints[0] = (TcLineColumn){1, 1};
  for (int i = 1; i < count; i++)
    checkpoints[i] = advance(source, checkpoints[i - 1], (i - 1) * CHECKPOINT_BYTES, i * CHECKPOINT_BYTES);
  return (TcLineIndex){source, checkpoints};
}

TcLineColumn tc_line_column(const TcLineIndex *index, int offset) {
  int row_length = index->source->columns + 1;
  if (index->source->columns) return (TcLineColumn){.line = offset / row_length + 1, .column = offset % row_length};
  if (offset > index->source->length) offset = index->source->length;
  int checkpoint = offset / CHECKPOINT_BYTES;
  return advance(index->source, index->checkpoints[checkpoint], checkpoint * CHECKPOINT_BYTES, offset);
}
