/* A content pack, and the scope of a patch in it: all that gives the patch's tokens and paths their meaning. */
#ifndef TC_STARDEW_PACK_H
#define TC_STARDEW_PACK_H

#include "import/stardew/files.h"

/* A loose file of patches, given without its content.json, counts as a pack too. */
struct SdvPack {
  SdvFile *file; /* The one that it starts from. */
  const char *folder;
  const char *installed_path; /* In lowercase. It orders the packs. */
  bool has_content_json;
  TcJson manifest, config_schema;
  TC_LIST(TcJson) dynamic_tokens;
};

typedef struct SdvScope {
  SdvMod *mod;
  SdvPack *pack;
  const struct SdvScope *parent; /* Of the patch that included this one. */
  TcJson local_tokens;
  const char *target, *from_file; /* NULL until they have been expanded. */

  /* A condition that had to be left to a flag, or NULL. It is reported only if a schedule depends on it. */
  const char *unknown_condition;
  TcSourceOffset unknown_condition_at;
} SdvScope;

/* Finds and parses its manifest, but reads no patch. */
SdvPack *tc_sdv_new_pack(SdvMod *mod, SdvFile *file, bool has_content_json);
/* The given pack with this UniqueID, or NULL. */
SdvPack *tc_sdv_find_pack(SdvMod *mod, const char *id);
/* The file that a FromFile names, or NULL. */
SdvFile *tc_sdv_find_pack_file(SdvMod *mod, const SdvPack *pack, const char *path);

#endif
