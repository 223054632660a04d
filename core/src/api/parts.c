/* The public calls that are about a town's files. */
#include "analysis/validate.h"
#include "contract/read.h"
#include "parts/bundle.h"
#include "parts/gather.h"
#include "parts/load.h"
#include "parts/role.h"
#include "rules/build_world.h"

static void bundle(TcCall *call, void *input) {
  TcNotes notes = {.index_by_record = {.arena = &call->arena}};
  const TcContract *contract = tc_load_contract(&call->arena, &call->issues, *(TcInput *)input, "contract", &notes);
  if (contract) tc_validate_world(&call->issues, call->scratch, tc_build_world(&call->arena, call->scratch, contract));
  if (!contract || tc_has_errors(&call->issues)) return;
  TcContract *plain = tc_plain_contract(&call->arena, contract);
  tc_rebase_imported_paths(&call->arena, plain);
  const char *text = tc_contract_text(&call->arena, plain, &notes);
  tc_begin_result(call);
  tc_put_string(&call->out, "contract", text);
}

TcResult tc_bundle(const TcAllocator *allocator, TcInput contract) {
  static const TcOperation operation = TC_OPERATION(bundle, ",\"contract\":null");
  return tc_perform(allocator, &operation, &contract);
}

/* The files of a call that only looks at them. Their faults are for the call that reads the town to report. */
typedef struct {
  TcIssues unreported;
  TcReader reader;
  TcTownFiles files;
} Survey;

static bool begin_survey(Survey *survey, TcCall *call, TcInput input) {
  survey->unreported = (TcIssues){.arena = &call->arena};
  survey->reader = tc_begin_contract(&call->arena, &call->arena, &call->issues);
  bool is_listed = tc_list_town_files(&survey->files, &survey->reader, &call->arena, input, "contract");
  survey->reader.issues = &survey->unreported;
  return is_listed;
}

static void put_files(TcText *out, const TcFinder *finder, const TcFoundFiles *reached) {
  TcMap listed = {.arena = finder->files->arena};
  tc_open_array(out, "files");
  for (int i = 0; i < reached->count; i++) {
    tc_map_add(&listed, tc_text_key(reached->items[i]->path), 0);
    tc_put_string(out, NULL, reached->items[i]->part->path ? reached->items[i]->part->path : "");
  }
  for (int i = 0; i < finder->named_paths.count; i++) {
    const char *path = finder->named_paths.items[i];
    if (tc_map_add(&listed, tc_text_key(path), 0) == TC_NONE) tc_put_string(out, NULL, path);
  }
  tc_close_array(out);
}

static void put_folders(TcText *out, const TcFinder *finder) {
  TcMap listed = {.arena = finder->files->arena};
  tc_open_array(out, "folders");
  TC_EACH (const TcGlob, glob, finder->globs) {
    if (tc_map_add(&listed, tc_mix(tc_text_key(glob->folder), (uint32_t)glob->depth), 0) != TC_NONE) continue;
    tc_open_object(out, NULL);
    tc_put_string(out, "path", glob->folder);
    tc_put_optional_int(out, "depth", glob->depth != TC_ANY_DEPTH, glob->depth);
    tc_close_object(out);
  }
  tc_close_array(out);
}

static void list_parts(TcCall *call, void *input) {
  Survey survey;
  if (!begin_survey(&survey, call, *(TcInput *)input)) return;
  TcFinder finder = {.files = &survey.files};
  TcFoundFiles reached = tc_trace_includes(&finder);
  /* With only the parts listed so far, the call that reads the town might stay under this limit, and miss files. */
  if (finder.comparisons > TC_MAX_GLOB_COMPARISONS)
    tc_report(&call->issues, TC_LIMIT_EXCEEDED, 0, NULL, TC_TOO_MANY_COMPARISONS);
  tc_begin_result(call);
  put_files(&call->out, &finder, &reached);
  put_folders(&call->out, &finder);
}

TcResult tc_list_parts(const TcAllocator *allocator, TcInput parts) {
  static const TcOperation operation = TC_OPERATION(list_parts, ",\"files\":[],\"folders\":[]");
  return tc_perform(allocator, &operation, &parts);
}

static void role_of(TcCall *call, void *input) {
  static const char *const names[] = {[TC_ROLE_TOWN] = "town", [TC_ROLE_PART] = "part", [TC_ROLE_OTHER] = "other"};
  Survey survey;
  if (!begin_survey(&survey, call, *(TcInput *)input) || !tc_open_town_file(&survey.files, survey.files.root)) return;
  TcRole role = tc_role_of_root(&survey.files);
  if (role == TC_ROLE_PART) {
    const TcSources *sources = &survey.unreported.sources;
    const TcSource *source = sources->items[tc_is_cells(survey.files.root) ? 1 : 0];
    *TC_PUSH(&call->arena, call->issues.sources) = source;
    tc_report(&call->issues, TC_PART_NOT_INCLUDED, source->base, NULL,
              "This file holds a part of a town, and no file here includes it, so it is not checked. List it under "
              "\"include\" in the town's root file, such as a townclock.json.");
  }
  tc_begin_result(call);
  tc_put_string(&call->out, "role", names[role]);
}

TcResult tc_role_of(const TcAllocator *allocator, TcInput file) {
  static const TcOperation operation = TC_OPERATION(role_of, ",\"role\":\"town\"");
  return tc_perform(allocator, &operation, &file);
}
