/* A content pack, and the scope of a patch in it: all that gives the patch's tokens and paths their meaning. */
#ifndef TC_STARDEW_PACK_H
#define TC_STARDEW_PACK_H

#include "import/stardew/files.h"

/* The tokens that have a value only in a patch with that field. */
#define SDV_TARGET_TOKENS "Target,TargetWithoutPath,TargetPathOnly"
#define SDV_PATCH_TOKENS SDV_TARGET_TOKENS ",FromFile"

/* One definition from DynamicTokens. */
typedef struct SdvDynamicToken {
  const char *name;
  TcJson value, when;
} SdvDynamicToken;

/* A loose file of patches, given without its content.json, counts as a pack too. */
struct SdvPack {
  SdvFile *file; /* The one that it starts from. */
  const char *folder;
  const char *installed_path; /* In lowercase. It orders the packs. */
  bool has_content_json;
  int format; /* As SDV_FORMAT gives it, or 0 if it is not known. */
  TcJson manifest, aliases;
  TC_LIST(TcJson) settings; /* Members of its ConfigSchema. */
  TC_LIST(SdvDynamicToken) dynamic_tokens;
  SdvStrings refused_tokens; /* The names of the definitions that were reported, and left out of those lists. */
};

typedef struct SdvScope {
  SdvMod *mod;
  SdvPack *pack;
  const struct SdvScope *parent; /* Of the patch that included this one. */
  TcSourceOffset at;             /* Of the patch. */
  TcJson when, local_tokens;
  int later_definitions;          /* How many of the last dynamic tokens it cannot see, being itself one of them. */
  const char *target, *from_file; /* NULL until they have been expanded. */

  /* A condition that had to be left to a flag, or NULL. It is reported only if a schedule depends on it. */
  const char *unknown_condition;
  TcSourceOffset unknown_condition_at;
} SdvScope;

/* Finds and parses its manifest, but reads no patch. */
SdvPack *tc_sdv_new_pack(SdvMod *mod, SdvFile *file, bool has_content_json);
/* The given pack with this UniqueID, or NULL. */
SdvPack *tc_sdv_find_pack(SdvMod *mod, const char *id);
/* An absent value if the pack has no such setting. */
TcJson tc_sdv_find_setting(const SdvPack *pack, const char *name);
/* The token that the name stands for, which is itself unless it is in AliasTokenNames. */
const char *tc_sdv_resolve_alias(const SdvPack *pack, const char *name);
/* The file that a FromFile names, or NULL. */
SdvFile *tc_sdv_find_pack_file(SdvMod *mod, const SdvPack *pack, const char *path);

#endif
