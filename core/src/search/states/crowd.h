/* Combines a question's members at one minute: the runs in which enough of them can count at once. */
#ifndef TC_SEARCH_STATES_CROWD_H
#define TC_SEARCH_STATES_CROWD_H

#include "search/states/member.h"

typedef struct TcCrowd {
  TcQuestion *question;
  TcSpace *space;
  TcBdds *bdds;
  TcBdd *can_count; /* By member, in the last probe. */
  TcBdd *at_least;  /* By count. */
  TcMap answers;    /* A hash of what the members can do, for each probe that was answered no. */
} TcCrowd;

TcCrowd tc_new_crowd(TcQuestion *question);
/* Some of the runs in which the answer is yes, or none if there are none. */
TcBdd tc_probe(TcCrowd *crowd, TcProbe probe);
/* The same, as the plainest case. The probe must be exact, in a model in which all NPCs have the same weather. */
bool tc_try_probe(TcCrowd *crowd, TcProbe probe, TcCase *found);

#endif
