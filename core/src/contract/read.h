/* Reads whole documents: a contract, and the documents that are read against one, such as a scenario. Each goes from
 * bytes to text, to JSON, to records, and has its ids resolved. parts/load.h takes a contract through those steps. */
#ifndef TC_CONTRACT_READ_H
#define TC_CONTRACT_READ_H

#include "contract/reader.h"

/* Makes an empty contract in `arena`, and a reader for it whose scratch memory is freed with `json_arena`. */
TcReader tc_begin_contract(TcArena *arena, TcArena *json_arena, TcIssues *issues);
/* Decodes and parses a source, whose text is borrowed from the input or made in `text_arena`. Returns false after
 * reporting that it is not JSON. */
bool tc_parse_source(TcJson *root, TcArena *text_arena, TcArena *json_arena, TcIssues *issues, TcSource *source,
                     TcInput input);
/* Reads the reader's contract from one object, and reports the faults of its fields. Returns NULL if that is no
 * contract; otherwise what could be read, which may have faults. */
TcContract *tc_read_contract(TcReader *reader, const TcJson *root);
/* An object's first member that is an `include` or a reading option, or a value that is TC_JSON_ABSENT. */
TcJson tc_first_inclusion(const TcJson *object);
/* With the key that was probably meant, if there is one. */
void tc_report_not_a_contract(TcIssues *issues, const TcJson *root);
/* The key that one of an object's was probably meant to be, among those that would give it NPCs. */
TcGuess tc_guess_contract_key(const TcJson *object);

/* A scenario, a snapshot or a call's argument: a document that uses a contract's ids, and does not change it. */
typedef struct TcExtraDocument {
  TcReader reader;
  TcJson root;
} TcExtraDocument;

/* A reader for such a document, which reads into `arena`. */
TcReader tc_extra_reader(TcArena *arena, TcIssues *issues, const TcContract *contract);
/* Parses the document, whose JSON lasts as long as the issues, and makes a reader that reads into `arena`. Returns
 * false after reporting that it is not JSON. */
bool tc_open_extra_document(TcExtraDocument *extra, TcArena *arena, TcIssues *issues, const TcContract *contract,
                            TcInput input, const char *document_name);

/* Reads a document that is a scenario, a string with the id of one of the contract's, or null for a plain day. Returns
 * NULL if there is nothing to play. */
const TcScenario *tc_read_scenario(TcArena *arena, TcIssues *issues, const TcContract *contract, TcInput input);

#endif
