/* Reports issues about the current NPC. One line of a mod is read and played under many conditions, so an issue is
 * reported only the first time that its code is met at its place. */
#ifndef TC_STARDEW_REPORT_H
#define TC_STARDEW_REPORT_H

#include "import/stardew/mapped_text.h"
#include "import/stardew/mod.h"

/* The endings of messages, for what the game does with a script that it cannot use. */
#define SDV_EMPTY_DAY " The game logs an error, and the NPC stands still all day."
#define SDV_SPRING_INSTEAD " The game logs an error, and uses \"spring\" instead."
/* And for what Content Patcher does with one edit of a patch that it otherwise applies. */
#define SDV_EDIT_SKIPPED " Content Patcher logs a warning and skips this edit."

/* Returns NULL, and reports nothing, for a repeat, outside the mod's own files, or once the budget has run out. */
TC_FORMATS(4, 5) TcIssue *tc_sdv_report(SdvMod *mod, TcCode code, SdvSpan span, const char *format, ...);

/* These three do nothing if the issue is NULL. */
void tc_sdv_suggest(SdvMod *mod, TcIssue *issue, const TcGuess *guess);
void tc_sdv_relate(SdvMod *mod, TcIssue *issue, SdvSpan span, const char *message);
void tc_sdv_downgrade_to_warning(SdvMod *mod, TcIssue *issue);

/* Takes an issue back. */
static inline void tc_sdv_withdraw(TcIssue *issue) { issue->message = NULL; }
/* Call it last. Issues of one file that say the same about the same text are one mistake, copied from line to line. The
 * first of them stays, with the others as its related places. */
void tc_sdv_merge_repeats(SdvMod *mod);

/* For an issue that is reported once for each NPC and name, wherever the name is. Returns false for a repeat. */
bool tc_sdv_mark_name_seen(SdvMod *mod, TcCode code, const TcSymbol *name);
/* Reports that the first token in `text` was not checked. If it has none, all of it is taken for a token's name. */
void tc_sdv_report_unknown_token(SdvMod *mod, SdvSpan span, const char *text);

#endif
