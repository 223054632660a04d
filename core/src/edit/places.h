/* Adds places and routes, each after the last of its kind or else in the root, and moves places. Each call ends with a
 * new reading, and returns false after refusing. */
#ifndef TC_EDIT_PLACES_H
#define TC_EDIT_PLACES_H

#include "edit/request.h"

bool tc_add_place(TcDraft *draft, const TcEdit *edit);
bool tc_add_route(TcDraft *draft, const TcEdit *edit);
bool tc_move_places(TcDraft *draft, const TcEdit *edits, int count);

#endif
