#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>
#define DIM 5

/* run this program using the console pauser or add your own getch, system("pause") or input loop */

int main(int argc, char *argv[]) {
	char sch[DIM];
	int i, cont[3]={0,0,0};
	system("color 1F");
	for(i=0;i<DIM;i++){
		printf("Qual è il %d° segno? ",i+1);
		fflush(stdin);
		scanf(" %c",&sch[i]);
		sch[i]=toupper(sch[i]);
	}
	printf("\n+---+---+---+---+---+\n|");
	for(i=0;i<DIM;i++){
		printf(" %c |",sch[i]);
		if(sch[i]=='1') cont[0]++;
		else if(sch[i]=='2') cont[1]++;
		else if(sch[i]=='X') cont[2]++;
	}
	printf("\n+---+---+---+---+---+\n");
	printf("%d partite vinte in casa\n",cont[0]);
	printf("%d partite vinte fuori casa\n",cont[1]);
	printf("%d partite pareggiate\n",cont[2]);
	system("pause");
	return 0;
}
