#include <townclock.h>

#include <stdio.h>
#include <string.h>

const char *cJSON_Version(void);

/* Prints its own cJSON's version, and describes the town that is its argument. */
int main(int argc, char **argv) {
  if (argc != 2) return 2;
  TcResult result = tc_describe(NULL, (TcInput){argv[1], strlen(argv[1])});
  printf("%s\n%s\n", cJSON_Version(), result.json);
  tc_result_free(&result);
  return 0;
}
