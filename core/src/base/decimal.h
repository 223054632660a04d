/* Converts between decimal text and doubles. The C library's functions follow the locale and differ between platforms,
 * and results must not. Where plain doubles would round wrongly, it computes with pairs of them (double-double
 * arithmetic). */
#ifndef TC_BASE_DECIMAL_H
#define TC_BASE_DECIMAL_H

enum { TC_DECIMAL_SIZE = 32 };

/* As strtod, for a sign, digits, a fraction and an exponent. Digits past the 19th are dropped. */
double tc_parse_decimal(const char *text, char **end);

/* Writes a finite number, with no terminator, in text that reads back as the same one. Returns the length. */
int tc_format_decimal(char text[TC_DECIMAL_SIZE], double value);

#endif
