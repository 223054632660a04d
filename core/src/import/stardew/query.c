#include "import/stardew/query.h"

#include "base/decimal.h"
#include "base/phrases.h"
#include "base/spelling.h"
#include "base/text.h"
#include "import/stardew/strings.h"

typedef struct {
  double number;
  const char *text; /* If it is a string or a truth. */
} Value;

typedef struct {
  TcArena *arena;
  const char *at;
  int depth;
  bool has_failed;
} Parser;

enum { DEEPEST = 32, NOT_LEVEL = 3, SIGN_LEVEL = 6 };
static const double LARGEST = 1e9;

/* An operator that starts like another comes before it. */
typedef enum {
  OR,
  AND,
  IN,
  NOT_IN,
  UNEQUAL,
  BANG_EQUAL,
  AT_MOST,
  AT_LEAST,
  LESS,
  MORE,
  EQUAL,
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  MODULO,
  OPERATOR_COUNT
} Operator;
static const struct {
  char text[7], level;
} operators[] = {{"or", 1}, {"and", 2}, {"in", 3}, {"not in", 3}, {"<>", 3}, {"!=", 3}, {"<=", 3}, {">=", 3},
                 {"<", 3},  {">", 3},   {"=", 3},  {"+", 4},      {"-", 4},  {"*", 5},  {"/", 5},  {"%", 5}};

static bool take(Parser *parser, const char *text) {
  while (tc_sdv_is_space(*parser->at)) parser->at++;
  const char *rest = tc_sdv_after_prefix(parser->at, text);
  if (rest) parser->at = rest;
  return rest;
}

static void expect(Parser *parser, const char *text) { parser->has_failed |= !take(parser, text); }
static Value truth(bool holds) { return (Value){holds, holds ? "true" : "false"}; }

static bool are_equal(Value a, Value b) {
  return a.text && b.text ? tc_equal_ignoring_case(a.text, b.text) : a.number == b.number;
}

static Value parse(Parser *parser, int level);

static Value parse_operand(Parser *parser) {
  Value value = {0};
  if (take(parser, "true")) return truth(true);
  if (take(parser, "false")) return truth(false);
  if (take(parser, "not")) return truth(parse(parser, NOT_LEVEL).number == 0);
  if (take(parser, "-")) return (Value){.number = -parse(parser, SIGN_LEVEL).number};
  if (take(parser, "(")) {
    value = parse(parser, 0);
    expect(parser, ")");
  } else if (take(parser, "'")) {
    const char *start = parser->at;
    while (*parser->at && *parser->at != '\'') parser->at++;
    value.text = tc_sdv_trim(parser->arena, start, parser->at);
    if (tc_is_digit(*value.text)) value.number = tc_parse_decimal(value.text, &(char *){0});
    expect(parser, "'");
  } else if (tc_is_digit(*parser->at)) {
    char *end;
    value.number = tc_parse_decimal(parser->at, &end);
    parser->at = end;
  } else {
    parser->has_failed = true;
  }
  return value;
}

static bool parse_membership(Parser *parser, Value value) {
  bool is_member = false;
  expect(parser, "(");
  do is_member |= are_equal(value, parse(parser, 0));
  while (take(parser, ","));
  expect(parser, ")");
  return is_member;
}

static Value parse_operation(Parser *parser, Value left, Operator operation) {
  if (operation == IN || operation == NOT_IN) return truth(parse_membership(parser, left) == (operation == IN));
  Value right = parse(parser, operators[operation].level + 1);
  double a = left.number, b = right.number;
  parser->has_failed |= operation >= DIVIDE && (operation == MODULO ? b < 1 : b == 0);
  if (parser->has_failed) return left;
  switch (operation) {
  case OR: return truth(a != 0 || b != 0);
  case AND: return truth(a != 0 && b != 0);
  case AT_MOST: return truth(a <= b);
  case AT_LEAST: return truth(a >= b);
  case LESS: return truth(a < b);
  case MORE: return truth(a > b);
  case ADD: return (Value){.number = a + b};
  case SUBTRACT: return (Value){.number = a - b};
  case MULTIPLY: return (Value){.number = a * b};
  case DIVIDE: return (Value){.number = a / b};
  case MODULO: return (Value){.number = (int)a % (int)b};
  default: return truth(are_equal(left, right) == (operation == EQUAL));
  }
}

/* Reads an operand, and then each operator that binds at least as tightly as `level`. */
static Value parse(Parser *parser, int level) {
  parser->has_failed |= ++parser->depth > DEEPEST;
  Value value = parser->has_failed ? (Value){0} : parse_operand(parser);
  for (int i = 0; i < OPERATOR_COUNT && !parser->has_failed; i++) {
    parser->has_failed = !(value.number > -LARGEST && value.number < LARGEST);
    if (operators[i].level < level || !take(parser, operators[i].text)) continue;
    value = parse_operation(parser, value, (Operator)i);
    i = -1;
  }
  parser->depth--;
  return value;
}

const char *tc_sdv_evaluate_query(TcArena *arena, const char *expression) {
  Parser parser = {.arena = arena, .at = expression};
  Value value = parse(&parser, 0);
  if (parser.has_failed || *parser.at) return NULL;
  return value.text ? value.text : tc_arena_format(arena, "%s", TC_NUMBER(value.number));
}
