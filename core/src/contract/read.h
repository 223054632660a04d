/* Reads whole documents: a contract, and the documents that are read against one, such as a scenario. Each goes from
 * bytes to text, to JSON, to records, and has its ids resolved. */
#ifndef TC_CONTRACT_READ_H
#define TC_CONTRACT_READ_H

#include "contract/reader.h"

/* Reads a contract into `arena`, and reports the faults of its text and its fields. It borrows the input's bytes.
 * Returns NULL if the document is no contract; otherwise what could be read, which may have faults. */
TcContract *tc_read_contract(TcArena *arena, TcIssues *issues, TcInput input, const char *document_name);

/* A scenario, a snapshot or a call's argument: a document that uses a contract's ids, and does not change it. */
typedef struct TcExtraDocument {
  TcReader reader;
  TcJson root;
} TcExtraDocument;

/* Parses the document, whose JSON lasts as long as the issues, and makes a reader that reads into `arena`. Returns
 * false after reporting that it is not JSON. */
bool tc_open_extra_document(TcExtraDocument *extra, TcArena *arena, TcIssues *issues, const TcContract *contract,
                            TcInput input, const char *document_name);

/* Reads a document that is a scenario, a string with the id of one of the contract's, or null for a plain day. Returns
 * NULL if there is nothing to play. */
const TcScenario *tc_read_scenario(TcArena *arena, TcIssues *issues, const TcContract *contract, TcInput input);

#endif
