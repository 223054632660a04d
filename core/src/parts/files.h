/* The files that a call was given for a town, by path. Each is decoded and parsed when it is first asked for. */
#ifndef TC_PARTS_FILES_H
#define TC_PARTS_FILES_H

#include "contract/reader.h"

typedef struct TcTownFile {
  const TcPart *part;
  const char *path; /* As tc_join_path gives it. */
  bool is_opened, is_read, is_read_by_pointer;
  TcSource *source;
  TcJson root; /* TC_JSON_ABSENT until it is opened, and if it cannot be read. */
} TcTownFile;

typedef struct TcTownFiles {
  TcReader *reader;
  TcArena *arena; /* For JSON. It lasts until the contract has been read. */
  const char *document;
  bool are_named; /* False for a lone document. */
  TcTownFile *root;
  TcTownFile *items; /* In byte order of path. */
  int count;
  bool is_past_limit; /* Nothing more is read, and there is no contract. */
} TcTownFiles;

/* Returns false after reporting that there are too many. */
bool tc_list_town_files(TcTownFiles *files, TcReader *reader, TcArena *json_arena, TcInput input, const char *document);
/* The index of the first file whose path is not before this one. */
int tc_first_file_from(const TcTownFiles *files, const char *path);
TcTownFile *tc_file_at(const TcTownFiles *files, const char *path);

static inline bool tc_is_cells(const TcTownFile *file) { return file->part->flags & TC_PART_IS_CELLS; }
/* Returns false if it cannot be read, which is reported the first time. */
bool tc_open_town_file(TcTownFiles *files, TcTownFile *file);

/* Once a fault has been reported that leaves some of the town unread, so that what that declares is not missed. */
static inline void tc_note_unread_part(const TcTownFiles *files) {
  tc_contract_being_read(files->reader)->has_unread_part = true;
}
/* Reports the first limit that the town is past. */
void tc_refuse_town(TcTownFiles *files, TcSourceOffset at, const char *cause);

#endif
