#include "edit/json_text.h"

/* How the text around a change is laid out. */
typedef struct {
  TcText out;
  const char *line_end; /* NULL in a file that is all one line. */
  const char *indent_step, *colon, *comma, *inside_braces;
} Printer;

static bool is_blank(char c) { return c == ' ' || c == '\t'; }
static bool is_line_end(char c) { return c == '\n' || c == '\r'; }
static int first_byte(const TcSyntaxNode *node) { return node->key_end ? node->key_start : node->start; }

static int end_of_line(const TcSource *source, int at) {
  while (at < source->length && !is_line_end(source->text[at])) at++;
  return at;
}

static int skip_blanks(const TcSource *source, int at) {
  while (at < source->length && is_blank(source->text[at])) at++;
  return at;
}

static int skip_blanks_back(const TcSource *source, int at) {
  while (at > 0 && is_blank(source->text[at - 1])) at--;
  return at;
}

static bool starts_line(const TcSyntaxNode *node) {
  int at = skip_blanks_back(node->source, first_byte(node));
  return at > 0 && is_line_end(node->source->text[at - 1]);
}

static bool spans_lines(const TcSyntaxNode *node) {
  for (int at = node->start; at < node->end; at++)
    if (is_line_end(node->source->text[at])) return true;
  return false;
}

static const char *text_between(TcArena *arena, const TcSource *source, int start, int end) {
  return tc_substring(arena, source->text + start, (size_t)(end - start));
}

/* Of the line on which the node starts. */
static const char *indent_of(TcArena *arena, const TcSyntaxNode *node) {
  int start = first_byte(node);
  while (start > 0 && !is_line_end(node->source->text[start - 1])) start--;
  return text_between(arena, node->source, start, skip_blanks(node->source, start));
}

static const char *line_end_near(const TcSyntaxNode *node) {
  const TcSource *source = node->source;
  int at = end_of_line(source, node->start);
  if (at == source->length) at = end_of_line(source, 0);
  if (source->text[at] == '\n') return "\n";
  return at + 1 < source->length && source->text[at + 1] == '\n' ? "\r\n" : "\r";
}

/* The last object in a value, or around it, that has members. */
static const TcSyntaxNode *object_near(const TcSyntaxNode *node) {
  const TcSyntaxNode *object = NULL;
  for (const TcSyntaxNode *inner = node; inner && !object; inner = inner->last_child)
    if (tc_is_object_node(inner) && inner->first_child) object = inner;
  for (const TcSyntaxNode *outer = node; outer && !object; outer = outer->parent)
    if (outer != node && tc_is_object_node(outer)) object = outer;
  return object;
}

static Printer plain_printer(TcArena *arena) {
  return (Printer){.out = {.arena = arena}, .indent_step = "  ", .colon = ": ", .comma = ", ", .inside_braces = " "};
}

static Printer printer_near(TcArena *arena, const TcSyntaxNode *node) {
  Printer printer = plain_printer(arena);
  const TcSyntaxNode *root = node, *object = object_near(node);
  while (root->parent) root = root->parent;
  if (spans_lines(root)) printer.line_end = line_end_near(node);
  if (root->first_child && starts_line(root->first_child)) printer.indent_step = indent_of(arena, root->first_child);
  if (!object) return printer;
  const TcSyntaxNode *member = object->first_child;
  if (member->start == member->key_end + 1) printer.colon = ":";
  if (first_byte(member) == object->start + 1) printer.inside_braces = "";
  if (member->next ? first_byte(member->next) == member->end + 1 : !printer.colon[1]) printer.comma = ",";
  return printer;
}

/* An object has no other use for its `number`. */
TcJson tc_object_like(TcArena *arena, const TcSyntaxNode *model) {
  TcJson object = tc_new_object(arena, 0);
  object.number = model && model->first_child && starts_line(model->first_child);
  return object;
}

static bool takes_several_lines(const TcJson *value) {
  if (value->type == TC_JSON_OBJECT && value->number != 0) return true;
  TC_JSON_EACH (inner, value) {
    if ((value->type == TC_JSON_ARRAY && inner.type == TC_JSON_OBJECT) || takes_several_lines(&inner)) return true;
  }
  return false;
}

static void print_scalar(Printer *printer, const TcJson *value) {
  TcText json = {.arena = printer->out.arena};
  tc_put_value(&json, NULL, value);
  tc_append_bytes(&printer->out, json.bytes, json.size);
}

/* `indent` is that of the line on which it starts. */
static void print(Printer *printer, const char *key, const TcJson *value, const char *indent) {
  TcText *out = &printer->out;
  if (key) {
    print_scalar(printer, &(TcJson){.type = TC_JSON_STRING, .string = key});
    tc_append(out, printer->colon);
  }
  if (!tc_is_container(value)) {
    if (value->type == TC_JSON_ABSENT)
      tc_append(out, value->string);
    else
      print_scalar(printer, value);
    return;
  }
  bool is_object = value->type == TC_JSON_OBJECT, has_lines = printer->line_end && takes_several_lines(value);
  const char *inner_indent = has_lines ? tc_arena_format(out->arena, "%s%s", indent, printer->indent_step) : indent;
  const char *padding = is_object ? printer->inside_braces : "";
  int count = 0;
  tc_append_char(out, is_object ? '{' : '[');
  TC_JSON_EACH (inner, value) {
    if (has_lines)
      tc_format(out, "%s%s%s", count ? "," : "", printer->line_end, inner_indent);
    else
      tc_append(out, count ? printer->comma : padding);
    print(printer, inner.key, &inner, inner_indent);
    count++;
  }
  if (count) tc_format(out, "%s%s", has_lines ? printer->line_end : padding, has_lines ? indent : "");
  tc_append_char(out, is_object ? '}' : ']');
}

