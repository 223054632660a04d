/* Finds a minute, and one setting of the flags, at which enough NPCs each do a certain thing. */
#ifndef TC_SEARCH_VERIFY_MEETING_H
#define TC_SEARCH_VERIFY_MEETING_H

#include "search/space/outcomes.h"

/* Minutes in which a party does the thing, if its choices are made. */
typedef struct TcOffer {
  int start, end;
  int party;
  TcChoices choices;
} TcOffer;

/* In order of party. */
typedef TC_LIST(TcOffer) TcOffers;

/* For each minute at which `needed` parties have offers that agree, adds their choices to the trial's and calls `meet`,
 * until the question is settled. */
void tc_find_meetings(TcQuestion *question, TcOffers offers, int needed, void (*meet)(TcQuestion *question));

#endif
