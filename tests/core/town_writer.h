/* Builds a readable town from a fuzzer's bytes. Its NPCs are "n0" and so on, and it has a scenario "s". */
#ifndef TC_TESTS_TOWN_WRITER_H
#define TC_TESTS_TOWN_WRITER_H

#include "base/arena.h"

enum { NPCS = 2 };

TcInput write_town(TcArena *arena, TcInput bytes);

#endif
