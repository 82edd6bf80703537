#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>
#define DIM 5

/* run this program using the console pauser or add your own getch, system("pause") or input loop */

int main(int argc, char *argv[]) {
	char schedina[DIM];
	int i, cont1=0, cont2=0, contx=0;
	printf("Scrivi i cinque segni della schedina:\n");
	for(i=0;i<DIM;i++){
		scanf(" %c",&schedina[i]);
		schedina[i]=toupper(schedina[i]);
	}
	system("cls");
	printf("SCHEDINA\n");
	for(i=0;i<DIM;i++){
		printf("[%c]\n",schedina[i]);
		if(schedina[i]=='1') cont1++;
		else if(schedina[i]=='2') cont2++;
		else if(schedina[i]=='X') contx++;
	}
	printf("%d vittorie in casa\n%d vittorie fuori casa\n%d pareggi\n",cont1,cont2,contx);
	system("pause");
	return 0;
}
