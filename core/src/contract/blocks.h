/* Works out what blocks leave unsaid: an end from a duration or from the next start, a location from the block before,
 * and an id from the start. */
#ifndef TC_CONTRACT_BLOCKS_H
#define TC_CONTRACT_BLOCKS_H

#include "contract/reader.h"

/* The `finish` of a block, and what follows once its whole list has been read. */
void tc_finish_block(TcReader *reader, void *record);
void tc_finish_blocks(TcReader *reader, TcBlocks *blocks);

/* Gives a block the end that comes so long after its start, and its window. `at` is where the end comes from. */
void tc_set_block_length(TcReader *reader, TcBlock *block, int minutes, TcSourceOffset at);
/* Ends each block that was written with no end at the next start in its list. It leaves some of the scratch in use. */
void tc_end_at_next_start(TcReader *reader, const TcBlocks *blocks);

#endif
