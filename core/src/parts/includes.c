#include "parts/includes.h"

#include "base/paths.h"
#include "base/sort.h"
#include "contract/inclusion_records.h"
#include "contract/keys.h"
#include "contract/record.h"
#include "json/build.h"

enum { MAX_PATH_LENGTH = 1024 };

TcInclusions *tc_read_inclusions(TcTownFiles *files, const TcJson *object, TcJson *rest) {
  TcJson own = tc_new_object(files->arena, object->at), others = tc_new_object(files->arena, object->at);
  TC_JSON_EACH (member, object)
    tc_json_add(files->arena, tc_field_spelt(&tc_inclusions_type, member.key) ? &own : &others, member.key, member);
  *rest = others;
  if (!tc_json_count(&own)) return NULL;
  TcInclusions *inclusions = TC_NEW(files->arena, TcInclusions, 1);
  tc_read_record(files->reader, &tc_inclusions_type, &own, inclusions);
  return inclusions;
}

typedef struct {
  TcFinder *finder;
  TcIssues *issues;
  const TcInclude *include;
  TcFoundFiles found;
} Search;

static void report_outside(Search *search, const char *cause) {
  if (search->found.has_fault) return;
  search->found.has_fault = true;
  tc_report(search->issues, TC_INCLUDE_OUTSIDE, search->include->record.at, NULL,
            "%s %s, so it is not read. Keep the town's files in that folder, or name a wider one with --root.",
            TC_QUOTE(search->include->path), cause);
}

static void add_found(Search *search, TcTownFile *file) {
  TcTownFiles *files = search->finder->files;
  if (file->part->flags & TC_PART_IS_OUTSIDE)
    report_outside(search, tc_arena_format(files->arena, "leads out of the town's folder at %s", TC_QUOTE(file->path)));
  else
    *TC_PUSH(files->arena, search->found) = file;
}

static bool may_reach(const Search *search, const char *path) {
  const TcTownFiles *files = search->finder->files;
  if (files->root->part->flags & TC_PART_MAY_LEAVE_FOLDER) return true;
  return !tc_is_absolute(search->include->path) && tc_path_below(tc_folder_of(files->arena, files->root->path), path);
}

/* Whether a folder below the glob's own is one that it would look into. */
static bool would_enter(TcArena *arena, const TcGlob *glob, const char *folder) {
  const char *slash = strrchr(glob->pattern, '/');
  if (strstr(glob->pattern, "**")) return tc_glob_matches(&(TcGlob){.pattern = "**"}, folder);
  return slash &&
         tc_glob_matches(&(TcGlob){.pattern = tc_substring(arena, glob->pattern, (size_t)(slash - glob->pattern))},
                         folder);
}

static void match_glob(Search *search, const TcGlob *glob) {
  TcFinder *finder = search->finder;
  TcTownFiles *files = finder->files;
  *TC_PUSH(files->arena, finder->globs) = *glob;
  size_t length = strlen(glob->folder);
  for (TcTownFile *file = files->items + tc_first_file_from(files, glob->folder);
       file < files->items + files->count && !strncmp(file->path, glob->folder, length); file++) {
    if (++finder->comparisons > TC_MAX_GLOB_COMPARISONS) return;
    const char *path = tc_path_below(glob->folder, file->path);
    if (!path) continue;
    bool is_data = tc_is_data_path(path), is_outside_folder = file->part->flags & TC_PART_IS_OUTSIDE && !is_data;
    if (is_outside_folder ? !*path || would_enter(files->arena, glob, path) : is_data && tc_glob_matches(glob, path))
      add_found(search, file);
  }
}

static void match_path(Search *search, const char *path) {
  TcFinder *finder = search->finder;
  *TC_PUSH(finder->files->arena, finder->named_paths) = path;
  TcTownFile *file = tc_file_at(finder->files, path);
  if (file) add_found(search, file);
}

static void report_missing(Search *search, const TcTownFile *from, const char *path) {
  const TcTownFiles *files = search->finder->files;
  const TcInclude *include = search->include;
  search->found.has_fault = true;
  bool is_glob = strpbrk(include->path, "*?[{");
  TcIssue *issue = tc_report(
      search->issues, TC_INCLUDE_MISSING, include->record.at, NULL,
      is_glob ? "No JSON, CSV, TSV or XLSX file matches %s. A path starts from the folder of the file that names it."
              : "There is no file %s. A path starts from the folder of the file that names it.",
      TC_QUOTE(include->path));
  if (is_glob || !tc_should_suggest(search->issues)) return;
  const char *folder = tc_folder_of(files->arena, from->path), *relative = tc_path_below(folder, path);
  TcGuess guess = {.word = relative ? relative : ""};
  TC_EACH (const TcTownFile, file, *files) tc_guess_consider(&guess, tc_path_below(folder, file->path));
  tc_suggest(search->issues, issue, &guess);
}

static int compare_files(const void *a, const void *b) {
  return strcmp((*(TcTownFile *const *)a)->path, (*(TcTownFile *const *)b)->path);
}

static TcFoundFiles refuse(const Search *search, const char *cause) {
  tc_report(search->issues, TC_LIMIT_EXCEEDED, search->include->record.at, NULL, "%s", cause);
  return (TcFoundFiles){.has_fault = true};
}

TcFoundFiles tc_find_included(TcFinder *finder, const TcTownFile *from, const TcInclude *include) {
  TcTownFiles *files = finder->files;
  Search search = {.finder = finder, .issues = files->reader->issues, .include = include};
  if (include->record.is_invalid || finder->comparisons > TC_MAX_GLOB_COMPARISONS)
    return (TcFoundFiles){.has_fault = true};
  if (!files->are_named) {
    tc_report(search.issues, TC_INCLUDE_MISSING, include->record.at, NULL,
              "%s cannot be included, as only this one file was given. Give the town's files together, or the one that "
              "`townclock bundle` makes of them.",
              TC_QUOTE(include->path));
    return (TcFoundFiles){.has_fault = true};
  }
  if (strlen(include->path) > MAX_PATH_LENGTH)
    return refuse(&search, "This path is longer than the limit of 1,024 bytes.");
  const char *folder = tc_folder_of(files->arena, from->path),
             *path = tc_join_path(files->arena, folder, include->path);
  /* A file's real name may have brackets in it. */
  if (may_reach(&search, path) && !strpbrk(include->path, "*?")) match_path(&search, path);
  TcGlobs globs = {0};
  if (!search.found.count && !search.found.has_fault) {
    globs = tc_parse_glob(files->arena, folder, include->path);
    if (!globs.count) return refuse(&search, "The braces in this glob give more than the limit of 256 choices.");
  }
  TC_EACH (const TcGlob, glob, globs) {
    if (!may_reach(&search, glob->folder))
      report_outside(&search, tc_is_absolute(include->path)
                                  ? "is an absolute path, and not one from the root file's folder"
                                  : "leads out of the root file's folder");
    else if (*glob->pattern)
      match_glob(&search, glob);
    else
      match_path(&search, glob->folder);
  }
  if (finder->comparisons > TC_MAX_GLOB_COMPARISONS) return refuse(&search, TC_TOO_MANY_COMPARISONS);
  if (!search.found.count && !search.found.has_fault) report_missing(&search, from, path);
  TC_SORT(files->reader->scratch, search.found, compare_files);
  return search.found;
}
