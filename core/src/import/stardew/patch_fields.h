/* The fields of a patch, and what Content Patcher refuses in them when it first reads the pack. */
#ifndef TC_STARDEW_PATCH_FIELDS_H
#define TC_STARDEW_PATCH_FIELDS_H

#include "import/stardew/pack.h"

/* In the order of SDV_ACTIONS. */
typedef enum SdvAction { SDV_NO_ACTION = -1, SDV_LOAD, SDV_EDIT_DATA, SDV_INCLUDE, SDV_EDIT_MAP } SdvAction;
#define SDV_ACTIONS "Load,EditData,Include,EditMap,EditImage"

/* In the order of SdvOperation, and of SdvReplaceMode. */
#define SDV_OPERATIONS "Append,Prepend,RemoveDelimited,ReplaceDelimited"
#define SDV_REPLACE_MODES "First,Last,All"

/* Returns false, after a report, if the scope's patch is refused. Otherwise it sets the patch's priority. */
bool tc_sdv_check_patch(const SdvScope *scope, const TcJson *patch, SdvAction action, int *priority);
/* Returns false, after a report, if an included file has more than Changes, or has none. */
bool tc_sdv_check_included_file(const SdvScope *scope, const TcJson *root);

#endif
