#include "import/stardew/packs.h"

#include "base/sort.h"
#include "import/stardew/entries.h"
#include "import/stardew/game.h"
#include "import/stardew/patches.h"

enum { DEEPEST_DEPENDENCY = 64, SAMPLE_SIZE = 120 };

static SdvPack *new_pack(SdvMod *mod, SdvFile *file, bool is_whole) {
  SdvPack pack = {file, tc_sdv_folder(mod, file->path), is_whole};
  SdvFile *manifest = tc_sdv_resolve(&(SdvScope){mod, &pack}, "manifest.json");
  if (manifest) pack.manifest = *tc_sdv_open(mod, manifest, false);
  return tc_copy(mod->arena, &pack, sizeof pack);
}

/* A pack's patches apply after those of the packs that it depends on. */
static void read_pack(SdvMod *mod, SdvPack *pack, int depth) {
  if (pack->file->is_used || depth > DEEPEST_DEPENDENCY) return;
  pack->file->is_used = true;
  TcJson dependencies = tc_sdv_member(&pack->manifest, "Dependencies");
  SDV_EACH_JSON (dependency, &dependencies) {
    SdvPack *other = tc_sdv_find_pack(mod, tc_sdv_field(mod, &dependency.json, "UniqueID"));
    if (other) read_pack(mod, other, depth + 1);
  }
  tc_sdv_read_patches(mod, pack);
}

/* The game reads no file of a pack that its content.json does not lead to. */
static bool is_loose(SdvMod *mod, const SdvFile *file) {
  TC_EACH (SdvPack *, pack, mod->packs) {
    const char *rest = tc_sdv_after(file->path, (*pack)->folder);
    if (rest && !tc_sdv_leaves_folder(rest)) return false;
  }
  return !file->is_used;
}

static bool is_named_a_schedule(const SdvMod *mod, const SdvFile *file) {
  return mod->files.count == 1 || tc_sdv_find(tc_sdv_base_name(file->path), "schedule");
}

/* Dialogue has the same keys, so the values decide. If every script is broken, a `spring` that is no sentence does. */
static bool is_bare_schedule(SdvMod *mod, const SdvFile *file) {
  SDV_EACH_JSON (member, &file->root)
    if (member.json.key && member.json.string && tc_sdv_looks_like_script(mod, member.json.string)) return true;
  const char *spring = tc_sdv_member(&file->root, "spring").string;
  return spring && !spring[strcspn(spring, ".!?{")] && is_named_a_schedule(mod, file);
}

/* What is left of a file's name without its ending, and without the word "schedule" and what sets that off. */
static const char *owner_in_name(SdvMod *mod, const char *name) {
  const char *dot = strrchr(name, '.'), *start = name, *end = dot ? dot : name + strlen(name);
  const char *after = tc_sdv_find(name, "schedule");
  if (after && after <= end) {
    const char *separator = after + (*after == 's');
    if (after - strlen("schedule") == name && separator < end && tc_is_separator(*separator))
      start = separator + 1;
    else
      end = after - strlen("schedule");
    while (end > start && (tc_is_separator(end[-1]) || end[-1] == '.')) end--;
  }
  return tc_sdv_trim(mod->arena, start, end);
}

/* Only a patch can say whose schedule a file is. Without one, Mira.json, MiraSchedule.json, Mira/Schedule.json and its
 * neighbours, and Schedules/Mira/Winter.json are all taken for Mira's. */
static const char *guess_owner(SdvMod *mod, const char *path) {
  SdvList steps = tc_sdv_split(mod->arena, tc_print(mod->arena, "./././%s", path), '/');
  const char *const *end = steps.items + steps.count, *folder = end[-2], *named = owner_in_name(mod, end[-1]);
  bool is_grouping =
      tc_sdv_find(folder, "schedule") || tc_sdv_find(folder, "NPC") || tc_sdv_index(".,..,assets,data", folder) >= 0;
  bool is_owners = tc_sdv_find_file(mod, tc_sdv_folder(mod, path), "schedule.json") ||
                   (tc_equal_ignoring_case(end[-3], "schedules") && *folder != tc_lower(*folder));
  if (!is_grouping && (!*named || is_owners) && tc_sdv_index(tc_sdv_villagers, named) < 0) return folder;
  return *named ? named : "NPC";
}

