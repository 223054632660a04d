#include "base/decimal.h"

#include "base/assert.h"
#include "base/numbers.h"
#include "base/spelling.h"

#include <stdbool.h>
#include <string.h>

enum {
  EXACT_POWER = 22, /* The largest power of ten that a double holds exactly. */
  MAX_DIGITS = 19,  /* As many as fit in 64 bits. */
  /* Beyond these exponents, any digits give 0, or infinity. */
  LEAST_EXPONENT = -350,
  GREATEST_EXPONENT = 320,
};

/* The sum of two doubles: about 106 bits, enough to round 19 digits correctly. */
typedef struct {
  double high, low;
} DoubleDouble;

static double power_of_ten(int exponent) {
  double power = 1;
  while (exponent-- > 0) power *= 10;
  return power;
}

static DoubleDouble normalised(double high, double low) {
  double sum = high + low;
  return (DoubleDouble){sum, low - (sum - high)};
}

/* Veltkamp's split, into two halves whose products are exact. The constant is 2^27 + 1. */
static DoubleDouble split(double value) {
  double spread = value * 134217729.0;
  double high = spread - (spread - value);
  return (DoubleDouble){high, value - high};
}

/* Dekker's algorithm. */
static DoubleDouble exact_product(double a, double b) {
  DoubleDouble x = split(a), y = split(b);
  double product = a * b;
  return (DoubleDouble){product, x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low};
}

static DoubleDouble times_power_of_ten(DoubleDouble value, int exponent) {
  /* A power of two keeps the partial products clear of overflow and underflow, and costs no precision. */
  bool is_tiny = value.high < 1e-200;
  bool may_overflow = value.high > 1e200 || exponent > 200;
  double guard = may_overflow && !is_tiny ? 0x1p-200 : 0x1p200;
  value = (DoubleDouble){value.high * guard, value.low * guard};
  while (exponent) {
    int step = tc_min(EXACT_POWER, exponent < 0 ? -exponent : exponent);
    double power = power_of_ten(step);
    if (exponent > 0) {
      DoubleDouble product = exact_product(value.high, power);
      value = normalised(product.high, product.low + value.low * power);
    } else {
      double quotient = value.high / power;
      DoubleDouble back = exact_product(quotient, power);
      value = normalised(quotient, (value.high - back.high - back.low + value.low) / power);
    }
    exponent += exponent < 0 ? step : -step;
  }
  return (DoubleDouble){value.high / guard, value.low / guard};
}

static double from_digits(uint64_t digits, int exponent) {
  double high = (double)digits;
  if (!digits || exponent < LEAST_EXPONENT) return 0;
  if (digits < (UINT64_C(1) << 53) && exponent >= -EXACT_POWER && exponent <= EXACT_POWER)
    return exponent < 0 ? high / power_of_ten(-exponent) : high * power_of_ten(exponent);
  DoubleDouble value = {high, (double)(int64_t)(digits - (uint64_t)high)};
  return times_power_of_ten(value, tc_min(exponent, GREATEST_EXPONENT)).high;
}

static const char *read_exponent(const char *text, int *exponent) {
  if (*text != 'e' && *text != 'E') return text;
  const char *at = text + 1 + (text[1] == '-' || text[1] == '+');
  if (!tc_is_digit(*at)) return text;
  int size = 0;
  for (; tc_is_digit(*at); at++) size = tc_min(size * 10 + (*at - '0'), 100000000);
  *exponent += text[1] == '-' ? -size : size;
  return at;
}

double tc_parse_decimal(const char *text, char **end) {
  const char *at = text + (*text == '-' || *text == '+');
  uint64_t digits = 0;
  int significant = 0, exponent = 0;
  bool in_fraction = false, has_digit = false;
  for (; tc_is_digit(*at) || (*at == '.' && !in_fraction); at++) {
    if (*at == '.') {
      in_fraction = true;
    } else if (significant < MAX_DIGITS) {
      digits = digits * 10 + (uint64_t)(*at - '0');
      if (digits) significant++;
      if (in_fraction) exponent--;
      has_digit = true;
    } else if (!in_fraction) {
      exponent++;
    }
  }
  *end = (char *)(has_digit ? read_exponent(at, &exponent) : text);
  double value = from_digits(digits, exponent);
  return *text == '-' ? -value : value;
}

static int write_digits(char *text, uint64_t digits) {
  int length = 1;
  for (uint64_t rest = digits; rest >= 10; rest /= 10) length++;
  for (int i = length; i-- > 0; digits /= 10) text[i] = (char)('0' + digits % 10);
  return length;
}

/* The fewest digits, from 15 up, that read back as `value`. */
static uint64_t to_digits(double value, int *exponent) {
  int magnitude = 0;
  double rest = value;
  for (; rest >= 10; magnitude++) rest /= 10;
  for (; rest < 1; magnitude--) rest *= 10;
  uint64_t digits = 0;
  for (int count = 15; count <= 18; count++) {
    *exponent = magnitude - count + 1;
    DoubleDouble scaled = times_power_of_ten((DoubleDouble){value, 0}, -*exponent);
    digits = (uint64_t)scaled.high;
    double fraction = scaled.high - (double)digits + scaled.low;
    digits += (uint64_t)((int64_t)(fraction + 1024.5) - 1024); /* Rounds it, though it may be negative. */

    if (from_digits(digits, *exponent) == value) break;
  }
  for (; digits && digits % 10 == 0; digits /= 10) ++*exponent;
  return digits;
}

int tc_format_decimal(char text[TC_DECIMAL_SIZE], double value) {
  TC_ASSERT(value - value == 0); /* It is finite. */
  char *at = text;
  if (value < 0) {
    *at++ = '-';
    value = -value;
  }
  if (value < 1e18 && value == (double)(uint64_t)value) return (int)(at - text) + write_digits(at, (uint64_t)value);

  int exponent;
  char digits[20];
  int count = write_digits(digits, to_digits(value, &exponent));
  /* As JavaScript does, it writes an exponent only for the very large and the very small. */
  bool is_plain = exponent < 0 && count + exponent > -6;
  int whole = is_plain ? count + exponent : 1;
  if (whole <= 0) *at++ = '0';
  for (int i = tc_min(whole, 0); i < count; i++) {
    if (i == whole) *at++ = '.';
    *at++ = (char)(i < 0 ? '0' : digits[i]);
  }
  if (!is_plain) {
    exponent += count - 1;
    *at++ = 'e';
    *at++ = exponent < 0 ? '-' : '+';
    at += write_digits(at, (uint64_t)(exponent < 0 ? -exponent : exponent));
  }
  return (int)(at - text);
}
