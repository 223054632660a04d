/* Tells what a file is by itself: a town, a part of one, or some other file that happens to be in the folder. */
#ifndef TC_PARTS_ROLE_H
#define TC_PARTS_ROLE_H

#include "parts/files.h"

typedef enum TcRole { TC_ROLE_TOWN, TC_ROLE_PART, TC_ROLE_OTHER } TcRole;

/* Of an opened root. A town may yet be a contract gone wrong. */
TcRole tc_role_of_root(TcTownFiles *files);
/* Whether an opened root that is an object has includes or reading options of ours, and not of some other tool's. */
bool tc_has_inclusions(const TcTownFile *root);

#endif
