#include "parts/files.h"

#include "base/paths.h"
#include "base/sized.h"
#include "base/sort.h"
#include "contract/read.h"
#include "parts/input.h"

static int compare_paths(const void *a, const void *b) {
  return strcmp(((const TcTownFile *)a)->path, ((const TcTownFile *)b)->path);
}

static TcSource *new_source(const TcTownFiles *files, const TcPart *part) {
  TcSource *source = TC_NEW(files->reader->arena, TcSource, 1);
  *source = (TcSource){.text = "", .document = files->document};
  if (files->are_named) source->file = part->path ? part->path : "";
  return source;
}

/* For an issue about a file as a whole, when its text is not read. */
static TcSourceOffset add_unread_source(const TcTownFiles *files, const TcPart *part) {
  TcSource *source = new_source(files, part);
  tc_add_source(files->reader->issues, source);
  return source->base;
}

bool tc_list_town_files(TcTownFiles *files, TcReader *reader, TcArena *json_arena, TcInput input,
                        const char *document) {
  TcParts parts = tc_parts_of(json_arena, input);
  *files = (TcTownFiles){.reader = reader, .arena = json_arena, .document = document, .are_named = parts.items != NULL};
  if (!parts.items)
    parts = (TcParts){.items = tc_copy(json_arena, &(TcPart){.content = input}, sizeof(TcPart)), .count = 1};
  if (parts.is_unreadable) {
    tc_report(reader->issues, TC_INVALID_VALUE, add_unread_source(files, parts.items), NULL, TC_UNREADABLE_STRUCT);
    return false;
  }
  if (parts.count > TC_MAX_NAMED_PARTS) {
    tc_report(reader->issues, TC_LIMIT_EXCEEDED, add_unread_source(files, parts.items), NULL,
              "The town's folders hold more than the limit of 200,000 files. Make its globs narrower.");
    return false;
  }
  files->items = TC_NEW(json_arena, TcTownFile, parts.count);
  TC_EACH (const TcPart, part, parts)
    files->items[files->count++] =
        (TcTownFile){.part = part, .path = tc_join_path(json_arena, "", part->path ? part->path : "")};
  const char *root_path = files->items[0].path;
  TC_SORT(reader->scratch, *files, compare_paths);
  files->root = tc_file_at(files, root_path); /* The sort is stable, so this is the first that was given. */
  return true;
}

int tc_first_file_from(const TcTownFiles *files, const char *path) {
  int low = 0, high = files->count;
  while (low < high) {
    int middle = (low + high) / 2;
    if (strcmp(files->items[middle].path, path) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

TcTownFile *tc_file_at(const TcTownFiles *files, const char *path) {
  int index = tc_first_file_from(files, path);
  return index < files->count && !strcmp(files->items[index].path, path) ? &files->items[index] : NULL;
}

bool tc_open_town_file(TcTownFiles *files, TcTownFile *file) {
  if (file->is_opened) return file->root.type != TC_JSON_ABSENT;
  file->is_opened = true;
  TcReader *reader = files->reader;
  if (tc_is_table_path(file->path) && !tc_is_cells(file)) {
    tc_report(reader->issues, TC_TABLE_UNREADABLE, add_unread_source(files, file->part), NULL,
              "This table's cells were not read, and the core itself reads only JSON. Run `townclock bundle` on the "
              "town, and use what that writes.");
    return false;
  }
  file->source = new_source(files, file->part);
  return tc_parse_source(&file->root, reader->arena, files->arena, reader->issues, file->source, file->part->content);
}

void tc_refuse_town(TcTownFiles *files, TcSourceOffset at, const char *cause) {
  if (!files->is_past_limit) tc_report(files->reader->issues, TC_LIMIT_EXCEEDED, at, NULL, "%s", cause);
  files->is_past_limit = true;
}
