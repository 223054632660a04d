#include "edit/places.h"

#include "contract/npc_records.h"
#include "contract/road_records.h"
#include "edit/lists.h"
#include "edit/write_fields.h"

/* `key` is that of the contract's list. */
static bool add_shared(TcDraft *draft, const TcRecordType *type, const char *key, TcSourceOffset last,
                       const void *record) {
  TcJson standard = tc_standard_record(draft, type, record);
  TcWritten root;
  if (last) return tc_add_after(draft, type, last, &standard);
  return tc_open_root(&root, draft) && tc_add_to_list(&root, key, &standard);
}

static bool add_location(TcDraft *draft, const TcLocation *location) {
  const TcLocations *all = &draft->contract->locations;
  return add_shared(draft, &tc_location_type, "locations",
                    tc_last_in_list(draft, &tc_location_type, all->items, all->count), location);
}

static TcLocation new_location(TcName id, int type, TcPoint position) {
  TcLocation location = {0};
  tc_set_defaults(&tc_location_type, &location);
  location.id = id;
  location.type = type;
  location.position = position;
  return location;
}

static const TcPlace *find_place(const TcDraft *draft, TcName id) {
  int place = tc_defined_place(draft->contract, tc_draft_symbol(draft, id.symbol->text));
  return place == TC_NONE ? NULL : &draft->contract->places.items[place];
}

/* With `infer`, it is where a block first names it. */
static bool is_inferred(const TcLocation *location) { return location && location->record.at == location->id.at; }

bool tc_add_place(TcDraft *draft, const TcEdit *edit) {
  const TcPlace *place = find_place(draft, edit->location_id);
  if (place && !is_inferred(place->location))
    return TC_REFUSE(draft, TC_DUPLICATE_ID, "There is a place %s already.", TC_QUOTE_ID(place->id));
  TcLocation location = new_location(edit->location_id, edit->binding_type, edit->position);
  location.name = edit->name;
  location.owner = edit->owner;
  location.indoor = edit->indoor;
  location.area = edit->area;
  return add_location(draft, &location);
}

bool tc_add_route(TcDraft *draft, const TcEdit *edit) {
  if (edit->from.symbol == edit->to.symbol)
    return TC_REFUSE(draft, TC_INVALID_VALUE, "A route needs two different places.");
  TcRoute route = {.from = edit->from, .to = edit->to, .minutes = edit->minutes, .one_way = edit->one_way == true};
  const TcContract *contract = draft->contract;
  return add_shared(draft, &tc_route_type, "routes",
                    tc_last_in_list(draft, &tc_route_type, contract->routes.items, contract->routes.count), &route);
}

static bool is_at(const TcPlace *place, TcPoint position) {
  TcPoint own = place->location ? place->location->position : place->waypoint->position;
  return own.at && own.x == position.x && own.y == position.y;
}

static void write_position(TcDraft *draft, const TcPlace *place, TcPoint position) {
  TcWritten written;
  if (!tc_open_written(&written, draft, place->location ? &tc_location_type : &tc_waypoint_type,
                       place->location ? place->location->record.at : place->waypoint->record.at))
    return;
  TcJson numbers = tc_new_array(draft->arena, 0);
  tc_json_add(draft->arena, &numbers, NULL, tc_new_number(position.x, 0));
  tc_json_add(draft->arena, &numbers, NULL, tc_new_number(position.y, 0));
  tc_write_field(&written, "position", numbers);
}

/* A position needs a record to be in. */
static bool declare_if_inferred(TcDraft *draft, const TcEdit *edit) {
  draft->edit_at = edit->record.at;
  const TcPlace *place = find_place(draft, edit->location_id);
  if (!place)
    return TC_REFUSE(draft, TC_UNKNOWN_REFERENCE, "There is no place %s.", TC_QUOTE_ID(edit->location_id.symbol));
  if (!is_inferred(place->location)) return true;
  TcLocation location = new_location(edit->location_id, place->location->type, edit->position);
  return add_location(draft, &location);
}

/* Returns a move that is not yet made, or NULL. Of two for one place, the later counts. */
static const TcEdit *write_positions(TcDraft *draft, const TcEdit *edits, int count) {
  const TcEdit *unsettled = NULL;
  TcMap seen = {.arena = draft->arena};
  for (int i = count - 1; i >= 0; i--) {
    const TcPlace *place = find_place(draft, edits[i].location_id);
    if (tc_map_add(&seen, tc_address_key(place), 0) != TC_NONE || (place && is_at(place, edits[i].position))) continue;
    if (place) write_position(draft, place, edits[i].position);
    unsettled = &edits[i];
  }
  return unsettled;
}

bool tc_move_places(TcDraft *draft, const TcEdit *edits, int count) {
  for (int i = 0; i < count; i++)
    if (!declare_if_inferred(draft, &edits[i])) return false;
  /* Two new members, one for each axis, take a round each. */
  for (int round = 0;; round++) {
    const TcEdit *unsettled = write_positions(draft, edits, count);
    if (!unsettled) return true;
    draft->edit_at = unsettled->record.at;
    if (round == 2 || !tc_reread(draft))
      return TC_REFUSE(draft, TC_NOT_EDITABLE, "The position of %s can be changed only in its text.",
                       TC_QUOTE_ID(unsettled->location_id.symbol));
  }
}
