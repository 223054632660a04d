#include "import/stardew/formats.h"

#include "import/stardew/json_values.h"
#include "import/stardew/report.h"

#define REFUSES_PACK "logs an error and loads nothing of the pack"
#define SKIPS_FILE "logs a warning and skips every patch in this file"

enum { LAST_OF_VERSION_1 = SDV_FORMAT(1, 30), NEWEST_KNOWN = SDV_FORMAT(2, 9), MOST_MINOR = 99 };

typedef struct {
  const char *name;
  int format;
} Feature;

/* Fields of a patch, and values of its Action and of a text operation's Operation and Target. */
static const Feature fields[] = {{"MoveEntries", SDV_FORMAT(1, 8)}, {"MapTiles", SDV_FORMAT(1, 13)},
                                 {"Update", SDV_FORMAT(1, 17)},     {"TextOperations", SDV_FORMAT(1, 18)},
                                 {"AddWarps", SDV_FORMAT(1, 21)},   {"TargetField", SDV_FORMAT(1, 25)},
                                 {"Priority", SDV_FORMAT(2, 0)},    {"TargetLocale", SDV_FORMAT(2, 1)},
                                 {"LocalTokens", SDV_FORMAT(2, 5)}, {"AddNpcWarps", SDV_FORMAT(2, 6)}};
static const Feature values[] = {{"EditMap", SDV_FORMAT(1, 8)},
                                 {"Include", SDV_FORMAT(1, 16)},
                                 {"Fields", SDV_FORMAT(1, 23)},
                                 {"RemoveDelimited", SDV_FORMAT(1, 28)},
                                 {"ReplaceDelimited", SDV_FORMAT(2, 4)}};

static bool require(const SdvScope *scope, TcCode code, TcSourceOffset at, Feature feature, const char *consequence) {
  int format = scope->pack->format;
  if (!format || format >= feature.format) return true;
  tc_sdv_report(scope->mod, code, (SdvSpan){.at = at},
                "%s needs a Format of %d.%d.0 or later, and content.json has %d.%d.0. Content Patcher %s.",
                feature.name, feature.format / 100, feature.format % 100, format / 100, format % 100, consequence);
  return false;
}

bool tc_sdv_require_format(const SdvScope *scope, TcSourceOffset at, const char *feature, int format,
                           const char *consequence) {
  return require(scope, TC_STARDEW_PATCH_INVALID, at, (Feature){feature, format}, consequence);
}

/* 0 if Content Patcher never had such a version. A third number is ignored from 1.25 on. */
static int parse_format(SdvMod *mod, const char *text) {
  SdvStrings parts = tc_sdv_split(mod->arena, tc_sdv_trim_before(mod->arena, text, "-+"), '.');
  int numbers[3] = {0};
  if (parts.count < 2 || parts.count > TC_COUNT(numbers)) return 0;
  for (int i = 0; i < parts.count; i++)
    if (!tc_sdv_parse_int(parts.items[i], &numbers[i])) return 0;
  if (!numbers[0] || numbers[0] > MOST_MINOR || numbers[1] > MOST_MINOR) return 0;
  int format = SDV_FORMAT(numbers[0], numbers[1]);
  bool was_skipped = format == SDV_FORMAT(1, 1) || format == SDV_FORMAT(1, 2) ||
                     (format > LAST_OF_VERSION_1 && format < SDV_FORMAT(2, 0));
  return was_skipped || (numbers[2] && format < SDV_FORMAT(1, 25)) ? 0 : format;
}

static void require_for_pack(const SdvScope *scope, const TcJson *object, Feature field) {
  TcJson value = tc_sdv_json_member(object, field.name);
  if (tc_sdv_is_given(&value)) require(scope, TC_STARDEW_PACK_INVALID, tc_key_of(value.at), field, REFUSES_PACK);
}

void tc_sdv_read_format(SdvMod *mod, SdvPack *pack, const TcJson *content) {
  TcJson format = tc_sdv_json_member(content, "Format");
  /* A version may also be written as an object of its numbers. */
  if (!content->type || format.type == TC_JSON_OBJECT) return;
  mod->current_npc = NULL;
  pack->format = format.string ? parse_format(mod, format.string) : 0;
  SdvSpan span = format.type ? (SdvSpan){.at = format.at} : (SdvSpan){.at = content->at, .length = 1};
  if (!pack->format)
    tc_sdv_report(mod, TC_STARDEW_PACK_INVALID, span,
                  "content.json needs a Format that is a version of Content Patcher, in quotes, such as \"2.0.0\". "
                  "Without one it " REFUSES_PACK ".");
  if (pack->format > NEWEST_KNOWN)
    tc_sdv_downgrade_to_warning(
        mod, tc_sdv_report(mod, TC_STARDEW_PACK_INVALID, span,
                           "This Format is newer than 2.9.0, the newest that the import knows. It is Content Patcher's "
                           "version, not the mod's: one that is older " REFUSES_PACK "."));
  SdvScope scope = {.mod = mod, .pack = pack};
  require_for_pack(&scope, content, (Feature){"DynamicTokens", SDV_FORMAT(1, 5)});
  require_for_pack(&scope, content, (Feature){"CustomLocations", SDV_FORMAT(1, 21)});
  TcJson settings = tc_sdv_json_member(content, "ConfigSchema");
  TC_JSON_EACH (setting, &settings) require_for_pack(&scope, &setting, (Feature){"Section", SDV_FORMAT(1, 26)});
}

static bool check_value(const SdvScope *scope, TcJson value) {
  for (int i = 0; value.string && i < TC_COUNT(values); i++)
    if (tc_equal_ignoring_case(value.string, values[i].name))
      return require(scope, TC_STARDEW_PATCH_INVALID, value.at, values[i], SKIPS_FILE);
  return true;
}

static bool check_patch(const SdvScope *scope, const TcJson *patch) {
  for (int i = 0; i < TC_COUNT(fields); i++) {
    TcJson field = tc_sdv_json_member(patch, fields[i].name);
    if (tc_sdv_is_given(&field) &&
        !require(scope, TC_STARDEW_PATCH_INVALID, tc_key_of(field.at), fields[i], SKIPS_FILE))
      return false;
  }
  TcJson action = tc_sdv_json_member(patch, "Action"), operations = tc_sdv_json_member(patch, "TextOperations");
  if (!tc_equal_ignoring_case(tc_sdv_json_text(scope->mod, &action), "EditData")) return check_value(scope, action);
  TC_JSON_EACH (operation, &operations) {
    TcJson target = tc_sdv_json_member(&operation, "Target");
    if (!check_value(scope, tc_sdv_json_member(&operation, "Operation")) || !check_value(scope, tc_json_first(&target)))
      return false;
  }
  return true;
}

bool tc_sdv_check_formats_of_changes(const SdvScope *scope, const TcJson *changes) {
  TC_JSON_EACH (patch, changes)
    if (!check_patch(scope, &patch)) return false;
  return true;
}
