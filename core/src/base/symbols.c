#include "base/symbols.h"

#include "base/bytes.h"

/* With the key beside it, a search need not visit the symbols that it passes. */
typedef struct TcSymbolSlot {
  uint32_t key;
  TcSymbol *symbol;
} Slot;

static uint32_t hash_text(const char *text, int length) {
  uint32_t hash = 2166136261U;
  for (int i = 0; i < length; i++) hash = (hash ^ (unsigned char)text[i]) * 16777619U;
  return hash ^ (hash >> 15);
}

/* With the length and the whole words before it, this is all of a text. It may overlap those words. */
static inline uint64_t tail_of(const char *text, int length) {
  const unsigned char *bytes = (const unsigned char *)text;
  if (length >= 8) return tc_eight_bytes(bytes + length - 8);
  if (length >= 4) return tc_four_bytes(bytes) | (uint64_t)tc_four_bytes(bytes + length - 4) << 32;
  return length ? (uint64_t)(bytes[0] | bytes[length / 2] << 8 | bytes[length - 1] << 16) : 0;
}

static inline uint64_t stir(uint64_t word) { return (word ^ word >> 32) * 0x9e3779b97f4a7c15U; }

/* Quicker than the symbol's hash, which results depend on and so cannot change. */
static inline uint32_t key_of(const char *text, int length) {
  uint64_t key = stir(tail_of(text, length));
  for (int at = 0; at + 8 < length; at += 8) key = stir(key ^ tc_eight_bytes(text + at));
  return (uint32_t)(key >> 32) + (uint32_t)length;
}

static inline bool spells(const TcSymbol *symbol, const char *text, int length) {
  if (symbol->length != length) return false;
  for (int at = 0; at + 8 < length; at += 8)
    if (tc_eight_bytes(symbol->text + at) != tc_eight_bytes(text + at)) return false;
  return tail_of(symbol->text, length) == tail_of(text, length);
}

/* The text's slot, or the empty one in which it belongs. */
static inline Slot *slot_of(const TcSymbols *symbols, const char *text, int length, uint32_t key) {
  uint32_t mask = (uint32_t)symbols->capacity - 1;
  for (uint32_t i = key & mask;; i = (i + 1) & mask) {
    Slot *slot = &symbols->slots[i];
    if (!slot->symbol || (slot->key == key && spells(slot->symbol, text, length))) return slot;
  }
}

static void grow(TcSymbols *symbols) {
  int capacity = symbols->capacity ? symbols->capacity * 4 : 16;
  Slot *slots = TC_NEW(symbols->arena, Slot, capacity);
  for (int from = 0; from < symbols->capacity; from++) {
    if (!symbols->slots[from].symbol) continue;
    uint32_t mask = (uint32_t)capacity - 1, to = symbols->slots[from].key & mask;
    while (slots[to].symbol) to = (to + 1) & mask;
    slots[to] = symbols->slots[from];
  }
  symbols->slots = slots;
  symbols->capacity = capacity;
}

TcSymbol *tc_find_symbol(const TcSymbols *symbols, const char *text, int length) {
  TcSymbol *symbol = NULL;
  for (uint32_t key = key_of(text, length); symbols && !symbol; symbols = symbols->parent)
    if (symbols->count) symbol = slot_of(symbols, text, length, key)->symbol;
  return symbol;
}

TcSymbol *tc_intern(TcSymbols *symbols, const char *text, int length) {
  TcSymbol *symbol = symbols->parent ? tc_find_symbol(symbols->parent, text, length) : NULL;
  if (symbol) return symbol;
  if (symbols->count * 4 >= symbols->capacity * 3) grow(symbols);
  uint32_t key = key_of(text, length);
  Slot *slot = slot_of(symbols, text, length, key);
  if (slot->symbol) return slot->symbol;
  symbol = tc_allocate(symbols->arena, sizeof *symbol + (size_t)length + 1);
  *symbol = (TcSymbol){.hash = hash_text(text, length), .length = length, .place = -1, .npc = -1, .flag = -1};
  memcpy(symbol->text, text, (size_t)length);
  symbol->text[length] = '\0';
  *slot = (Slot){key, symbol};
  symbols->count++;
  return symbol;
}
