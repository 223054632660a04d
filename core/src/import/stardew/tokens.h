/* Content Patcher's {{tokens}} and When conditions, worked out for every state of the game at once. */
#ifndef TC_STARDEW_TOKENS_H
#define TC_STARDEW_TOKENS_H

#include "import/stardew/files.h"

/* A content pack, or a file of patches that was given without its pack. */
struct SdvPack {
  SdvFile *file;
  const char *folder;
  bool has_content_json; /* It starts from a content.json. */
  TcJson manifest, config;
  TC_LIST(TcJson) dynamic_tokens;
};

/* Where a patch stands, which gives its tokens their meaning. */
typedef struct SdvScope {
  SdvMod *mod;
  SdvPack *pack;
  const struct SdvScope *parent; /* Of the patch that included this one. */
  TcJson local_tokens;
  const char *target, *from_file;

  const char *unknown; /* A condition that had to be left to a flag. It matters only if a schedule depends on it. */
  TcSourceOffset unknown_at;
} SdvScope;

typedef struct SdvExpansion {
  const SdvCondition *when;
  SdvMappedText text;
} SdvExpansion;

/* No two hold together. */
typedef TC_LIST(SdvExpansion) SdvExpansions;

/* Each thing that `text` can become while `given` holds. A token with no known value stays as it is written. */
SdvExpansions tc_sdv_expand_text(SdvScope *scope, const SdvCondition *given, SdvMappedText text);
/* The ways in which a When object can hold while `given` does. */
SdvExpansions tc_sdv_expand_when(SdvScope *scope, const SdvCondition *given, const TcJson *when);
/* The given pack with this UniqueID, or NULL. */
SdvPack *tc_sdv_find_pack(SdvMod *mod, const char *id);
/* The file that a FromFile names, or NULL. */
SdvFile *tc_sdv_resolve(const SdvScope *scope, const char *path);

#endif
