/* Reads the text that Unreal exports for a struct or an array, such as (X=1.0,Y=2.0) or ("Mon","Tue"). */
#ifndef TC_CONTRACT_UNREAL_TEXT_H
#define TC_CONTRACT_UNREAL_TEXT_H

#include "json/build.h"

/* A string in that form as the object or list that it stands for, with text for every scalar. Any other value is
 * returned as it is. */
TcJson tc_from_unreal_text(TcArena *arena, const TcJson *value);

#endif
