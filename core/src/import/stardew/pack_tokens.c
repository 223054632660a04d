#include "import/stardew/pack_tokens.h"

#include "import/stardew/formats.h"
#include "import/stardew/json_values.h"
#include "import/stardew/patch_checks.h"
#include "import/stardew/token_checks.h"

static bool check_name(const SdvScope *scope, const char *name, TcSourceOffset at) {
  if (!*tc_sdv_skip_space(name) || strpbrk(name, ":|"))
    return tc_sdv_refuse(scope, at, NULL, "A token needs a name, with no : or | in it.");
  if (tc_sdv_is_global_token(name) || tc_sdv_find_setting(scope->pack, name).type)
    return tc_sdv_refuse(scope, at, NULL, "%s is already the name of a token or a setting.", TC_QUOTE(name));
  return true;
}

static bool check_default(const SdvScope *scope, const TcJson *setting) {
  SdvMod *mod = scope->mod;
  TcJson written = tc_sdv_json_member(setting, "Default");
  SdvStrings defaults = tc_sdv_split(mod->arena, tc_sdv_json_text(mod, &written), ',');
  SdvStrings allowed = tc_sdv_split(mod->arena, tc_sdv_member_text(mod, setting, "AllowValues"), ',');
  /* The oldest formats take the first value for the default. */
  if (!defaults.count && scope->pack->format >= SDV_FORMAT(1, 7) && !tc_sdv_member_is_true(mod, setting, "AllowBlank"))
    return tc_sdv_refuse(scope, tc_key_of(setting->at), NULL, "A setting needs a Default, or else AllowBlank.");
  if (defaults.count > 1 && !tc_sdv_member_is_true(mod, setting, "AllowMultiple"))
    return tc_sdv_refuse(scope, written.at, NULL, "A setting needs AllowMultiple to have several defaults.");
  TC_EACH (const char *, value, defaults)
    if (allowed.count && tc_sdv_spend(mod, (size_t)allowed.count) && !tc_sdv_strings_contain(allowed, *value))
      return tc_sdv_refuse(scope, written.at, NULL, "The default %s is not among the AllowValues.", TC_QUOTE(*value));
  return true;
}

static void read_dynamic_token(SdvMod *mod, SdvPack *pack, const TcJson *json) {
  TcJson name = tc_sdv_json_member(json, "Name");
  SdvDynamicToken token = {.name = tc_sdv_json_text(mod, &name),
                           .value = tc_sdv_json_member(json, "Value"),
                           .when = tc_sdv_json_member(json, "When")};
  SdvScope scope = {.mod = mod, .pack = pack, .when = token.when};
  if (check_name(&scope, token.name, name.type ? name.at : json->at) && tc_sdv_check_when(&scope, SDV_PATCH_TOKENS) &&
      tc_sdv_check_tokens(&scope, &token.value, SDV_PATCH_TOKENS))
    *TC_PUSH(mod->arena, pack->dynamic_tokens) = token;
  else
    *TC_PUSH(mod->arena, pack->refused_tokens) = token.name;
}

void tc_sdv_read_pack_tokens(SdvMod *mod, SdvPack *pack, const TcJson *content) {
  TcJson settings = tc_sdv_json_member(content, "ConfigSchema"), tokens = tc_sdv_json_member(content, "DynamicTokens");
  SdvScope scope = {.mod = mod, .pack = pack};
  mod->current_npc = NULL;
  pack->aliases = tc_sdv_json_member(content, "AliasTokenNames");
  TC_JSON_EACH (setting, &settings) {
    if (!setting.key || setting.type != TC_JSON_OBJECT || !tc_sdv_spend(mod, (size_t)pack->settings.count)) continue;
    bool is_repeat = tc_sdv_find_setting(pack, setting.key).type;
    if ((is_repeat || check_name(&scope, setting.key, tc_key_of(setting.at))) && check_default(&scope, &setting))
      *TC_PUSH(mod->arena, pack->settings) = setting;
    else
      *TC_PUSH(mod->arena, pack->refused_tokens) = setting.key;
  }
  TC_JSON_EACH (token, &tokens)
    if (token.type == TC_JSON_OBJECT && tc_sdv_spend(mod, (size_t)pack->settings.count))
      read_dynamic_token(mod, pack, &token);
}
