/* Keeps a `data` field, which is any JSON for the game's own use, to be given back as it was written. */
#ifndef TC_CONTRACT_GAME_DATA_H
#define TC_CONTRACT_GAME_DATA_H

#include "contract/reader.h"

/* The value as strict JSON, in the reader's arena. */
const char *tc_read_game_data(TcReader *reader, const TcJson *value);

#endif
