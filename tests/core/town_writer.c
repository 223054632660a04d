#include "town_writer.h"

#include "base/phrases.h"
#include "base/text.h"

enum { PLACES = 7, MOST_VARIANTS = 3 };

typedef struct {
  TcInput bytes;
  size_t used;
  TcText text;
} Writer;

/* From 0 to `count` - 1. When the bytes run out it is 0, which is always the plainest choice. */
static int choose(Writer *writer, int count) {
  return writer->used < writer->bytes.size ? ((const uint8_t *)writer->bytes.bytes)[writer->used++] % count : 0;
}

/* Writes JSON from a template. 'a' is "a", (a|b) is one of them, #3 is one digit below 3, and @ is a time. */
static void put(Writer *writer, const char *template) {
  for (const char *at = template; *at; at++) {
    if (*at == '(') {
      int count = 1;
      for (const char *c = at; *c != ')'; c++) count += *c == '|';
      for (int skipped = choose(writer, count); skipped;) skipped -= *++at == '|';
    } else if (*at == '|') {
      at = strchr(at, ')');
    } else if (*at == '#') {
      tc_format(&writer->text, "%d", choose(writer, *++at - '0'));
    } else if (*at == '@') {
      int hour = choose(writer, 24);
      tc_format(&writer->text, "\"%s\"", TC_CLOCK(hour * 60 + choose(writer, 60)));
    } else if (*at != ')') {
      tc_append_char(&writer->text, (char)(*at == '\'' ? '"' : *at));
    }
  }
}

/* Leaves the record open. */
static void put_id(Writer *writer, const char *prefix, int index) {
  tc_format(&writer->text, "{\"id\":\"%s%d\",", prefix, index);
}

static void put_window(Writer *writer) {
  int hour = choose(writer, 30), start = hour * 60 + choose(writer, 60);
  int hours = choose(writer, 24), end = tc_min(start + hours * 60 + choose(writer, 60) + 1, 2 * TC_DAY);
  tc_format(&writer->text, "\"startMinute\":%d,\"endMinute\":%d,", start, end);
}

static void put_when(Writer *writer) {
  put(writer,
      "'when':{(|'days':'d0',|'days':['d1','d2'],)(|'dates':1,|'seasons':'Summer',)(|'flags':'f#2',|'notFlags':'f#2',)"
      "(|'weather':'Rain',|'weather':['None','Storm'],|'weather':'Hail',)(|'variables':{'q':#3},|'variables':{'q':{'"
      "min':1}},)"
      "(|'anyOf':[{'flags':'f#2'},{'days':'d#3'}])},");
}

static void put_blocks(Writer *writer) {
  put(writer, "'blocks':[");
  for (int i = choose(writer, 6); i > 0; i--) {
    put_id(writer, "b", i);
    put_window(writer);
    if (choose(writer, 4) == 1) put_when(writer);
    put(writer, "('locationId':'p#7'|'locationId':'p#7'|'absent':true|'absent':true,'locationId':'p#7'|'locationIds':['"
                "p#7','p#7'],'pick':'Nearest'|'locationIds':['p#7','p#7','p#7'],'everyMinutes':4#9|'locationIds':['p#7'"
                ",'p#7'],'pick':'Random','everyMinutes':1#9#9),");
    put(writer, "'activity':'(Idle|Leisure|Sleep|Patrol)','priority':#4,(|'days':'d#3',)"
                "(|'arriveBy':true,)(||'ignoreWeather':true)},");
  }
  put(writer, "],");
}

static void put_rules(Writer *writer) {
  if (!choose(writer, 2)) return;
  put(writer, "(|'inheritWeatherRules':true,)'weatherRules':[");
  for (int i = choose(writer, 4); i > 0; i--) {
    put_id(writer, "r", i);
    if (choose(writer, 2)) put_window(writer);
    put(writer,
        "'response':'(SeekShelter|StayIndoors|GoOutside|None)','priority':(1|3|5|6|8)0,(|'targetLocationId':'p#7',)"
        "(|'evenIfInPlace':true,)(|'weatherTypes':'Rain'|'maxTemperature':0|'duringActivities':'Idle')},");
  }
  put(writer, "],");
}