const char *tc_json_text(TcArena *arena, const TcJson *value) {
  Printer printer = plain_printer(arena);
  print(&printer, NULL, value, "");
  return tc_text_string(&printer.out);
}

static void queue(TcDraft *draft, const TcSyntaxNode *node, int start, int end, const char *text) {
  tc_queue_splice(draft, node->source, (TcSplice){.start = start, .end = end, .text = text});
}

void tc_replace_value(TcDraft *draft, const TcSyntaxNode *node, const TcJson *value) {
  bool is_container = tc_is_container(value);
  Printer printer = is_container ? printer_near(draft->arena, node) : plain_printer(draft->arena);
  print(&printer, NULL, value, is_container ? indent_of(draft->arena, node) : "");
  queue(draft, node, node->start, node->end, tc_text_string(&printer.out));
}

void tc_replace_key(TcDraft *draft, const TcSyntaxNode *member, const char *key) {
  TcJson text = tc_new_string(key, 0);
  queue(draft, member, member->key_start, member->key_end, tc_json_text(draft->arena, &text));
}

/* Or TC_NONE. */
static int comma_after(TcArena *arena, const TcSyntaxNode *node) {
  int at = tc_next_token(arena, node->source, node->end);
  return node->source->text[at] == ',' ? at : TC_NONE;
}

/* Where the line ends, if only a comment is left on it; otherwise TC_NONE. */
static int end_of_finished_line(TcArena *arena, const TcSource *source, int at) {
  int end = end_of_line(source, at), next = tc_next_token(arena, source, at);
  bool is_in_comment = next > end && tc_next_token(arena, source, end) != next;
  return next > end && !is_in_comment ? end : TC_NONE;
}

static void insert_first(TcDraft *draft, const TcSyntaxNode *container, const char *key, const TcJson *value) {
  Printer printer = printer_near(draft->arena, container);
  const char *indent = indent_of(draft->arena, container), *padding = key ? printer.inside_braces : "";
  bool has_lines = printer.line_end && (spans_lines(container) || !key || takes_several_lines(value));
  const char *inner_indent = has_lines ? tc_arena_format(draft->arena, "%s%s", indent, printer.indent_step) : indent;
  tc_format(&printer.out, "%s%s", has_lines ? printer.line_end : padding, has_lines ? inner_indent : "");
  print(&printer, key, value, inner_indent);
  if (!spans_lines(container))
    tc_format(&printer.out, "%s%s", has_lines ? printer.line_end : padding, has_lines ? indent : "");
  int start = container->start + 1, end = spans_lines(container) ? start : skip_blanks(container->source, start);
  queue(draft, container, start, end, tc_text_string(&printer.out));
}

void tc_insert_value(TcDraft *draft, const TcSyntaxNode *container, const TcSyntaxNode *after, const char *key,
                     const TcJson *value) {
  if (!after) {
    insert_first(draft, container, key, value);
    return;
  }
  TcArena *arena = draft->arena;
  Printer printer = printer_near(arena, key && value->type != TC_JSON_OBJECT ? container : after);
  const char *indent = indent_of(arena, after);
  int comma = comma_after(arena, after);
  int line_end = end_of_finished_line(arena, after->source, comma == TC_NONE ? after->end : comma + 1);
  bool has_own_line = printer.line_end && starts_line(after) && (line_end != TC_NONE || !after->next);
  /* A comment at the end of the line stays with what it is about. */
  int end = has_own_line && line_end != TC_NONE ? line_end : after->end;
  bool follows_comma = comma != TC_NONE && comma < end;
  if (has_own_line)
    tc_format(&printer.out, "%s%s%s%s", follows_comma ? "" : ",", text_between(arena, after->source, after->end, end),
              printer.line_end, indent);
  else
    tc_append(&printer.out, printer.comma);
  print(&printer, key, value, indent);
  if (follows_comma) tc_append_char(&printer.out, ',');
  queue(draft, after, after->end, end, tc_text_string(&printer.out));
}

void tc_remove_value(TcDraft *draft, const TcSyntaxNode *node) {
  const TcSource *source = node->source;
  int comma = comma_after(draft->arena, node);
  int start = first_byte(node), end = comma == TC_NONE ? node->end : comma + 1;
  TcText kept = {.arena = draft->arena};
  if (starts_line(node) && is_line_end(source->text[skip_blanks(source, end)])) {
    start = skip_blanks_back(source, start) - 1;
    start -= start > 0 && source->text[start] == '\n' && source->text[start - 1] == '\r';
    end = skip_blanks(source, end);
  } else if (starts_line(node) || (comma != TC_NONE && !is_line_end(source->text[skip_blanks(source, end)]))) {
    end = skip_blanks(source, end);
  } else {
    start = skip_blanks_back(source, start);
  }
  if (comma == TC_NONE && node->previous) {
    int earlier_comma = comma_after(draft->arena, node->previous);
    tc_append(&kept, text_between(draft->arena, source, earlier_comma + 1, start));
    start = earlier_comma;
  } else if (comma != TC_NONE && skip_blanks(source, node->end) < comma) {
    /* What lies between it and its comma may be a comment, so the line stays too. */
    start = first_byte(node);
    end = comma + 1;
    tc_append(&kept, text_between(draft->arena, source, node->end, comma));
  }
  queue(draft, node, start, end, tc_text_string(&kept));
}

void tc_wrap_in_list(TcDraft *draft, const TcSyntaxNode *node) {
  queue(draft, node, node->start, node->start, "[");
  queue(draft, node, node->end, node->end, "]");
}
