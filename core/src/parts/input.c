#include "parts/input.h"

#include "base/sized.h"
#include "json/encoding.h"

static const size_t PARTS_MARK = SIZE_MAX / 2 + 1;

enum { COUNT_BITS = 18, OWN_SIZE = 0, WRONG_SIZE = 1 };
_Static_assert(TC_MAX_NAMED_PARTS + 1 < 1 << COUNT_BITS, "the count stays clear of the size");

static const TcPart BLANK_PART = {0};

TcInput tc_parts_sized(const TcPart *parts, size_t count, size_t part_size) {
  if (!parts || !count) return (TcInput){0};
  if (count > TC_MAX_NAMED_PARTS) count = TC_MAX_NAMED_PARTS + 1;
  if (!tc_is_struct_size(part_size)) part_size = WRONG_SIZE;
  if (part_size == sizeof *parts) part_size = OWN_SIZE;
  return (TcInput){.bytes = parts, .size = PARTS_MARK + (part_size << COUNT_BITS) + count};
}

TcInput tc_parts(const TcPart *parts, size_t count) { return tc_parts_sized(parts, count, sizeof *parts); }

TcParts tc_parts_of(TcArena *arena, TcInput input) {
  if (input.size <= PARTS_MARK) return (TcParts){0};
  size_t packed = input.size - PARTS_MARK;
  TcSized given = {.items = input.bytes, .count = packed % (1 << COUNT_BITS), .size = packed >> COUNT_BITS};
  if (!given.items || !given.count || given.count > TC_MAX_NAMED_PARTS + 1 || given.size > TC_MAX_STRUCT_SIZE)
    return (TcParts){0};
  if (given.size == OWN_SIZE) given.size = sizeof(TcPart);
  const TcPart *items = tc_sized_array(arena, sizeof *items, given);
  if (!items) return (TcParts){.items = &BLANK_PART, .is_unreadable = true};
  return (TcParts){.items = items, .count = (int)given.count};
}

static TcInput copy_document(TcArena *arena, TcInput input) {
  if (input.bytes && input.size <= TC_MAX_DOCUMENT_SIZE) input.bytes = tc_copy(arena, input.bytes, input.size);
  return input;
}

TcInput tc_copy_input(TcArena *arena, TcInput input) {
  TcParts parts = tc_parts_of(arena, input);
  if (!parts.items) return copy_document(arena, input);
  if (parts.is_unreadable) return tc_parts_sized(&BLANK_PART, 1, 0);
  TcPart *copies = tc_copy(arena, parts.items, (size_t)parts.count * sizeof *copies);
  for (TcPart *part = copies; part < copies + parts.count; part++) {
    if (part->path) part->path = tc_copy(arena, part->path, strlen(part->path) + 1);
    part->content = copy_document(arena, part->content);
  }
  return tc_parts(copies, (size_t)parts.count);
}
