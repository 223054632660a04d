/* Hands over a run's commands as records of 32-bit words, with a string table. wasm/api/commands.ts reads them. */
#include "live.h"
#include "string_table.h"

#include <stdlib.h>

/* A word for each field of a command in JavaScript. A string is its number in the table. */
typedef struct {
  int32_t kind, minute, npc_id, issued, block_id, target_location_id, arrival_minute, slot_id;
  int32_t activity_tag, behavior_tag, interruption_id, interruption_type, interrupted_block_id;
} CommandRecord;

static struct HeldCommands {
  int32_t minute, count, omitted;
  CommandRecord *records;
  StringTable strings; /* JavaScript reads its first two words, the text and its size. */
} held;

static int32_t number_of(const char *string) { return string_number(&held.strings, string); }

static CommandRecord record_of(const TcCommand *command) {
  return (CommandRecord){
      .kind = number_of(tc_command_kind_name(command->kind)),
      .minute = command->minute,
      .npc_id = number_of(command->npc_id),
      .issued = command->issued,
      .block_id = number_of(command->block_id),
      .target_location_id = number_of(command->target_location_id),
      .arrival_minute = command->arrival_minute,
      .slot_id = number_of(command->slot_id),
      .activity_tag = number_of(command->activity_tag),
      .behavior_tag = number_of(command->behavior_tag),
      .interruption_id = number_of(command->interruption_id),
      .interruption_type = command->interruption_id ? number_of(tc_event_type_name(command->interruption_type)) : 0,
      .interrupted_block_id = number_of(command->interrupted_block_id),
  };
}

static bool make_records(TcCommands commands) {
  held.records = malloc((size_t)commands.count * sizeof *held.records);
  if (!held.records) return false;
  for (int i = 0; i < commands.count; i++) held.records[i] = record_of(&commands.items[i]);
  return !held.strings.is_out_of_memory;
}

/* They are held until `commands_free`. NULL if there is no memory. */
const struct HeldCommands *EXPORT(run_commands)(int run) {
  TcCommands commands = tc_run_commands(run_of(run));
  held =
      (struct HeldCommands){.minute = tc_run_minute(run_of(run)), .count = commands.count, .omitted = commands.omitted};
  return !commands.count || make_records(commands) ? &held : NULL;
}

void EXPORT(commands_free)(void) {
  free(held.records);
  held.records = NULL;
  free_string_table(&held.strings);
}
