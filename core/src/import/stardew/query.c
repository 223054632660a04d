#include "import/stardew/query.h"

#include "base/decimal.h"
#include "base/phrases.h"
#include "base/spelling.h"
#include "base/text.h"
#include "import/stardew/strings.h"

enum { MAX_DEPTH = 32 };
/* Numbers stay below this, so that they are finite and fit an int. */
static const double NUMBER_LIMIT = 1e9;

typedef struct {
  double number;    /* 1 or 0 for a boolean. */
  const char *text; /* NULL unless it is a string or a boolean. */
} Value;

typedef struct {
  TcArena *arena;
  const char *at;
  int depth;
  bool has_failed;
} Parser;

/* From the loosest to the tightest. */
typedef enum { DISJUNCTION, CONJUNCTION, COMPARISON, SUM, PRODUCT, SIGN } Precedence;

typedef enum {
  OR,
  AND,
  IN,
  NOT_IN,
  EQUAL,
  UNEQUAL,
  AT_MOST,
  AT_LEAST,
  LESS,
  MORE,
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  MODULO
} Operation;

typedef struct {
  const char *text;
  Operation operation;
  Precedence precedence;
} Operator;

/* The first that matches is taken, so "<=" must come before "<". */
static const Operator operators[] = {
    {.text = "or", .operation = OR, .precedence = DISJUNCTION},
    {.text = "and", .operation = AND, .precedence = CONJUNCTION},
    {.text = "in", .operation = IN, .precedence = COMPARISON},
    {.text = "not in", .operation = NOT_IN, .precedence = COMPARISON},
    {.text = "<>", .operation = UNEQUAL, .precedence = COMPARISON},
    {.text = "!=", .operation = UNEQUAL, .precedence = COMPARISON},
    {.text = "<=", .operation = AT_MOST, .precedence = COMPARISON},
    {.text = ">=", .operation = AT_LEAST, .precedence = COMPARISON},
    {.text = "<", .operation = LESS, .precedence = COMPARISON},
    {.text = ">", .operation = MORE, .precedence = COMPARISON},
    {.text = "=", .operation = EQUAL, .precedence = COMPARISON},
    {.text = "+", .operation = ADD, .precedence = SUM},
    {.text = "-", .operation = SUBTRACT, .precedence = SUM},
    {.text = "*", .operation = MULTIPLY, .precedence = PRODUCT},
    {.text = "/", .operation = DIVIDE, .precedence = PRODUCT},
    {.text = "%", .operation = MODULO, .precedence = PRODUCT},
};

/* Moves past the text if it comes next. */
static bool accept(Parser *parser, const char *text) {
  parser->at = tc_sdv_skip_space(parser->at);
  const char *rest = tc_sdv_after_prefix(parser->at, text);
  if (rest) parser->at = rest;
  return rest != NULL;
}

static void expect(Parser *parser, const char *text) {
  if (!accept(parser, text)) parser->has_failed = true;
}

/* NULL unless what comes next is an operator that binds at least as tightly as `loosest`. */
static const Operator *accept_operator(Parser *parser, Precedence loosest) {
  for (int i = 0; i < TC_COUNT(operators); i++)
    if (operators[i].precedence >= loosest && accept(parser, operators[i].text)) return &operators[i];
  return NULL;
}

static Value boolean(bool is_true) {
  return is_true ? (Value){.number = 1, .text = "true"} : (Value){.number = 0, .text = "false"};
}

static bool are_equal(Value a, Value b) {
  return a.text && b.text ? tc_equal_ignoring_case(a.text, b.text) : a.number == b.number;
}

static Value parse_expression(Parser *parser, Precedence loosest);

/* From just after the opening quote. */
static Value parse_string(Parser *parser) {
  const char *start = parser->at;
  parser->at += strcspn(start, "'");
  Value value = {.text = tc_sdv_trim(parser->arena, start, parser->at)};
  char *end;
  if (tc_is_digit(*value.text)) value.number = tc_parse_decimal(value.text, &end);
  expect(parser, "'");
  return value;
}

