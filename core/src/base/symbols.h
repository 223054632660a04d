/* String interning for ids and tags. Each distinct text is stored once, so two symbols are equal exactly when their
 * addresses are, and a symbol can hold the index of what it names. */
#ifndef TC_BASE_SYMBOLS_H
#define TC_BASE_SYMBOLS_H

#include "base/arena.h"

typedef struct TcSymbol {
  uint32_t hash; /* Of the text alone, and the same everywhere: seeded chance uses it. */
  int length;
  int place, npc, flag; /* The index of the place, the NPC and the flag with this id, or -1. */
  char text[];
} TcSymbol;

typedef struct TcSymbols {
  TcArena *arena;
  /* Searched first and never added to, so that a scenario's ids do not outlive it in its contract's table. */
  const struct TcSymbols *parent;
  struct TcSymbolSlot *slots;
  int count, capacity;
} TcSymbols;

TcSymbol *tc_intern(TcSymbols *symbols, const char *text, int length);
/* NULL if the text was never interned. */
TcSymbol *tc_find_symbol(const TcSymbols *symbols, const char *text, int length);

/* The symbol's text, or NULL for no symbol. */
static inline const char *tc_text_of(const TcSymbol *symbol) { return symbol ? symbol->text : NULL; }
static inline uint32_t tc_hash_of(const TcSymbol *symbol) { return symbol ? symbol->hash : 0; }

#endif
