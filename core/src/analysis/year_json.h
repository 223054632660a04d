/* Writes the result of `year`. */
#ifndef TC_ANALYSIS_YEAR_JSON_H
#define TC_ANALYSIS_YEAR_JSON_H

#include "analysis/year.h"
#include "json/result.h"

#define TC_BLANK_YEAR ",\"days\":[],\"kinds\":[],\"parts\":[],\"hasChances\":false"

void tc_put_year(TcCall *call, const TcContract *contract, const TcYear *year);

#endif
