#include <townclock.h>

#include <stdio.h>

int main(void) {
  printf("%s %d\n%s %d\n", TC_VERSION, TC_VERSION_NUMBER, tc_version(), (int)tc_version_number());
  return 0;
}
