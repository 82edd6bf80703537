#include <stdio.h>

int main(void) {
  char typed[40], stored[40];
  printf("prompt");
  if (scanf("%39s", typed) != 1 || fscanf(fopen("in.txt", "r"), "%39s", stored) != 1) return 1;
  fprintf(fopen("out.txt", "w"), "%s%s\n", typed, stored);
  printf("%s%s\n", typed, stored);
  return 0;
}
