/* The entity evaluator: what an entity can do and, if the request has a frame, how that frame updates it. */
#ifndef TC_EVALUATE_ENTITY_H
#define TC_EVALUATE_ENTITY_H

#include "evaluate/evaluation.h"

extern const TcOperation tc_entity_evaluator;

void tc_put_capabilities(TcText *out, const TcEntity *entity);

#endif
