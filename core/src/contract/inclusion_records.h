/* The field tables of an include, and of those fields of a contract that parts/ reads from each file before the rest.
 */
#ifndef TC_CONTRACT_INCLUSION_RECORDS_H
#define TC_CONTRACT_INCLUSION_RECORDS_H

#include "contract/fields.h"

extern const TcRecordType tc_include_type, tc_inclusions_type;

/* The rows for a record's TcReadingOptions. NOLINTBEGIN(bugprone-macro-parentheses): a member's name */
#define TC_READING_OPTION_FIELDS(options)                                                                              \
  TC_FIELD("fieldNames", options.field_names, OBJECT,                                                                  \
           .doc = "For another team's key or column, ours; or null to pass it over."),                                 \
      TC_FIELD("valueNames", options.value_names, OBJECT,                                                              \
               .doc = "For one of our keys, an object from their values to ours."),                                    \
      TC_FIELD("defaults", options.defaults, OBJECT,                                                                   \
               .doc = "For one of our keys, its value in each record that takes the key and lacks it."),               \
      TC_FIELD("dialect", options.dialect, ENUM, .choices = &tc_dialects, .default_value = TC_NONE,                    \
               .doc = "In Unreal's, an empty list is absent, and the letter case of an id does not count.")
/* NOLINTEND(bugprone-macro-parentheses) */

#define TC_INCLUDE_FIELD(member)                                                                                       \
  TC_FIELD("include", member, RECORD, .flags = TC_IS_LIST, .record_type = &tc_include_type,                            \
           .doc = "The town's other files. A path can stand for a whole entry.")

#endif
