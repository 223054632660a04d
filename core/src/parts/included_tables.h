/* Reads the tables that an include names: chooses a workbook's sheets, and says why what was named is no table. */
#ifndef TC_PARTS_INCLUDED_TABLES_H
#define TC_PARTS_INCLUDED_TABLES_H

#include "parts/rows.h"

typedef struct TcTableReader {
  TcTownFiles *files;
  TcJoin *join;
  TcMap read_sheets;
  int row_count;
} TcTableReader;

/* The file must be open. */
void tc_include_workbook(TcTableReader *tables, const TcTownFile *file, const TcInclude *include,
                         const TcReadingOptions *options);
/* A list; or, with `into`, an object that is one record or several under their ids. */
void tc_include_json_table(TcTableReader *tables, const TcJson *value, const TcInclude *include,
                           const TcReadingOptions *options);
/* Marks the source that an offset is in, if the options put it in Unreal's dialect. */
void tc_note_dialect(const TcTownFiles *files, TcSourceOffset at, const TcReadingOptions *options);

#endif
