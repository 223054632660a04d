/* Every issue code, with its usual severity. This one list gives the enum, the names in results, and the list that the
 * tests hold wasm/catalogue to, where each code is explained. */
#ifndef TC_BASE_CODES_H
#define TC_BASE_CODES_H

typedef enum TcSeverity { TC_ERROR, TC_WARNING } TcSeverity;

#define TC_READING_CODES(X)                                                                                            \
  X(JSON_SYNTAX, "json-syntax", TC_ERROR)                                                                              \
  X(NOT_A_CONTRACT, "not-a-contract", TC_ERROR)                                                                        \
  X(UNSUPPORTED_VERSION, "unsupported-version", TC_ERROR)                                                              \
  X(LIMIT_EXCEEDED, "limit-exceeded", TC_ERROR)                                                                        \
  X(MISSING_FIELD, "missing-field", TC_ERROR)                                                                          \
  X(INVALID_VALUE, "invalid-value", TC_ERROR)                                                                          \
  X(DUPLICATE_KEY, "duplicate-key", TC_ERROR)                                                                          \
  X(DUPLICATE_ID, "duplicate-id", TC_ERROR)                                                                            \
  X(UNKNOWN_REFERENCE, "unknown-reference", TC_ERROR)                                                                  \
  X(INCLUDE_MISSING, "include-missing", TC_ERROR)                                                                      \
  X(INCLUDE_OUTSIDE, "include-outside", TC_ERROR)                                                                      \
  X(TABLE_UNREADABLE, "table-unreadable", TC_ERROR)                                                                    \
  X(PART_NOT_INCLUDED, "part-not-included", TC_WARNING)                                                                \
  X(NAME_SUSPECT, "name-suspect", TC_WARNING)                                                                          \
  X(UNKNOWN_KEY, "unknown-key", TC_WARNING)                                                                            \
  X(EMPTY_CONDITION, "empty-condition", TC_WARNING)                                                                    \
  X(IGNORE_UNUSED, "ignore-unused", TC_WARNING)

#define TC_RULE_CODES(X)                                                                                               \
  X(REGISTRY_NPC_MISMATCH, "registry-npc-mismatch", TC_ERROR)                                                          \
  X(HOME_MISSING, "home-missing", TC_ERROR)                                                                            \
  X(WORKPLACE_MISSING, "workplace-missing", TC_ERROR)                                                                  \
  X(TAVERN_SEAT_MISSING, "tavern-seat-missing", TC_ERROR)                                                              \
  X(LOCATION_UNKNOWN, "location-unknown", TC_ERROR)                                                                    \
  X(LOCATION_NOT_OWNED, "location-not-owned", TC_ERROR)                                                                \
  X(ACTIVITY_UNSUPPORTED, "activity-unsupported", TC_ERROR)                                                            \
  X(INTERACTION_TAG_MISMATCH, "interaction-tag-mismatch", TC_ERROR)                                                    \
  X(LOCATION_DUPLICATE, "location-duplicate", TC_ERROR)                                                                \
  X(LOCATION_UNAVAILABLE, "location-unavailable", TC_ERROR)                                                            \
  X(LOCATION_CONFLICT, "location-conflict", TC_WARNING)                                                                \
  X(BLOCKS_OVERLAP, "blocks-overlap", TC_ERROR)                                                                        \
  X(SCHEDULE_EMPTY, "schedule-empty", TC_ERROR)                                                                        \
  X(SCHEDULE_GAP, "schedule-gap", TC_WARNING)                                                                          \
  X(NO_ROUTE, "no-route", TC_ERROR)                                                                                    \
  X(SLEEPS_OUTDOORS, "sleeps-outdoors", TC_WARNING)                                                                    \
  X(TRAVEL_TOO_LONG, "travel-too-long", TC_WARNING)                                                                    \
  X(SHELTER_TARGET_MISSING, "shelter-target-missing", TC_ERROR)                                                        \
  X(INDOOR_TARGET_MISSING, "indoor-target-missing", TC_ERROR)                                                          \
  X(OUTDOOR_TARGET_MISSING, "outdoor-target-missing", TC_ERROR)                                                        \
  X(NO_SHELTER, "no-shelter", TC_WARNING)                                                                              \
  X(WEATHER_ID_MISSING, "weather-id-missing", TC_ERROR)                                                                \
  X(CURRENT_LOCATION_MISSING, "current-location-missing", TC_ERROR)                                                    \
  X(COMMAND_INVALID, "command-invalid", TC_ERROR)                                                                      \
  X(TAG_MALFORMED, "tag-malformed", TC_WARNING)                                                                        \
  X(INTERRUPTION_ID_MISSING, "interruption-id-missing", TC_ERROR)                                                      \
  X(INTERRUPTION_NOT_SUPPORTED, "interruption-not-supported", TC_WARNING)                                              \
  X(ENTITY_CANNOT_FOLLOW_SCHEDULE, "entity-cannot-follow-schedule", TC_ERROR)                                          \
  X(ENTITY_STARTS_INERT, "entity-starts-inert", TC_WARNING)