static Value parse_operand(Parser *parser) {
  if (accept(parser, "true")) return boolean(true);
  if (accept(parser, "false")) return boolean(false);
  if (accept(parser, "not")) return boolean(parse_expression(parser, COMPARISON).number == 0);
  if (accept(parser, "-")) return (Value){.number = -parse_expression(parser, SIGN).number};
  if (accept(parser, "'")) return parse_string(parser);
  Value value = {0};
  if (accept(parser, "(")) {
    value = parse_expression(parser, DISJUNCTION);
    expect(parser, ")");
  } else if (tc_is_digit(*parser->at)) {
    char *end;
    value.number = tc_parse_decimal(parser->at, &end);
    parser->at = end;
  } else {
    parser->has_failed = true;
  }
  return value;
}

/* Parses the list after IN, and returns whether the value is in it. */
static bool parse_membership(Parser *parser, Value value) {
  bool is_member = false;
  expect(parser, "(");
  do {
    if (are_equal(value, parse_expression(parser, DISJUNCTION))) is_member = true;
  } while (accept(parser, ","));
  expect(parser, ")");
  return is_member;
}

static Value apply(Operation operation, Value left, Value right) {
  double a = left.number, b = right.number;
  switch (operation) {
  case OR: return boolean(a != 0 || b != 0);
  case AND: return boolean(a != 0 && b != 0);
  case EQUAL: return boolean(are_equal(left, right));
  case UNEQUAL: return boolean(!are_equal(left, right));
  case AT_MOST: return boolean(a <= b);
  case AT_LEAST: return boolean(a >= b);
  case LESS: return boolean(a < b);
  case MORE: return boolean(a > b);
  case ADD: return (Value){.number = a + b};
  case SUBTRACT: return (Value){.number = a - b};
  case MULTIPLY: return (Value){.number = a * b};
  case DIVIDE: return (Value){.number = a / b};
  default: TC_ASSERT(operation == MODULO); return (Value){.number = (int)a % (int)b};
  }
}

/* Parses what follows an operator, and applies it. */
static Value parse_right_side(Parser *parser, Value left, const Operator *infix) {
  Operation operation = infix->operation;
  if (operation == IN) return boolean(parse_membership(parser, left));
  if (operation == NOT_IN) return boolean(!parse_membership(parser, left));
  Value right = parse_expression(parser, (Precedence)(infix->precedence + 1));
  if ((operation == DIVIDE && right.number == 0) || (operation == MODULO && right.number < 1))
    parser->has_failed = true;
  return parser->has_failed ? left : apply(operation, left, right);
}

/* Parses an operand, and then each operator that binds at least as tightly as `loosest`. */
static Value parse_expression(Parser *parser, Precedence loosest) {
  if (parser->depth == MAX_DEPTH) parser->has_failed = true;
  if (parser->has_failed) return (Value){0};
  parser->depth++;
  Value value = parse_operand(parser);
  for (;;) {
    bool is_in_range = value.number > -NUMBER_LIMIT && value.number < NUMBER_LIMIT;
    if (!is_in_range) parser->has_failed = true;
    const Operator *infix = parser->has_failed ? NULL : accept_operator(parser, loosest);
    if (!infix) break;
    value = parse_right_side(parser, value, infix);
  }
  parser->depth--;
  return value;
}

const char *tc_sdv_evaluate_query(TcArena *arena, const char *expression) {
  Parser parser = {.arena = arena, .at = expression};
  Value value = parse_expression(&parser, DISJUNCTION);
  TC_ASSERT(parser.depth == 0);
  if (parser.has_failed || *parser.at) return NULL;
  return value.text ? value.text : tc_arena_format(arena, "%s", TC_NUMBER(value.number));
}
