#include "import/stardew/steps.h"

const SdvWord *tc_sdv_word(const SdvStep *step, int index) {
  static const SdvWord none = {.text = ""};
  TC_ASSERT(index >= 0);
  return index < step->words.count ? &step->words.items[index] : &none;
}

static const char *end_of_word(const char *at) {
  while (*at && *at != '/' && !tc_sdv_is_space(*at)) at = tc_sdv_skip_token_or_byte(at);
  return at;
}

/* The words after a step's dialogue, unless they start with a token, which may bring its own slash. */
static SdvSpan span_after_dialogue(SdvMappedText text, const char *start, const char *end) {
  const char *after_quote = end;
  while (after_quote > start && after_quote[-1] != '"') after_quote--;
  bool is_closing_quote = after_quote > start && memchr(start, '"', (size_t)(after_quote - 1 - start));
  if (!is_closing_quote || after_quote == end || !tc_sdv_is_space(*after_quote)) return (SdvSpan){0};
  const char *rest = tc_sdv_skip_space(after_quote);
  return tc_sdv_starts_with(rest, "{{") ? (SdvSpan){0} : tc_sdv_source_span(text, rest, end);
}

/* Fills in the step that starts at `start`. Returns where its slash is, or the end of the text. */
static const char *split_step(TcArena *arena, SdvStep *step, SdvMappedText text, const char *start) {
  const char *at = start, *end = start;
  const char *quote = NULL;
  for (; *at && *at != '/'; at = tc_sdv_skip_space(end)) {
    end = end_of_word(at);
    if (*at == '"' && !quote) quote = at;
    if (quote) continue;
    SdvWord word = {.text = tc_sdv_trim(arena, at, end), .span = tc_sdv_source_span(text, at, end)};
    word.is_number = tc_sdv_parse_int(word.text, &word.number);
    *TC_PUSH(arena, step->words) = word;
  }
  if (quote && end > quote + 1 && memchr(quote + 1, '"', (size_t)(end - quote - 1)) == end - 1) {
    step->dialogue = tc_sdv_trim(arena, quote + 1, end - 1);
    step->dialogue_span = tc_sdv_source_span(text, quote + 1, end - 1);
  }
  step->kind = SDV_UNREAD_STEP;
  step->text = tc_sdv_trim(arena, start, end);
  step->span = tc_sdv_source_span(text, start, end);
  step->after_dialogue = span_after_dialogue(text, start, end);
  return at;
}

SdvScript *tc_sdv_split_script(SdvMod *mod, SdvMappedText text) {
  TC_ASSERT(mod->current_npc);
  SdvScript *script = TC_NEW(mod->arena, SdvScript, 1);
  script->npc = mod->current_npc;
  const char *at = tc_sdv_skip_space(text.text);
  while (*at && tc_sdv_spend(mod, sizeof(SdvStep))) {
    if (*at == '/') {
      at = tc_sdv_skip_space(at + 1);
    } else {
      SdvStep step = {0};
      at = split_step(mod->arena, &step, text, at);
      *TC_PUSH(mod->arena, script->steps) = step;
    }
  }
  return script;
}

/* It must name its map. Without one it could as well be an animation's frames, or an item's numbers. */
static bool looks_like_point(const SdvStep *step) {
  enum { TIME, MAP, X, Y, FACING };
  const char *time = tc_sdv_word(step, TIME)->text;
  const SdvWord *map = tc_sdv_word(step, MAP);
  if (*time == 'a') time++;
  if (!tc_is_digit(*time) || map->is_number) return false;
  if (!strcmp(map->text, "bed")) return step->words.count == 2;
  int numbers = 0;
  for (int i = X; i <= FACING; i++)
    if (tc_sdv_word(step, i)->is_number) numbers++;
  /* Two numbers are a tile. One is a faulty tile if the point is short, and otherwise prose. */
  return numbers >= 2 || (numbers == 1 && !*tc_sdv_word(step, FACING)->text);
}

bool tc_sdv_looks_like_script(TcArena *arena, const char *text) {
  enum { HEARTS = 3 }; /* In "NOT friendship Mira 6". */
  SdvStep step = {0};
  split_step(arena, &step, (SdvMappedText){.text = text}, tc_sdv_skip_space(text));
  const char *first = tc_sdv_word(&step, 0)->text;
  if (!strcmp(first, "GOTO") || !strcmp(first, "MAIL")) return step.words.count == 2;
  if (!strcmp(first, "NOT")) return tc_sdv_word(&step, HEARTS)->is_number;
  return looks_like_point(&step);
}
