#include "townclock.h"

const char *tc_version(void) { return TC_VERSION; }
int32_t tc_version_number(void) { return TC_VERSION_NUMBER; }
