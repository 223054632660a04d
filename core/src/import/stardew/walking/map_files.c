#include "import/stardew/walking/map_files.h"

#include "maps/map_file.h"

struct SdvMapFiles {
  TcMapReader reader;
  TC_LIST(const SdvLayers *) layers;
  TcMap index_by_file;
};

static const TcFile *as_given(SdvMod *mod, const SdvFile *file) {
  TcFile given = {.path = file->path, .content = file->content};
  return tc_copy(mod->arena, &given, sizeof given);
}

static const TcFile *find_linked_file(void *mod, const char *path) {
  const SdvFile *file = tc_sdv_find_file(mod, "", path);
  return file ? as_given(mod, file) : NULL;
}

static const SdvLayers *read_layers(SdvMod *mod, const SdvFile *file) {
  TcMapReader *reader = &mod->map_files->reader;
  reader->issues = mod->issues;
  if (file->origin != SDV_FROM_MOD) {
    reader->issues = TC_NEW(mod->arena, TcIssues, 1);
    reader->issues->arena = mod->arena;
  }
  const TcTileMap *map = tc_read_map_file(reader, as_given(mod, file));
  if (!map || !tc_sdv_spend(mod, (size_t)map->width * (size_t)map->height * SDV_COST_OF_KEPT_CELL)) return NULL;
  SdvLayers layers = tc_sdv_read_layers(mod->arena, map);
  return tc_copy(mod->arena, &layers, sizeof layers);
}

const SdvLayers *tc_sdv_read_map_file(SdvMod *mod, const SdvFile *file) {
  if (!tc_is_map_path(file->path)) return NULL;
  if (!mod->map_files) {
    mod->map_files = TC_NEW(mod->arena, SdvMapFiles, 1);
    mod->map_files->reader = (TcMapReader){.arena = mod->arena, .find_file = find_linked_file, .user = mod};
    mod->map_files->index_by_file.arena = mod->arena;
  }
  SdvMapFiles *files = mod->map_files;
  int index = tc_map_add(&files->index_by_file, tc_address_key(file), files->layers.count);
  if (index >= 0) return files->layers.items[index];
  const SdvLayers *layers = read_layers(mod, file);
  *TC_PUSH(mod->arena, files->layers) = layers;
  return layers;
}
