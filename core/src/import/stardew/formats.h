/* A pack's Format, which names the version of Content Patcher that it was written for. A pack may use nothing that came
 * after that version. */
#ifndef TC_STARDEW_FORMATS_H
#define TC_STARDEW_FORMATS_H

#include "import/stardew/pack.h"

/* A version as one number. */
#define SDV_FORMAT(major, minor) ((major)*100 + (minor))

/* Sets the pack's format from its content.json, and reports what makes Content Patcher refuse the whole pack. */
void tc_sdv_read_format(SdvMod *mod, SdvPack *pack, const TcJson *content);
/* Returns false, after a report, if the pack's Format is older than the one that brought `feature`. `consequence` ends
 * the sentence "Content Patcher ...". */
bool tc_sdv_require_format(const SdvScope *scope, TcSourceOffset at, const char *feature, int format,
                           const char *consequence);
/* Returns false, after a report, if one of a file's Changes is too new for the pack. That loses them all. */
bool tc_sdv_check_formats_of_changes(const SdvScope *scope, const TcJson *changes);

#endif
