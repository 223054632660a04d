/* Visits each record inside a record, by the field tables. */
#ifndef TC_CONTRACT_VISIT_H
#define TC_CONTRACT_VISIT_H

#include "contract/fields.h"

/* A record, and the way to it from the outermost. */
typedef struct TcVisited {
  const TcRecordType *type;
  void *record;
  const struct TcVisited *parent; /* NULL for the outermost. */
  const char *key;                /* Of the parent's field. */
  int index;                      /* In that field, if it is a list; otherwise TC_NONE. */
} TcVisited;

typedef void TcRecordVisitor(void *context, const TcVisited *visited);

/* A record comes before those inside it. One that was not given is passed over. */
void tc_visit_records(const TcRecordType *type, void *record, TcRecordVisitor *visit, void *context);

#endif
