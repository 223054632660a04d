/* The town that these programs share. They are both C and C++. */
static const char smithy[] =
    "{\"npcId\":\"ivo\",\"variables\":[{\"id\":\"debt\",\"values\":[0,5]},{\"id\":\"mood\",\"values\":[\"calm\","
    "\"ill\"]}],"
    "\"locations\":[{\"id\":\"home\",\"bindingType\":\"Home\"},{\"id\":\"forge\",\"bindingType\":\"Workplace\"}],"
    "\"routes\":[{\"from\":\"home\",\"to\":\"forge\",\"minutes\":20}],\"schedule\":{\"blocks\":["
    "{\"id\":\"work\",\"start\":\"08:00\",\"end\":\"18:00\",\"activity\":\"Work\",\"locationId\":\"forge\"},"
    "{\"id\":\"bed\",\"start\":\"18:00\",\"end\":\"08:00\",\"activity\":\"Sleep\",\"locationId\":\"home\"}]}}";

static const char schedule[] = "{spring: '900 Town 4 5 2'}";

static const char yard[] =
    "{\"type\":\"map\",\"orientation\":\"orthogonal\",\"width\":4,\"height\":4,\"tilewidth\":16,\"tileheight\":16,"
    "\"layers\":[{\"type\":\"objectgroup\",\"name\":\"Places\",\"objects\":[{\"id\":1,\"name\":\"well\",\"x\":8,\"y\":"
    "8,"
    "\"point\":true}]}]}";

static inline bool is_valid(TcResult result) {
  bool valid = result.valid;
  tc_result_free(&result);
  return valid;
}
