/* Towns and runs. JavaScript knows them by their ids in the module's one engine. */
#ifndef TC_WASM_LIVE_H
#define TC_WASM_LIVE_H

#include "boundary.h"

extern TcEngine *engine;

static inline TcTown town_of(int id) { return (TcTown){.engine = engine, .id = id}; }
static inline TcRun run_of(int id) { return (TcRun){.engine = engine, .id = id}; }

#endif
