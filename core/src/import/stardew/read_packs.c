#include "import/stardew/read_packs.h"

#include "import/stardew/loose_files.h"
#include "import/stardew/patches.h"

enum { DEEPEST_DEPENDENCY = 64 };

static SdvPack *new_pack(SdvMod *mod, SdvFile *file, bool has_content_json) {
  SdvPack pack = {.file = file, .folder = tc_sdv_folder_of(mod, file->path), .has_content_json = has_content_json};
  SdvFile *manifest = tc_sdv_resolve(&(SdvScope){.mod = mod, .pack = &pack}, "manifest.json");
  if (manifest) pack.manifest = *tc_sdv_parse_file(mod, manifest, false);
  return tc_copy(mod->arena, &pack, sizeof pack);
}

/* A pack's patches apply after those of the packs that it depends on. */
static void read_pack(SdvMod *mod, SdvPack *pack, int depth) {
  if (pack->file->is_used || depth > DEEPEST_DEPENDENCY) return;
  pack->file->is_used = true;
  TcJson dependencies = tc_sdv_json_member(&pack->manifest, "Dependencies");
  SDV_EACH_JSON (dependency, &dependencies) {
    SdvPack *other = tc_sdv_find_pack(mod, tc_sdv_member_text(mod, &dependency.json, "UniqueID"));
    if (other) read_pack(mod, other, depth + 1);
  }
  tc_sdv_read_patches(mod, pack);
}

/* The game reads no file of a pack that its content.json does not lead to. */
static bool is_loose(SdvMod *mod, const SdvFile *file) {
  TC_EACH (SdvPack *, pack, mod->packs) {
    const char *rest = tc_sdv_after_prefix(file->path, (*pack)->folder);
    if (rest && !tc_sdv_leaves_folder(rest)) return false;
  }
  return !file->is_used;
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
  SdvFiles bare = {0};
  for (int kind = INCLUDERS; kind <= THE_REST; kind++) {
    TC_EACH (SdvFile *, each, mod->files) {
      SdvFile *file = *each;
      if (!is_loose(mod, file) || (kind == INCLUDERS && !tc_sdv_file_contains(file, "\"include\""))) continue;
      const TcJson *root = tc_sdv_parse_file(mod, file, file->is_parsed || tc_sdv_may_be_schedule(mod, file));
      if (tc_sdv_json_member(root, "Changes").type) {
        tc_sdv_read_patches(mod, new_pack(mod, file, false));
        tc_sdv_note_patched_folder(mod, file);
      } else if (kind == THE_REST && tc_sdv_is_bare_schedule(mod, file)) {
        *TC_PUSH(mod->arena, bare) = file;
      }
    }
  }
  tc_sdv_read_bare_schedules(mod, bare);
}
