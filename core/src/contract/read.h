/* Reading whole documents. */
#ifndef TC_CONTRACT_READ_H
#define TC_CONTRACT_READ_H

#include "contract/reader.h"

/* Reads a contract into `arena`, resolves its ids and reports the reading faults. It borrows the input's bytes. Returns
 * NULL if the document is no contract that can be read; otherwise what could be read, which may have faults. */
TcContract *tc_read_contract(TcArena *arena, TcIssues *issues, TcInput input, const char *document_name);

/* A second document, read against a contract that it does not change. */
typedef struct TcExtraDocument {
  TcReader reader;
  TcDocument document;
} TcExtraDocument;

/* Parses the document, whose JSON lasts as long as the issues, and makes a reader that reads into `arena`. Returns
 * false after reporting that it is not JSON. */
bool tc_open_extra_document(TcExtraDocument *extra, TcArena *arena, TcIssues *issues, const TcContract *contract,
                            TcInput input, const char *document_name);

/* Reads a document that is a scenario, a string with the id of one of the contract's, or null for a plain day. Returns
 * NULL if there is nothing to play. */
const TcScenario *tc_read_scenario(TcArena *arena, TcIssues *issues, const TcContract *contract, TcInput input);

/* resolve.c */
void tc_resolve_contract(TcReader *reader, TcContract *contract);
/* Checks the NPCs, variants and flags that a scenario names. */
void tc_resolve_scenario(TcReader *reader, TcScenario *scenario);
/* Checks that no two of the flags exclude each other. */
void tc_check_flags(TcReader *reader, TcNames flags);

#endif
