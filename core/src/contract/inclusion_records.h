/* The field tables of an include, and of those fields of a contract that parts/ reads from each file before the rest.
 */
#ifndef TC_CONTRACT_INCLUSION_RECORDS_H
#define TC_CONTRACT_INCLUSION_RECORDS_H

#include "contract/fields.h"

extern const TcRecordType tc_include_type, tc_inclusions_type;

/* The rows for a record's TcReadingOptions. NOLINTBEGIN(bugprone-macro-parentheses): a member's name */
#define TC_READING_OPTION_FIELDS(options)                                                                              \
  TC_FIELD("fieldNames", options.field_names, OBJECT,                                                                  \
           TC_DOC("Maps your keys or columns to Townclock's, or to null to skip them.")),                              \
      TC_FIELD("valueNames", options.value_names, OBJECT,                                                              \
               TC_DOC("For a Townclock key, maps your values to Townclock's.")),                                       \
      TC_FIELD("defaults", options.defaults, OBJECT,                                                                   \
               TC_DOC("For a Townclock key, the value to use where a record leaves it out.")),                         \
      TC_FIELD("dialect", options.dialect, ENUM, .choices = &tc_dialects, .default_value = TC_NONE,                    \
               TC_DOC("With Unreal, an empty list counts as no value, and ids ignore letter case."))
/* NOLINTEND(bugprone-macro-parentheses) */

#define TC_INCLUDE_FIELD(member)                                                                                       \
  TC_FIELD("include", member, RECORD, .flags = TC_IS_LIST, .record_type = &tc_include_type,                            \
           TC_DOC("The town's other files. An entry may be just a path."))

#endif
