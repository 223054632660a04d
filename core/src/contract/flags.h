/* Gives each flag that a condition names its index, and checks flags: that they are known, that no two which exclude
 * each other are set, and that none looks like a slip for another. */
#ifndef TC_CONTRACT_FLAGS_H
#define TC_CONTRACT_FLAGS_H

#include "contract/suspects.h"

/* Comes before any condition is resolved. Returns the tally in which their flags are counted. */
TcNameTally tc_define_known_flags(TcReader *reader, TcContract *contract);
/* For those that a condition names. */
void tc_use_flags(TcReader *reader, TcNameTally *flag_uses, TcNames flags);
/* Comes after the last condition. */
void tc_check_flag_spellings(TcReader *reader, TcNameTally *flag_uses);

/* For those that are set together. */
void tc_check_flags(TcReader *reader, TcNames flags);
/* The same at the start of a scenario and after each of its changes. It checks their spellings too. */
void tc_check_scenario_flags(TcReader *reader, const TcScenario *scenario);

#endif
