/* The contents of a list or an object that has no cJSON tree of its own. Private to this folder. */
#ifndef TC_JSON_CONTAINER_H
#define TC_JSON_CONTAINER_H

#include "json/scanner.h"
#include "json/value.h"

typedef struct TcJsonContainer {
  TC_LIST(TcJson) members;

  /* For a list that is left unparsed, of whose `members` there is only the count. */
  const TcScan *scan;
  TcScanPosition first_item;
  TcArena *item_arena; /* Emptied for each item. */
} TcJsonContainer;

#endif
