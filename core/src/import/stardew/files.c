#include "import/stardew/files.h"

#include "base/sort.h"
#include "json/encoding.h"

const char *tc_sdv_normalize_path(SdvMod *mod, const char *path) {
  char *tidy = TC_NEW(mod->arena, char, strlen(path) + 1), *end = tidy;
  for (; *path; path++) {
    bool is_slash = *path == '/' || *path == '\\';
    if (is_slash && end > tidy && end[-1] == '.' && (end - 1 == tidy || end[-2] == '/'))
      *--end = '\0';
    else if (!is_slash || end == tidy || end[-1] != '/')
      *end++ = (char)(is_slash ? '/' : *path);
  }
  return tidy;
}

const char *tc_sdv_base_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

const char *tc_sdv_folder_of(SdvMod *mod, const char *path) {
  size_t length = (size_t)(tc_sdv_base_name(path) - path);
  return memcpy(TC_NEW(mod->arena, char, length + 1), path, length);
}

bool tc_sdv_leaves_folder(const char *path) {
  return *path == '/' || strchr(path, ':') || tc_sdv_after_prefix(path, "../") || tc_sdv_after_match(path, "/../");
}

static int compare_files(const void *a, const void *b) {
  return strcmp((*(SdvFile *const *)a)->path, (*(SdvFile *const *)b)->path);
}

void tc_sdv_add_files(SdvMod *mod, const TcFile *files, size_t count) {
  for (size_t i = 0; i < count; i++) {
    SdvFile file = {.path = tc_sdv_normalize_path(mod, files[i].path),
                    .content = files[i].content,
                    .source = {.dialect = TC_DIALECT_NEWTONSOFT, .document = "import", .file = files[i].path}};
    *TC_PUSH(mod->arena, mod->files) = tc_copy(mod->arena, &file, sizeof file);
  }
  TC_SORT(mod->scratch, mod->files, compare_files);
  for (int i = 0; i < mod->files.count; i++) {
    SdvFile *file = mod->files.items[i];
    file->is_used =
        tc_sdv_index_of_or_add(mod, SDV_FILES, tc_sdv_intern_lowercase(mod, file->path), i) >= 0; /* Given twice. */
  }
}

SdvFile *tc_sdv_find_file(SdvMod *mod, const char *folder, const char *path) {
  const TcSymbol *name =
      tc_sdv_intern_lowercase(mod, tc_sdv_normalize_path(mod, tc_arena_format(mod->arena, "%s%s", folder, path)));
  int index = tc_map_get(&mod->name_tables[SDV_FILES], tc_address_key(name));
  return index < 0 ? NULL : mod->files.items[index];
}

bool tc_sdv_file_contains(const SdvFile *file, const char *word) {
  const char *bytes = file->content.bytes, *wanted = word;
  for (size_t i = 0; i < file->content.size && *wanted; i++) {
    if (!bytes[i]) continue; /* Half of a UTF-16 unit. */
    if (tc_lower(bytes[i]) != *wanted) wanted = word;
    wanted += tc_lower(bytes[i]) == *wanted;
  }
  return !*wanted;
}

const TcJson *tc_sdv_parse_file(SdvMod *mod, SdvFile *file, bool matters) {
  if (file->is_parsed) return &file->root;
  TcIssues unheard = {.arena = mod->arena}, *issues = matters ? mod->issues : &unheard;
  TcDocument document;
  bool is_text = tc_decode_source(mod->arena, issues, &file->source, file->content);
  if (!matters) {
    file->source.base = 0;
    tc_add_source(mod->issues, &file->source);
  }
  if (is_text && tc_parse_document(&document, mod->arena, issues, &file->source)) file->root = document.root;
  file->is_parsed = true;
  return &file->root;
}

TcJsonWalk tc_sdv_walk(const TcJson *container) { return tc_json_walk(container); }

TcJson tc_sdv_json_member(const TcJson *object, const char *name) {
  TcJson found = {0};
  SDV_EACH_JSON (member, object)
    if (member.json.key && tc_equal_ignoring_case(member.json.key, name)) found = member.json;
  return found;
}

const char *tc_sdv_json_text(SdvMod *mod, const TcJson *value) {
  if (value->type == TC_JSON_BOOLEAN) return value->number != 0 ? "true" : "false";
  if (value->type == TC_JSON_NUMBER && value->number - value->number == 0)
    return tc_arena_format(mod->arena, "%s", TC_NUMBER(value->number));
  return value->type == TC_JSON_STRING ? value->string : "";
}

const char *tc_sdv_member_text(SdvMod *mod, const TcJson *object, const char *name) {
  TcJson value = tc_sdv_json_member(object, name);
  return tc_sdv_json_text(mod, &value);
}

SdvMappedText tc_sdv_json_mapped_text(SdvMod *mod, const TcJson *value) {
  const char *text = tc_sdv_json_text(mod, value);
  SdvSpan *origins = TC_NEW(mod->arena, SdvSpan, strlen(text) + 1), origin = {.at = value->at};
  const TcSource *const *source = mod->issues->sources.items + mod->issues->sources.count - 1;
  while (*text && (*source)->base > value->at) source--;
  for (int i = 0; text[i];) {
    int length = tc_character_length((unsigned char)text[i]);
    if (value->type == TC_JSON_STRING) {
      const char *written = (*source)->text + (origin.at - (*source)->base);
      int passed =
          i ? origin.length : tc_character_length((unsigned char)*written); /* The quote, or the character before. */
      written += passed;
      origin.at += (TcSourceOffset)passed;
      origin.length = *written != '\\'    ? tc_character_length((unsigned char)*written)
                      : written[1] != 'u' ? 2
                      : length == 4       ? 12
                                          : 6;
    }
    while (length--) origins[i++] = origin;
  }
  return (SdvMappedText){text, origins};
}
