/* Stardew Valley schedules in, a contract and the mod's faults out. mod.h tells how. */
#ifndef TC_STARDEW_IMPORT_H
#define TC_STARDEW_IMPORT_H

#include "json/result.h"

/* Reports the faults, and writes the result's fields if any schedule was found. */
void tc_sdv_import(TcCall *call, const TcFile *files, size_t count);

#endif