#define TC_RUN_CODES(X)                                                                                                \
  X(OVER_CAPACITY, "over-capacity", TC_WARNING)                                                                        \
  X(PATH_THROUGH_UNAVAILABLE, "path-through-unavailable", TC_WARNING)                                                  \
  X(ROUTE_CLOSED, "route-closed", TC_WARNING)                                                                          \
  X(EXPECTATION_FAILED, "expectation-failed", TC_WARNING)

#define TC_VERIFY_CODES(X)                                                                                             \
  X(VARIANT_NEVER_WINS, "variant-never-wins", TC_WARNING)                                                              \
  X(BLOCK_NEVER_WINS, "block-never-wins", TC_WARNING)                                                                  \
  X(RULE_NEVER_WINS, "rule-never-wins", TC_WARNING)                                                                    \
  X(EVENT_STRANDS_NPC, "event-strands-npc", TC_WARNING)

#define TC_LOG_CODES(X)                                                                                                \
  X(LOG_MISMATCH, "log-mismatch", TC_ERROR)                                                                            \
  X(LOG_EMPTY, "log-empty", TC_ERROR)                                                                                  \
  X(LOG_ROW_IGNORED, "log-row-ignored", TC_WARNING)                                                                    \
  X(LOG_EVENT_UNRESOLVED, "log-event-unresolved", TC_WARNING)                                                          \
  X(LOG_SEARCH_INCOMPLETE, "log-search-incomplete", TC_WARNING)

#define TC_SNAPSHOT_CODES(X)                                                                                           \
  X(SNAPSHOT_DAMAGED, "snapshot-damaged", TC_ERROR)                                                                    \
  X(SNAPSHOT_MISMATCH, "snapshot-mismatch", TC_ERROR)

#define TC_EDIT_CODES(X) X(NOT_EDITABLE, "not-editable", TC_ERROR)

#define TC_MAP_CODES(X)                                                                                                \
  X(MAP_UNREADABLE, "map-unreadable", TC_ERROR) X(OBJECT_UNREACHABLE, "object-unreachable", TC_ERROR)

