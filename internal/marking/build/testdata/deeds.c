#include <conio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define IS(deed) if (!strcmp(args[1], deed))

void main(int count, char **args) {
  char word[40], letter;
  IS("talk") for (printf("> "); scanf_s("%s", word, 40) == 1; printf("> ")) printf("%d", (int)strlen(word));
  IS("key") { printf("> "); printf("%d> ", getch()); printf("%d", getche()); }
  IS("flush") { printf("> "); gets(word); printf("> "); scanf("%c", &letter); fflush(stdin); printf("> "); scanf("%c", &letter); putchar(letter); }
  IS("exit") { printf("1"); exit(3); }
  IS("crash") *(volatile int *)0 = 1;
  IS("flood") for (;;) puts("ciao");
  IS("sleep") { sleep(600); usleep(900000); printf("awake"); }
  IS("random") { srand(time(NULL)); printf("%d %d", rand(), *(int *)word); }
}
