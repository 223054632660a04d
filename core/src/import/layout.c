#include "import/layout.h"

static void start_line(TcText *out, uint32_t broken) {
  tc_append_char(out, '\n');
  for (; broken; broken &= broken - 1) tc_append(out, "  ");
}

const char *tc_lay_out(TcArena *arena, const char *json) {
  TcText out = {.arena = arena};
  uint32_t broken = 0; /* A bit for each open list or object, the innermost lowest: whether it has several lines. */
  for (bool in_string = false; *json; json++) {
    char c = *json;
    in_string ^= c == '"';
    if (in_string || c == '"') {
      if (c == '\\') tc_append_char(&out, *json++);
      tc_append_char(&out, *json);
    } else if (c == '\n') {
      start_line(&out, broken |= 1);
    } else if (c == '}' || c == ']') {
      if (broken & 1)
        start_line(&out, broken >> 1);
      else if (c == '}' && json[-1] != '{')
        tc_append_char(&out, ' ');
      broken >>= 1;
      tc_append_char(&out, c);
    } else {
      broken <<= c == '{' || c == '[';
      tc_append_char(&out, c);
      if (strchr("{:,", c) && json[1] != '\n' && json[1] != '}') tc_append_char(&out, ' ');
    }
  }
  tc_append_char(&out, '\n');
  return tc_text_string(&out);
}
