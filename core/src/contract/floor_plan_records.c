#include "contract/floor_plan_records.h"

#include "contract/reader.h"

/* Returns false after reporting a fault. */
static bool check_row(TcReader *reader, const TcFloorPlan *plan, int y) {
  const char *row = plan->rows.items[y];
  size_t width = strspn(row, "#.+ ");
  if (width > TC_MAX_FLOOR_PLAN_SIDE) {
    tc_report(reader->issues, TC_LIMIT_EXCEEDED, plan->rows.at, NULL,
              "The row at y = %d is longer than the limit of 4,096 tiles.", y);
    return false;
  }
  if (!row[width]) return true;
  size_t size = 1;
  while ((row[width + size] & 0xc0) == 0x80) size++;
  tc_report(reader->issues, TC_INVALID_VALUE, plan->rows.at, NULL,
            "The tile at [%d, %d] is %s. A tile must be \"#\" for a wall, \".\" for floor, \"+\" for a warp, or a "
            "space for nothing.",
            (int)width, y, TC_QUOTE(tc_substring(reader->scratch, row + width, size)));
  return false;
}

/* Only the first fault is reported, as a wrong character is likely to be in every row. */
static void finish_floor_plan(TcReader *reader, void *record) {
  TcFloorPlan *plan = record;
  if (plan->rows.count > TC_MAX_FLOOR_PLAN_SIDE) {
    tc_report(reader->issues, TC_LIMIT_EXCEEDED, plan->rows.at, NULL,
              "This floor plan has %d rows, and the limit is 4,096.", plan->rows.count);
    plan->record.is_invalid = true;
  }
  for (int y = 0; y < plan->rows.count && !plan->record.is_invalid; y++)
    plan->record.is_invalid = !check_row(reader, plan, y);
}

#define RECORD TcFloorPlan
static const TcField floor_plan_fields[] = {
    TC_FIELD("area", area, ID, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD, TC_DOC("The area that it shows.")),
    TC_FIELD("rows", rows, TEXT, .flags = TC_REQUIRED | TC_IS_LIST | TC_INVALIDATES_RECORD,
             TC_DOC("Its tiles, from the top: \"#\" is a wall, \".\" floor, \"+\" a warp, and a space nothing. The "
                    "middle of the tile in column x of row y, counted from 0, is the position [x, y].")),
};
const TcRecordType tc_floor_plan_type = TC_RECORD_TYPE("a floor plan", floor_plan_fields, finish_floor_plan);
#undef RECORD

static void finish_path_leg(TcReader *reader, void *record) {
  TcPathLeg *leg = record;
  if (leg->points.count || tc_field_is_faulty(reader, &leg->points)) return;
  tc_report(reader->issues, TC_INVALID_VALUE, leg->points.at, NULL,
            "\"points\" is an empty list, and a leg of a path needs at least one.");
  leg->record.is_invalid = true;
}

#define RECORD TcPathLeg
static const TcField path_leg_fields[] = {
    TC_FIELD("area", area, ID, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD, TC_DOC("The area that it crosses.")),
    TC_FIELD("points", points, POINT, .flags = TC_REQUIRED | TC_IS_LIST | TC_INVALIDATES_RECORD,
             TC_DOC("Where it starts, each corner, and where it ends.")),
};
const TcRecordType tc_path_leg_type = TC_RECORD_TYPE("a leg of a path", path_leg_fields, finish_path_leg);
#undef RECORD
