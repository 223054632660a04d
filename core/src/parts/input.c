#include "parts/input.h"

#include "json/encoding.h"

static const size_t PARTS_MARK = SIZE_MAX / 2 + 1;

TcInput tc_parts(const TcPart *parts, size_t count) {
  if (!parts || !count) return (TcInput){0};
  return (TcInput){.bytes = parts, .size = PARTS_MARK + (count > TC_MAX_NAMED_PARTS ? TC_MAX_NAMED_PARTS + 1 : count)};
}

TcParts tc_parts_of(TcInput input) {
  if (input.size <= PARTS_MARK || input.size > PARTS_MARK + TC_MAX_NAMED_PARTS + 1) return (TcParts){0};
  return (TcParts){.items = input.bytes, .count = (int)(input.size - PARTS_MARK)};
}

static TcInput copy_document(TcArena *arena, TcInput input) {
  if (input.bytes && input.size <= TC_MAX_DOCUMENT_SIZE) input.bytes = tc_copy(arena, input.bytes, input.size);
  return input;
}

TcInput tc_copy_input(TcArena *arena, TcInput input) {
  TcParts parts = tc_parts_of(input);
  if (!parts.items) return copy_document(arena, input);
  TcPart *copies = tc_copy(arena, parts.items, (size_t)parts.count * sizeof *copies);
  for (TcPart *part = copies; part < copies + parts.count; part++) {
    if (part->path) part->path = tc_copy(arena, part->path, strlen(part->path) + 1);
    part->content = copy_document(arena, part->content);
  }
  return tc_parts(copies, (size_t)parts.count);
}
