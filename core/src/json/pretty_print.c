#include "json/pretty_print.h"

enum { MAX_DEPTH = 128 };

typedef struct {
  TcText out;
  int depth;
  bool is_multiline[MAX_DEPTH]; /* For the list or object that is open at each depth, from 1. */
} Printer;

/* Only the lists and objects that have several lines indent their items. */
static void start_line(Printer *printer) {
  tc_append_char(&printer->out, '\n');
  for (int depth = 1; depth <= printer->depth; depth++)
    if (printer->is_multiline[depth]) tc_append(&printer->out, "  ");
}

/* Returns where the closing quote is. */
static const char *copy_string(Printer *printer, const char *start) {
  const char *end = start + 1;
  while (*end != '"') end += *end == '\\' ? 2 : 1;
  tc_append_bytes(&printer->out, start, (size_t)(end + 1 - start));
  return end;
}

static void open_container(Printer *printer) {
  printer->depth++;
  TC_ASSERT(printer->depth < MAX_DEPTH);
  printer->is_multiline[printer->depth] = false;
}

static void close_container(Printer *printer, const char *bracket) {
  TC_ASSERT(printer->depth > 0);
  bool was_multiline = printer->is_multiline[printer->depth];
  printer->depth--;
  if (was_multiline)
    start_line(printer);
  else if (*bracket == '}' && bracket[-1] != '{')
    tc_append_char(&printer->out, ' ');
  tc_append_char(&printer->out, *bracket);
}

const char *tc_pretty_print(TcArena *arena, const char *json) {
  Printer printer = {.out = {.arena = arena}};
  for (const char *at = json; *at; at++) {
    if (*at == '"') {
      at = copy_string(&printer, at);
    } else if (*at == '\n') {
      printer.is_multiline[printer.depth] = true;
      start_line(&printer);
    } else if (*at == '}' || *at == ']') {
      close_container(&printer, at);
    } else {
      if (*at == '{' || *at == '[') open_container(&printer);
      tc_append_char(&printer.out, *at);
      bool takes_space = *at == '{' || *at == ':' || *at == ',';
      if (takes_space && at[1] != '\n' && at[1] != '}') tc_append_char(&printer.out, ' ');
    }
  }
  TC_ASSERT(printer.depth == 0);
  tc_append_char(&printer.out, '\n');
  return tc_text_string(&printer.out);
}
