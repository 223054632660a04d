/* Unreal's names ignore letter case, and its exports spell each as it was first met. So two ids that differ only in
 * case are made one, where either is in a file of that dialect. The declaration's spelling is kept. */
#ifndef TC_CONTRACT_LETTER_CASE_H
#define TC_CONTRACT_LETTER_CASE_H

#include "contract/reader.h"

void tc_unify_letter_case(TcReader *reader, TcContract *contract);

#endif
