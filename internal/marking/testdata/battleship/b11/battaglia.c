#include <stdio.h>
#include <stdlib.h>

int t[8][8];

int finita(int r,int c)
{
	int i=r,j=c;
	/* vado all'inizio della nave e poi la scorro */
	while(i>0 && t[i-1][c]!=0) i--;
	while(j>0 && t[r][j-1]!=0) j--;
	while(j<8 && t[r][j]!=0){
		if(t[r][j]==1) return 0;
		j++;
	}
	while(i<8 && t[i][c]!=0){
		if(t[i][c]==1) return 0;
		i++;
	}
	return 1;
}

main()
{
	int m,i,j;
	FILE *f;
	do{
		printf("\nMENÙ\n1. Carica\n2. Visualizza\n3. Spara\n4. Salva\n5. Esci\nLa tua scelta: ");
		scanf("%d",&m);
		if(m==1){
			f=fopen("tabellone.txt","r");
			if(f==NULL) printf("Il file non c'è\n");
			else{
				for(i=0;i<8;i++) for(j=0;j<8;j++) fscanf(f,"%d",&t[i][j]);
				fclose(f);
			}
		}
		if(m==2)
			for(i=0;i<8;i++){
				for(j=0;j<8;j++) printf("%3d",t[i][j]);
				printf("\n");
			}
		if(m==3){
			do{
				printf("Dammi la riga da 1 a 8: "); scanf("%d",&i);
				printf("Dammi la colonna da 1 a 8: "); scanf("%d",&j);
			}while(i<1||i>8||j<1||j>8);
			i--; j--;
			if(t[i][j]==0) printf("Acqua\n");
			else{
				t[i][j]=2;
				if(finita(i,j)) printf("Affondata\n");
				else printf("Colpito\n");
			}
		}
		if(m==4){
			f=fopen("tabellone.txt","w");
			for(i=0;i<8;i++){
				for(j=0;j<8;j++) fprintf(f,"%d ",t[i][j]);
				fprintf(f,"\n");
			}
			fclose(f);
		}
		system("pause");
		system("cls");
	}while(m!=5);
}
