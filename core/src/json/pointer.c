#include "json/pointer.h"

#include "base/decimal.h"

static TcJson member_at(const TcJson *container, const char *step) {
  if (container->type == TC_JSON_OBJECT) return tc_json_member(container, step);
  char *end;
  double wanted = tc_parse_decimal(step, &end);
  bool is_index = tc_is_digit(*step) && !*end;
  int index = 0;
  TC_JSON_EACH (member, container) {
    if (is_index && index++ == wanted) return member;
  }
  return (TcJson){0};
}

TcJson tc_json_at_pointer(TcArena *scratch, const TcJson *root, const char *pointer) {
  TcJson value = *root;
  while (*pointer == '/') {
    TcText step = {.arena = scratch};
    for (pointer++; *pointer && *pointer != '/'; pointer++) {
      bool is_escape = *pointer == '~' && (pointer[1] == '0' || pointer[1] == '1');
      pointer += is_escape;
      tc_append_char(&step, (char)(is_escape ? "~/"[*pointer - '0'] : *pointer));
    }
    value = member_at(&value, tc_text_string(&step));
  }
  return *pointer ? (TcJson){0} : value;
}
