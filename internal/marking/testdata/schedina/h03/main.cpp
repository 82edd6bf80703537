#include <stdio.h>
#include <string.h>

int main()
{
	char col[80];
	int n1=0,n2=0,nx=0;
	printf("Digita la colonna tutta attaccata (es. 1X21X)\n");
	scanf("%79s",col);
	while(strlen(col)!=5 || strspn(col,"12Xx")!=5)
	{
		printf("Colonna sbagliata, riscrivila\n");
		if(scanf("%79s",col)!=1) return 1;
	}
	for(int i=0;i<5;i++)
	{
		printf("%c ",col[i]);
		switch(col[i])
		{
			case '1': n1++; break;
			case '2': n2++; break;
			default: nx++;
		}
	}
	printf("\nLa squadra di casa ha vinto %d volte\n",n1);
	printf("La squadra ospite ha vinto %d volte\n",n2);
	printf("Le partite finite in parita' sono %d\n",nx);
}