static void put_npc(Writer *writer, int index) {
  put_id(writer, "n", index);
  put(writer, "'entity':{'type':(0|0|1|2|3)},(|'speed':0.3,|'speed':2,)(||'presentWhen':{'days':['d0','d1']},|'"
              "presentWhen':{'notFlags':'f1'},)");
  put_rules(writer);
  put(writer, "'schedule':{'jitterMinutes':(0|1|15|200|1440),");
  put_blocks(writer);
  put(writer, "'variants':[");
  for (int i = choose(writer, MOST_VARIANTS + 1); i > 0; i--) {
    put_id(writer, "v", i);
    put_when(writer);
    put_blocks(writer);
    put(writer, "'mode':'(Replace|Overlay)','chance':(1|0.5|0.1),'priority':#2,(|||'absent':true)},");
  }
  put(writer, "]}},");
}

static void put_scenario(Writer *writer) {
  static const int lengths[] = {1, 2, 3, 12};
  int days = lengths[choose(writer, TC_COUNT(lengths))];
  tc_format(&writer->text, "\"scenarios\":{\"id\":\"s\",\"days\":%d,", days);
  put(writer, "'startDay':(|-)#9,'seed':#9,(|'flags':'f#2',)(|'variants':{'n0':[]},)"
              "(|'jitter':{'shift':'Earliest'},|'jitter':{'shift':'Latest','start':@},)'weather':[");
  for (int i = choose(writer, 6); i > 0; i--) {
    tc_format(&writer->text, "{\"day\":%d,", 1 + choose(writer, days));
    put(writer,
        "'start':@,'weatherType':'(Rain|Sunny|Storm|Snow|Fog|Hail)',(|'temperature':-20|'preferIndoors':true)},");
  }
  put(writer, "],'changes':[");
  for (int i = choose(writer, 4); i > 0; i--) {
    tc_format(&writer->text, "{\"day\":%d,", 1 + choose(writer, days));
    put(writer, "(|'start':@,)('setFlags':'f#2'|'clearFlags':'f#2'|'variables':{'q':#3})},");
  }
  put(writer, "],'events':[");
  for (int i = choose(writer, 6); i > 0; i--) {
    put_id(writer, "e", i);
    tc_format(&writer->text, "\"day\":%d,", 1 + choose(writer, days));
    put_window(writer);
    put(writer,
        "'type':'(Combat|Custom|Weather|PlayerInteraction)',(|'npcId':'n#2',)(|'targetLocationId':'p#7',)"
        "(|'priority':50,|'priority':#9,)(|'returnToSchedule':false,)(||'suppressCommand':true|'dialogue':true)},");
  }
  put(writer, "]},");
}

static void put_route(Writer *writer) {
  put(writer, "{'from':'p#7','to':'p#7','minutes':(1|2|3|10|45|400|3000),'oneWay':(false|false|true),'closed':[");
  for (int i = choose(writer, 5); i > 2; i--) {
    put(writer, "{");
    if (choose(writer, 2)) put_window(writer);
    if (choose(writer, 2)) put_when(writer);
    put(writer, "},");
  }
  put(writer, "]},");
}

TcInput write_town(TcArena *arena, TcInput bytes) {
  Writer writer = {.bytes = bytes, .text = {.arena = arena}};
  put(&writer,
      "{'calendar':{'weekdays':['d0','d1','d2'(|,'d3'|,'d3','d4','d5','d6','d7','d8')],'daysPerSeason':(1|2|28),"
      "'dayStart':@},'variables':{'q':[0,1,2]},'weatherTypes':{'id':'Hail','like':'Storm'},'npcs':[");
  for (int i = 0; i < NPCS; i++) put_npc(&writer, i);
  put(&writer, "],'locations':[");
  for (int i = 0; i < PLACES; i++) {
    put_id(&writer, "p", i);
    put(&writer, "'bindingType':'(Home|Shelter|Outdoor|Custom)','priority':#2,(|'capacity':#3,|'slots':['a','b'],)(|'"
                 "area':'a#2',)"
                 "(||'ownerNpcId':'n#2','exclusive':true|'available':false)},");
  }
  put(&writer, "],'routes':[");
  for (int i = choose(&writer, 14); i > 0; i--) put_route(&writer);
  put(&writer, "],");
  put_rules(&writer);
  put_scenario(&writer);
  put(&writer, "'expectations':");
  put_id(&writer, "x", 0);
  put_window(&writer);
  put_when(&writer);
  put(&writer, "('locationId':'p#7'|'area':'a#2'|'indoor':false|'moving':true|'activities':'Idle'),(|'npcId':'n#2',)"
               "(|'every':true|'maxCount':1|'minMinutes':#9|'maxMinutes':9#9|'apart':true|'together':true)}}");
  return (TcInput){writer.text.bytes, writer.text.size};
}