static void read_bare_schedule(SdvMod *mod, SdvFile *file) {
  SdvNpc *npc = tc_sdv_turn_to(mod, guess_owner(mod, file->path));
  SdvCondition *when = TC_NEW(mod->arena, SdvCondition, 1);
  if (npc->loads.count) {
    SdvVariable *choice = tc_sdv_open_variable(mod, tc_print(mod->arena, "File:%n", npc->name), "");
    tc_sdv_allow(mod, when, choice, tc_sdv_value(mod, choice, tc_print(mod->arena, "%d", npc->loads.count + 1)));
    TcIssue *issue =
        tc_sdv_report(mod, TC_STARDEW_LOAD_CONFLICT, (SdvSpan){file->root.at, 1},
                      "By its name, this is another whole schedule for %n, and the game loads only one. It "
                      "plays under the flag \"%s=%d\". Give the mod's content.json to say which is loaded when.",
                      npc->name, choice->name, npc->loads.count + 1);
    if (issue) tc_relate(mod->issues, issue, npc->loads.items[0]->at, "The first is here.");
    tc_sdv_soften(mod, issue);
  }
  tc_sdv_add_load(mod, &file->root, (SdvLoad){when, npc->loads.count, file->root.at});
}

static int compare_name_lengths(const void *a, const void *b) {
  return (int)strlen(tc_sdv_base_name((*(SdvFile *const *)a)->path)) -
         (int)strlen(tc_sdv_base_name((*(SdvFile *const *)b)->path));
}

/* A malformed file is worth a report only if it may be a schedule: by its name, or by a target or a script in it. */
static bool may_be_schedule(SdvMod *mod, const SdvFile *file) {
  if (is_named_a_schedule(mod, file) || tc_sdv_mentions(file, "schedules/")) return true;
  const char *bytes = file->content.bytes;
  for (size_t i = 0; i + 1 < file->content.size; i++) {
    if (bytes[i] != '"' || !tc_is_digit(bytes[i + 1])) continue;
    size_t length = 1;
    while (length < SAMPLE_SIZE && i + length < file->content.size && bytes[i + length] != '"') length++;
    if (tc_sdv_looks_like_script(mod, tc_sdv_trim(mod->arena, bytes + i + 1, bytes + i + length))) return true;
  }
  return false;
}

void tc_sdv_read_files(SdvMod *mod) {
  TC_EACH (SdvFile *, file, mod->files) {
    if ((*file)->is_used || !tc_equal_ignoring_case(tc_sdv_base_name((*file)->path), "content.json")) continue;
    SdvPack *pack = new_pack(mod, *file, true);
    *TC_PUSH(mod->arena, mod->packs) = pack;
  }
  TC_EACH (SdvPack *, pack, mod->packs) read_pack(mod, *pack, 0);

  /* Files that include others go first, as those are then no longer loose. */
  enum { INCLUDERS, THE_REST };
  TC_LIST(SdvFile *) bare = {0};
  for (int kind = INCLUDERS; kind <= THE_REST; kind++) {
    TC_EACH (SdvFile *, each, mod->files) {
      SdvFile *file = *each;
      if (!is_loose(mod, file) || (kind == INCLUDERS && !tc_sdv_mentions(file, "\"include\""))) continue;
      const TcJson *root = tc_sdv_open(mod, file, file->is_opened || may_be_schedule(mod, file));
      if (tc_sdv_member(root, "Changes").type)
        tc_sdv_read_patches(mod, new_pack(mod, file, false));
      else if (kind == THE_REST && is_bare_schedule(mod, file))
        *TC_PUSH(mod->arena, bare) = file;
    }
  }
  /* Of several files for one NPC, the one with the plainest name is likeliest to be the usual one. */
  TC_SORT(mod->scratch, bare, compare_name_lengths);
  TC_EACH (SdvFile *, file, bare)
    if (!(*file)->is_used) read_bare_schedule(mod, *file);
}
