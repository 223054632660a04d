/* Brings a sheet's cells, or a JSON list, to one form: headers, and rows that are objects with those as keys. */
#ifndef TC_PARTS_TABLE_H
#define TC_PARTS_TABLE_H

#include "parts/columns.h"
#include "parts/files.h"

enum { TC_MAX_TABLE_ROWS = 250000, TC_MAX_TABLE_COLUMNS = 1024 };

/* The header is the row that fits best among so many that are not empty. Those above it are titles. */
enum { TC_MOST_TITLE_ROWS = 30 };

typedef struct TcTable {
  TcSourceOffset at;
  TcJson headers; /* A list of strings, each where it is first written. */
  TcJson rows;    /* A list. */
  TcTableFit fit;
  bool is_text;       /* Its values are cells, in which a list or a boolean is text too. */
  bool is_data_table; /* Its first column is Unreal's name for the row. */
} TcTable;

/* A sheet, whose source is made when it is read. */
typedef struct TcSheet {
  const char *name; /* NULL in a CSV or TSV file. */
  TcJson rows;
  bool is_hidden; /* As old drafts and the choices of drop-down lists are. It is read only if an include names it. */
} TcSheet;

typedef TC_LIST(TcSheet) TcSheets;

/* The code for a fault that the reader of cells gives this name, which may be NULL. */
TcCode tc_table_fault_code(const char *name);
/* The sheets of an opened file of cells. Returns false after reporting why they could not be read. */
bool tc_list_sheets(TcTownFiles *files, const TcTownFile *file, TcSheets *sheets);

/* These return false after reporting that the table is past a limit. `into` is a TcTableKind, or TC_NONE. */
bool tc_table_of_sheet(TcTable *table, TcTownFiles *files, const TcTownFile *file, const TcSheet *sheet,
                       const TcReadingOptions *options, int into);
bool tc_table_of_list(TcTable *table, TcTownFiles *files, const TcJson *list, const TcReadingOptions *options,
                      int into);

#endif
