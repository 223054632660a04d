/* Finds points whose dialogue names a key that does not exist. Only an asset that the given files load is judged, as
 * any other may have keys from elsewhere. Whatever any patch adds is taken to exist. */
#ifndef TC_STARDEW_LINT_DIALOGUE_H
#define TC_STARDEW_LINT_DIALOGUE_H

#include "import/stardew/pack.h"

/* The folders of assets that hold dialogue, as a list. */
#define SDV_TEXT_FOLDERS "Strings/,Characters/Dialogue/,Mods/"

/* Keeps a Load or an EditData of the scope's target. It is read only if some dialogue names that asset. */
void tc_sdv_note_text_patch(const SdvScope *scope, const TcJson *patch, bool is_load);
void tc_sdv_lint_dialogue(SdvMod *mod);

#endif
