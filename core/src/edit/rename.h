/* Renames an id wherever it is written. */
#ifndef TC_EDIT_RENAME_H
#define TC_EDIT_RENAME_H

#include "edit/request.h"

/* Ends with a new reading, and returns false after refusing. */
bool tc_rename(TcDraft *draft, const TcEdit *edit);

#endif
