#include "base/symbols.h"

/* With the hash beside it, a search need not visit the symbols that it passes. */
typedef struct TcSymbolSlot {
  uint32_t hash;
  TcSymbol *symbol;
} Slot;

/* FNV-1a, with its high bits folded in. Seeded chance is built on it, so stored scenarios depend on it never changing.
 */
static uint32_t hash_text(const char *text, int length) {
  uint32_t hash = 2166136261U;
  for (int i = 0; i < length; i++) hash = (hash ^ (unsigned char)text[i]) * 16777619U;
  return hash ^ (hash >> 15);
}

/* The text's slot, or the empty one in which it belongs. */
static Slot *slot_of(const TcSymbols *symbols, const char *text, int length, uint32_t hash) {
  TC_ASSERT(symbols->count < symbols->capacity);
  uint32_t mask = (uint32_t)symbols->capacity - 1;
  for (uint32_t i = hash & mask;; i = (i + 1) & mask) {
    Slot *slot = &symbols->slots[i];
    if (!slot->symbol) return slot;
    if (slot->hash == hash && slot->symbol->length == length && !memcmp(slot->symbol->text, text, (size_t)length))
      return slot;
  }
}

static void grow(TcSymbols *symbols) {
  int capacity = symbols->capacity ? symbols->capacity * 4 : 16;
  Slot *slots = TC_NEW(symbols->arena, Slot, capacity);
  for (int from = 0; from < symbols->capacity; from++) {
    if (!symbols->slots[from].symbol) continue;
    uint32_t mask = (uint32_t)capacity - 1, to = symbols->slots[from].hash & mask;
    while (slots[to].symbol) to = (to + 1) & mask;
    slots[to] = symbols->slots[from];
  }
  symbols->slots = slots;
  symbols->capacity = capacity;
}

TcSymbol *tc_find_symbol(const TcSymbols *symbols, const char *text, int length) {
  TcSymbol *symbol = NULL;
  for (uint32_t hash = hash_text(text, length); symbols && !symbol; symbols = symbols->parent)
    if (symbols->count) symbol = slot_of(symbols, text, length, hash)->symbol;
  return symbol;
}

TcSymbol *tc_intern(TcSymbols *symbols, const char *text, int length) {
  TcSymbol *symbol = symbols->parent ? tc_find_symbol(symbols->parent, text, length) : NULL;
  if (symbol) return symbol;
  if (symbols->count * 4 >= symbols->capacity * 3) grow(symbols);
  uint32_t hash = hash_text(text, length);
  Slot *slot = slot_of(symbols, text, length, hash);
  if (slot->symbol) return slot->symbol;
  symbol = tc_allocate(symbols->arena, sizeof *symbol + (size_t)length + 1);
  *symbol = (TcSymbol){.hash = hash, .length = length, .place = -1, .npc = -1, .flag = -1};
  memcpy(symbol->text, text, (size_t)length);
  symbol->text[length] = '\0';
  *slot = (Slot){.hash = hash, .symbol = symbol};
  symbols->count++;
  return symbol;
}
