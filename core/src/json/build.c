#include "json/build.h"

#include "json/container.h"

/* No record lies deeper, and what walks a value does so by recursion. */
enum { MAX_PATH_DEPTH = 8 };

TcJson tc_new_array(TcArena *arena, TcSourceOffset at) {
  return (TcJson){.type = TC_JSON_ARRAY, .at = at, .container = TC_NEW(arena, TcJsonContainer, 1)};
}

TcJson tc_new_object(TcArena *arena, TcSourceOffset at) {
  return (TcJson){.type = TC_JSON_OBJECT, .at = at, .container = TC_NEW(arena, TcJsonContainer, 1)};
}

TcJson tc_wrap(TcArena *arena, const char *key, TcJson value) {
  TcJson object = tc_new_object(arena, value.at);
  tc_json_add(arena, &object, key, value);
  return object;
}

/* A parsed container's members have no capacity. */
static bool is_built(const TcJson *value) {
  const TcJsonContainer *contents = value->container;
  return contents && contents->members.capacity >= contents->members.count && !contents->scan;
}

TcJson tc_editable(TcArena *arena, const TcJson *container) {
  TC_ASSERT(tc_is_container(container));
  if (is_built(container)) return *container;
  TcJson copy = tc_new_array(arena, container->at);
  copy.type = container->type;
  copy.key = container->key;
  TC_JSON_EACH (member, container) tc_json_add(arena, &copy, member.key, member);
  return copy;
}

void tc_json_add(TcArena *arena, const TcJson *container, const char *key, TcJson value) {
  TC_ASSERT(is_built(container) && (key != NULL) == (container->type == TC_JSON_OBJECT));
  value.key = key;
  *TC_PUSH(arena, container->container->members) = value;
}

static TcJson inner_object(TcArena *arena, const TcJson *object, const char *key, TcSourceOffset at) {
  for (int i = 0; i < tc_json_count(object); i++) {
    TcJson *member = tc_json_slot(object, i);
    if (member->type != TC_JSON_OBJECT || !tc_same_word(member->key, key)) continue;
    *member = tc_editable(arena, member);
    return *member;
  }
  TcJson inner = tc_new_object(arena, at);
  tc_json_add(arena, object, key, inner);
  return inner;
}

void tc_json_add_at_path(TcArena *arena, const TcJson *object, const char *path, TcJson value) {
  TcJson parent = *object;
  for (int depth = 0; depth < MAX_PATH_DEPTH && strchr(path, '.'); depth++) {
    size_t length = strcspn(path, ".");
    parent = inner_object(arena, &parent, tc_substring(arena, path, length), value.at);
    path += length + 1;
  }
  tc_json_add(arena, &parent, path, value);
}

TcJson *tc_json_slot(const TcJson *container, int index) {
  TC_ASSERT(is_built(container) && index < container->container->members.count);
  return &container->container->members.items[index];
}
