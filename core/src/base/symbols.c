#include "base/symbols.h"

static uint32_t hash_text(const char *text, int length) {
  uint32_t hash = 2166136261U;
  for (int i = 0; i < length; i++) hash = (hash ^ (unsigned char)text[i]) * 16777619U;
  return hash ^ (hash >> 15);
}

static TcSymbol **slot_of(const TcSymbols *symbols, const char *text, int length, uint32_t hash) {
  uint32_t mask = (uint32_t)symbols->capacity - 1;
  for (uint32_t i = hash & mask;; i = (i + 1) & mask) {
    const TcSymbol *symbol = symbols->slots[i];
    if (!symbol || (symbol->hash == hash && symbol->length == length && !memcmp(symbol->text, text, (size_t)length)))
      return &symbols->slots[i];
  }
}

static TcSymbol *find(const TcSymbols *symbols, const char *text, int length, uint32_t hash) {
  for (; symbols; symbols = symbols->parent) {
    TcSymbol *symbol = symbols->count ? *slot_of(symbols, text, length, hash) : NULL;
    if (symbol) return symbol;
  }
  return NULL;
}

static void grow(TcSymbols *symbols) {
  TcSymbols grown = *symbols;
  grown.capacity = symbols->capacity ? symbols->capacity * 4 : 16;
  grown.slots = TC_NEW(symbols->arena, TcSymbol *, grown.capacity);
  for (int i = 0; i < symbols->capacity; i++) {
    TcSymbol *symbol = symbols->slots[i];
    if (symbol) *slot_of(&grown, symbol->text, symbol->length, symbol->hash) = symbol;
  }
  *symbols = grown;
}

TcSymbol *tc_find_symbol(const TcSymbols *symbols, const char *text, int length) {
  return find(symbols, text, length, hash_text(text, length));
}

TcSymbol *tc_intern(TcSymbols *symbols, const char *text, int length) {
  uint32_t hash = hash_text(text, length);
  TcSymbol *symbol = find(symbols, text, length, hash);
  if (symbol) return symbol;
  if (symbols->count * 2 >= symbols->capacity) grow(symbols);
  symbol = tc_allocate(symbols->arena, sizeof *symbol + (size_t)length + 1);
  *symbol = (TcSymbol){hash, length, -1, -1, -1};
  memcpy(symbol->text, text, (size_t)length);
  symbol->text[length] = '\0';
  *slot_of(symbols, text, length, hash) = symbol;
  symbols->count++;
  return symbol;
}
