/* The searches under the sanitizers: whole, cut short, and with allocations failing. */
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TOWN_SIZE = 1024 };

/* Ada and Bo can meet on the bench, in rain or by chance, and `end` is when Ada leaves it. */
static TcInput town(char text[static TOWN_SIZE], const char *end, const char *chance, int minutes) {
  int size = snprintf(
      text, TOWN_SIZE,
      "{'locations':[{'id':'hut','bindingType':'Home'},{'id':'bench','bindingType':'Custom','capacity':1}],"
      "'routes':{'from':'hut','to':'bench','minutes':%d},'exclusiveFlags':[['a','b']],"
      "'npcs':[{'id':'ada','schedule':{'jitterMinutes':3,'blocks':["
      "{'id':'out','start':'9am','end':'%s','activity':'Idle','locationId':'bench'},"
      "{'id':'in','start':'%s','end':'9am','activity':'Idle','locationId':'hut'}]}},"
      "{'id':'bo','schedule':{'blocks':{'id':'in','start':'0:00','end':'24:00','activity':'Idle','locationId':'hut'},"
      "'variants':{'id':'v','chance':%s,'when':{'flags':'a'},"
      "'blocks':{'id':'sit','start':'9am','end':'11am','activity':'Idle','locationId':'bench'}}}}],"
      "'expectations':{'id':'x','locationId':'bench','start':'9:30','end':'9:40'},"
      "'scenarios':{'events':{'id':'e','type':'Combat','start':'1pm','end':'2pm'}}}",
      minutes, end, end, chance);
  CHECK(size < TOWN_SIZE);
  for (char *quote = text; (quote = strchr(quote, '\'')) != NULL;) *quote = '"';
  return text_input(text);
}

static bool refuse(void *reports, int done, int total) {
  CHECK(done <= total);
  ++*(int *)reports;
  return false;
}

/* Returns whether the search was exhaustive. With no old contract it is tc_verify's. */
static bool search(Ledger *ledger, TcInput old, TcInput contract, TcSearchOptions options) {
  TcAllocator allocator = allocator_of(ledger);
  TcResult result = old.size ? tc_diff(&allocator, old, contract, options) : tc_verify(&allocator, contract, options);
  check_result(&result);
  CHECK(has_code(&result, "limit-exceeded") == (ledger->refusals > 0));
  bool is_exhaustive = strstr(result.json, "\"exhaustive\":true");
  tc_result_free(&result);
  CHECK(ledger->bytes == 0);
  return is_exhaustive;
}

int main(void) {
  char texts[2][TOWN_SIZE];
  TcInput olds[] = {{0}, town(texts[0], "10am", "0.5", 5)}, contract = town(texts[1], "11am", "0.4", 6);
  for (const TcInput *old = olds; old < olds + COUNT(olds); old++) {
    CHECK(search(&(Ledger){0}, *old, contract, (TcSearchOptions){0}));
    for (int budget = 1; budget < 30; budget += 7)
      CHECK(!search(&(Ledger){0}, *old, contract, (TcSearchOptions){.budget = budget}));
    int reports = 0;
    CHECK(!search(&(Ledger){0}, *old, contract, (TcSearchOptions){.on_progress = refuse, .user = &reports}));
    CHECK(reports == 1);
    Ledger ledger = {.failing_request = 1};
    for (size_t failing = 1; !search(&ledger, *old, contract, (TcSearchOptions){0});
         ledger = (Ledger){.failing_request = failing})
      failing += 1 + failing / 4;
  }
  TcInput broken = read_file("examples/broken.json");
  search(&(Ledger){0}, contract, broken, (TcSearchOptions){0});
  free((void *)broken.bytes);
  puts("search: passed");
  return 0;
}
