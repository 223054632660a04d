/* A record as it is written, whether that is a JSON object, a row of cells, or an object that is yet to be added. Each
 * place that holds a field's value is a slot: a member, or a cell. */
#ifndef TC_EDIT_WRITTEN_H
#define TC_EDIT_WRITTEN_H

#include "edit/json_text.h"

typedef struct TcWritten {
  TcDraft *draft;
  const TcRecordType *type;
  TcSourceOffset at; /* For a new one, that of a neighbour. */
  const TcSource *source;
  const TcWrittenPart *part;
  bool is_row; /* Of a table, in cells or in JSON. */
  TcLevel level;
  /* It has one of these three. */
  const TcSyntaxNode *node;
  TcDraftSheet *sheet;
  TcJson new_object;
  int row;                   /* In the sheet. */
  const TcSyntaxNode *model; /* For a new object: the nearest of its type, or NULL. */
} TcWritten;

typedef struct TcSlot {
  const char *key, *our_key; /* As the file has it, and as the field table does or a path into that. */
  bool exists;               /* Otherwise it is what a new member or column would be. */
  const char *text;          /* As tc_node_text gives it. "" if it is empty, or does not exist. */
  const TcSyntaxNode *node;
  int column;
  /* Its own value, or else that of the nearest record which has one. */
  const char *example;
  const TcSyntaxNode *example_node;
} TcSlot;

/* A time may have two, and a position or a map one for each of its members. */
typedef TC_LIST(TcSlot) TcSlots;

/* Returns false after refusing what cannot be written back. */
bool tc_open_written(TcWritten *written, TcDraft *draft, const TcRecordType *type, TcSourceOffset at);
/* A new JSON object, to be spelt as the records of its type near `at` are. */
TcWritten tc_begin_object(TcDraft *draft, const TcRecordType *type, TcSourceOffset at, bool is_row);
/* Puts a new object's members in the order of its model's. Any other stays behind the one that it follows. */
void tc_order_like_model(const TcWritten *written);
/* A table's row as another record of those that it gives. */
TcWritten tc_at_level(const TcWritten *row, TcLevel level);
/* Whether the object at an offset is a row of a table in JSON. */
bool tc_is_json_row(const TcDraft *draft, const TcSyntaxNode *node);

TcSlots tc_own_slots(const TcWritten *written, const TcField *field);
/* The first of those that is not empty, or NULL. */
const TcSlot *tc_filled_slot(const TcWritten *written, const TcField *field);
/* The filled slots of the nearest other record that has any which `is_telling`, if given, accepts. */
TcSlots tc_model_slots(const TcWritten *written, const TcField *field, bool (*is_telling)(const char *text));
/* Its own, or else new ones like a model's, or else one new one. */
TcSlots tc_slots_to_write(const TcWritten *written, const TcField *field);
/* A new slot, whose key is spelt as the file's others are. */
TcSlot tc_new_slot(const TcWritten *written, const TcField *field, const char *our_key);

/* A cell takes a value that is not text as JSON. */
void tc_fill_slot(const TcWritten *written, const TcField *field, const TcSlot *slot, TcJson value);
/* For a new record. A row takes it only if its table has a column for it. */
void tc_add_note(const TcWritten *written, const TcJson *note);
void tc_empty_slot(const TcWritten *written, const TcSlot *slot);

#endif
