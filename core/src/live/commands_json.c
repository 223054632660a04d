#include "live/commands_json.h"

#include "contract/fields.h"
#include "json/writer.h"

static void put_command(TcText *out, const TcCommand *command) {
  tc_open_object(out, NULL);
  tc_put_string(out, "kind", tc_command_kind_name(command->kind));
  tc_put_int(out, "minute", command->minute);
  tc_put_string(out, "npcId", command->npc_id);
  tc_put_bool(out, "issued", command->issued);
  tc_put_string(out, "blockId", command->block_id);
  tc_put_string(out, "targetLocationId", command->target_location_id);
  tc_put_optional_int(out, "arrivalMinute", command->arrival_minute >= 0, command->arrival_minute);
  tc_put_string(out, "slotId", command->slot_id);
  tc_put_string(out, "activityTag", command->activity_tag);
  tc_put_string(out, "behaviorTag", command->behavior_tag);
  tc_put_string(out, "interruptionId", command->interruption_id);
  tc_put_string(out, "interruptionType",
                command->interruption_id ? tc_event_types.names[command->interruption_type] : NULL);
  tc_put_string(out, "interruptedBlockId", command->interrupted_block_id);
  tc_close_object(out);
}

void tc_put_commands(TcText *out, int minute, TcCommands commands) {
  tc_open_object(out, NULL);
  tc_put_int(out, "minute", minute);
  tc_put_int(out, "omittedCommands", commands.omitted);
  tc_open_array(out, "commands");
  TC_EACH (const TcCommand, command, commands) {
    tc_start_line(out);
    put_command(out, command);
  }
  tc_close_lines(out);
}
