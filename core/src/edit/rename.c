#include "edit/rename.h"

#include "contract/scalars.h"
#include "edit/mentions.h"
#include "edit/write_fields.h"

static const char *const nouns[] = {
    [TC_ID_NPC] = "NPC",           [TC_ID_PLACE] = "place",       [TC_ID_ROUTINE] = "routine",
    [TC_ID_BLOCK] = "block",       [TC_ID_VARIANT] = "variant",   [TC_ID_FLAG] = "flag",
    [TC_ID_VARIABLE] = "variable", [TC_ID_ACTIVITY] = "activity", [TC_ID_WEATHER_TYPE] = "type of weather",
    [TC_ID_OWN_PLACE] = "name"};

static bool is_delimited(const char *text, const char *start, const char *end, const char *openers) {
  while (start > text && start[-1] == ' ') start--;
  end += strspn(end, " ");
  return (start == text || strchr(openers, start[-1])) && (!*end || strchr(",;|\")]}=:", *end));
}

/* The text may be the id alone, or a list, a tag or a path that has it. */
static const char *replace_id(TcArena *arena, const char *text, const TcMention *mention, const char *id) {
  const char *openers = mention->at & TC_KEY_BIT ? ",;|\"([{=:@'." : ",;|\"([{=:@'";
  TcText replaced = {.arena = arena};
  size_t length = strlen(mention->id);
  for (const char *next = text; *next;) {
    bool is_id = !strncmp(next, mention->id, length) && is_delimited(text, next, next + length, openers);
    if (is_id && next > text && next[-1] == '@' && mention->kind != TC_ID_OWN_PLACE) is_id = false;
    tc_append_bytes(&replaced, is_id ? id : next, is_id ? strlen(id) : 1);
    next += is_id ? length : 1;
  }
  return tc_text_string(&replaced);
}

static void rename_in_cell(TcDraft *draft, const TcMention *mention, const char *id) {
  TcDraftSheet *sheet = tc_draft_sheet(draft, mention->at);
  if (!sheet) return;
  TcLineColumn cell = tc_draft_cell(draft, mention->at);
  const char *old = tc_cell_text(sheet, cell.line, cell.column);
  const char *text = replace_id(draft->arena, old + (*old == '\'' && old[1] && strchr("=+-@'", old[1])), mention, id);
  tc_queue_cell(draft, tc_draft_source(draft, mention->at), cell.line, cell.column,
                tc_guard_formula(draft->arena, text, old));
}

static void rename_mention(TcDraft *draft, const TcMention *mention, const char *id) {
  if (tc_draft_source(draft, mention->at)->columns) {
    rename_in_cell(draft, mention, id);
    return;
  }
  const TcSyntaxNode *node = tc_draft_node(draft, mention->at);
  if (!node) return;
  if (mention->at & TC_KEY_BIT && node->key_end) {
    tc_replace_key(draft, node, replace_id(draft->arena, tc_node_key(draft->arena, node), mention, id));
  } else if (!tc_is_string_node(node) && *id != '0' && !id[strspn(id, "0123456789")]) {
    tc_replace_value(draft, node, &(TcJson){.string = id});
  } else {
    const char *text =
        tc_is_string_node(node) ? replace_id(draft->arena, tc_node_text(draft->arena, node), mention, id) : id;
    tc_replace_value(draft, node, &(TcJson){.type = TC_JSON_STRING, .string = text});
  }
}

/* What the town's mentions say, in any order. */
static uint64_t digest(const TcMentions *mentions, const char *id) {
  uint64_t sum = 0;
  TC_EACH (const TcMention, mention, *mentions) sum += tc_mix(mention->kind, tc_text_key(id ? id : mention->id));
  return sum;
}

static bool is_built_in(const TcMention *subject) {
  if (subject->kind == TC_ID_OWN_PLACE)
    return tc_equal_ignoring_case(subject->id, "home") || tc_equal_ignoring_case(subject->id, "workplace");
  const TcEnum *names = subject->kind == TC_ID_ACTIVITY ? &tc_built_in_activities : &tc_weather_types_or_none;
  for (int i = 0; (subject->kind == TC_ID_ACTIVITY || subject->kind == TC_ID_WEATHER_TYPE) && i < names->count; i++)
    if (tc_same_word(subject->id, names->names[i])) return true;
  return false;
}

/* Two that are both defined would become one. An id that nothing defines may be a typo for one that is. */
static bool would_clash(TcDraft *draft, const TcMentions *all, const TcMentions *renamed, const char *id) {
  TC_EACH (const TcMention, mention, *renamed) {
    if (!mention->is_definition) continue;
    TcMention other = *mention;
    other.id = id;
    TcMentions taken = tc_mentions_of(draft, all, &other);
    const TcMention *definition = tc_definition_among(&taken, &other);
    if (definition)
      return !tc_equal_ignoring_case(definition->id, mention->id) || taken.items->at != renamed->items->at;
    if (is_built_in(&other)) return true;
    if (mention->kind != TC_ID_BLOCK && mention->kind != TC_ID_VARIANT) break;
  }
  return false;
}

bool tc_rename(TcDraft *draft, const TcEdit *edit) {
  TcMention subject = tc_id_named_by(edit);
  const char *noun = nouns[subject.kind], *id = edit->to.symbol->text;
  if (subject.kind == TC_ID_OWN_PLACE && *id == '@' && id[1]) id++;
  TcMentions all = tc_all_mentions(draft), renamed = tc_mentions_of(draft, &all, &subject);
  if (!renamed.count)
    return TC_REFUSE(draft, TC_UNKNOWN_REFERENCE, "No %s %s is written anywhere.", noun, TC_QUOTE(subject.id));
  if (is_built_in(&subject))
    return TC_REFUSE(draft, TC_INVALID_VALUE, "The %s %s is built in, so it cannot be renamed.", noun,
                     TC_QUOTE(subject.id));
  if (would_clash(draft, &all, &renamed, id))
    return TC_REFUSE(draft, TC_DUPLICATE_ID, "Another %s is called %s already.", noun, TC_QUOTE(id));
  uint64_t wanted = digest(&all, NULL) - digest(&renamed, NULL) + digest(&renamed, id);
  TC_EACH (const TcMention, mention, renamed) rename_mention(draft, mention, id);
  tc_reread(draft);
  if (tc_is_refused(draft)) return false;
  all = tc_all_mentions(draft);
  return digest(&all, NULL) == wanted ||
         TC_REFUSE(
             draft, TC_INVALID_VALUE,
             "%s would not be read back as that id wherever %s is written. Try one of only letters, digits, _ and -.",
             TC_QUOTE(id), TC_QUOTE(subject.id));
}