#define TC_STARDEW_CODES(X)                                                                                            \
  X(STARDEW_NO_SCHEDULE, "stardew-no-schedule", TC_ERROR)                                                              \
  X(STARDEW_PACK_INVALID, "stardew-pack-invalid", TC_ERROR)                                                            \
  X(STARDEW_FILE_MISSING, "stardew-file-missing", TC_WARNING)                                                          \
  X(STARDEW_INCLUDE_CYCLE, "stardew-include-cycle", TC_WARNING)                                                        \
  X(STARDEW_LOAD_CONFLICT, "stardew-load-conflict", TC_ERROR)                                                          \
  X(STARDEW_PATCH_INVALID, "stardew-patch-invalid", TC_WARNING)                                                        \
  X(STARDEW_SCRIPT_INVALID, "stardew-script-invalid", TC_ERROR)                                                        \
  X(STARDEW_SQUARE_INVALID, "stardew-square-invalid", TC_ERROR)                                                        \
  X(STARDEW_GOTO_MISSING, "stardew-goto-missing", TC_ERROR)                                                            \
  X(STARDEW_GOTO_CYCLE, "stardew-goto-cycle", TC_ERROR)                                                                \
  X(STARDEW_TIME_DUPLICATE, "stardew-time-duplicate", TC_ERROR)                                                        \
  X(STARDEW_NOT_CHECKED, "stardew-not-checked", TC_WARNING)                                                            \
  X(STARDEW_KEY_DUPLICATE, "stardew-key-duplicate", TC_WARNING)                                                        \
  X(STARDEW_KEY_UNUSED, "stardew-key-unused", TC_WARNING)                                                              \
  X(STARDEW_ENTRY_OVERWRITTEN, "stardew-entry-overwritten", TC_WARNING)                                                \
  X(STARDEW_TOKEN_IGNORED, "stardew-token-ignored", TC_WARNING)                                                        \
  X(STARDEW_DIALOGUE_MISSING, "stardew-dialogue-missing", TC_WARNING)                                                  \
  X(STARDEW_STEP_IGNORED, "stardew-step-ignored", TC_WARNING)                                                          \
  X(STARDEW_TIME_SKIPPED, "stardew-time-skipped", TC_WARNING)                                                          \
  X(STARDEW_TIME_ORDER, "stardew-time-order", TC_WARNING)                                                              \
  X(STARDEW_WALK_TOO_LONG, "stardew-walk-too-long", TC_WARNING)                                                        \
  X(STARDEW_FIELD_MISSING, "stardew-field-missing", TC_WARNING)                                                        \
  X(STARDEW_FIELD_EXTRA, "stardew-field-extra", TC_WARNING)                                                            \
  X(STARDEW_FACING_INVALID, "stardew-facing-invalid", TC_WARNING)                                                      \
  X(STARDEW_TILE_OUTLIER, "stardew-tile-outlier", TC_WARNING)                                                          \
  X(STARDEW_TILE_OFF_MAP, "stardew-tile-off-map", TC_WARNING)                                                          \
  X(STARDEW_TILE_UNREACHABLE, "stardew-tile-unreachable", TC_WARNING)                                                  \
  X(STARDEW_TILE_BLOCKED, "stardew-tile-blocked", TC_WARNING)                                                          \
  X(STARDEW_NO_WARP, "stardew-no-warp", TC_WARNING)                                                                    \
  X(STARDEW_OLD_EXIT, "stardew-old-exit", TC_WARNING)                                                                  \
  X(STARDEW_MAP_UNKNOWN, "stardew-map-unknown", TC_WARNING)                                                            \
  X(STARDEW_MAP_LOCKED, "stardew-map-locked", TC_WARNING)                                                              \
  X(STARDEW_ANIMATION_UNKNOWN, "stardew-animation-unknown", TC_WARNING)

#define TC_CODES(X)                                                                                                    \
  TC_READING_CODES(X)                                                                                                  \
  TC_RULE_CODES(X)                                                                                                     \
  TC_RUN_CODES(X)                                                                                                      \
  TC_VERIFY_CODES(X) TC_LOG_CODES(X) TC_SNAPSHOT_CODES(X) TC_EDIT_CODES(X) TC_MAP_CODES(X) TC_STARDEW_CODES(X)

#define TC_CODE_ENUMERATOR(id, name, severity) TC_##id,
typedef enum TcCode { TC_CODES(TC_CODE_ENUMERATOR) TC_CODE_COUNT } TcCode;
#undef TC_CODE_ENUMERATOR

/* Reading reports no code from this one on. */
#define TC_FIRST_RULE_CODE TC_REGISTRY_NPC_MISMATCH
/* Validation alone cannot rule out a code from this one on. */
#define TC_FIRST_RUN_CODE TC_OVER_CAPACITY

const char *tc_code_name(TcCode code);
TcSeverity tc_code_severity(TcCode code);
const char *tc_severity_name(TcSeverity severity);

#endif
