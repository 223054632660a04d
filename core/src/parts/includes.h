/* Finds the files that an include names, among those that a call was given, and reports one that names none or leads
 * out of the town's folder. */
#ifndef TC_PARTS_INCLUDES_H
#define TC_PARTS_INCLUDES_H

#include "parts/files.h"
#include "parts/glob.h"

enum { TC_MAX_GLOB_COMPARISONS = 5000000 };
#define TC_TOO_MANY_COMPARISONS                                                                                        \
  "The town's globs take more than the limit of 5,000,000 comparisons with its files. Use fewer."

typedef struct TcFinder {
  TcTownFiles *files;
  int comparisons;
  /* What the includes so far have asked for, whether or not it was given. */
  TC_LIST(const char *) named_paths;
  TcGlobs globs;
} TcFinder;

typedef struct TcFoundFiles {
  TcTownFile **items; /* In byte order of path. */
  int count, capacity;
  bool has_fault; /* Which has been reported. */
} TcFoundFiles;

/* A part's includes and reading options, or NULL if it has none. `rest` gets its other members. */
TcInclusions *tc_read_inclusions(TcTownFiles *files, const TcJson *object, TcJson *rest);
TcFoundFiles tc_find_included(TcFinder *finder, const TcTownFile *from, const TcInclude *include);

#endif
