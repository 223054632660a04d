#include "contract/visit.h"

static void visit_within(const TcVisited *outer, TcRecordVisitor *visit, void *context) {
  visit(context, outer);
  for (const TcField *field = outer->type->fields; field < outer->type->fields + outer->type->field_count; field++) {
    if (field->kind != TC_KIND_RECORD) continue;
    void *value = (char *)outer->record + field->offset;
    TcVisited inner = {
        .type = field->record_type, .record = value, .parent = outer, .key = field->key, .index = TC_NONE};
    if (!(field->flags & TC_IS_LIST)) {
      inner.record = tc_record_in(field, value);
      if (tc_is_record_given(field, value)) visit_within(&inner, visit, context);
      continue;
    }
    const TcAnyItems *list = value;
    for (inner.index = 0; inner.index < list->count; inner.index++) {
      inner.record = list->items + (size_t)inner.index * inner.type->size;
      visit_within(&inner, visit, context);
    }
  }
}

void tc_visit_records(const TcRecordType *type, void *record, TcRecordVisitor *visit, void *context) {
  visit_within(&(TcVisited){.type = type, .record = record, .index = TC_NONE}, visit, context);
}
