#include "contract/inclusion_records.h"

#define RECORD TcInclude
static const TcField include_fields[] = {
    TC_FIELD("path", path, TEXT, .flags = TC_REQUIRED | TC_SHORTHAND | TC_INVALIDATES_RECORD,
             TC_DOC("A file or a glob, relative to this file.")),
    TC_FIELD("into", into, ENUM, .flags = TC_INVALIDATES_RECORD, .choices = &tc_table_kinds, .default_value = TC_NONE,
             TC_DOC("What a table's rows are. Default: its columns decide.")),
    TC_FIELD("sheet", sheet, ID, .flags = TC_INVALIDATES_RECORD | TC_KEEPS_NONE,
             TC_DOC("The sheet of a workbook to read. Default: each that is a table.")),
    TC_FIELD("pointer", pointer, TEXT, .flags = TC_INVALIDATES_RECORD,
             TC_DOC("The part of a JSON file to read, as a JSON Pointer.")),
    TC_READING_OPTION_FIELDS(options),
};
const TcRecordType tc_include_type = TC_RECORD_TYPE("an include", include_fields, NULL);
#undef RECORD

#define RECORD TcInclusions
static const TcField inclusions_fields[] = {TC_INCLUDE_FIELD(includes), TC_READING_OPTION_FIELDS(options)};
const TcRecordType tc_inclusions_type = TC_RECORD_TYPE("a contract", inclusions_fields, NULL);
#undef RECORD
