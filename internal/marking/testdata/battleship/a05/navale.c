#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
#include <windows.h>
#define N 8

int mare[N][N];

int affondata(int y,int x){
	int i;
	for(i=x;i<N && mare[y][i];i++) if(mare[y][i]==1) return 0;
	for(i=x;i>=0 && mare[y][i];i--) if(mare[y][i]==1) return 0;
	for(i=y;i<N && mare[i][x];i++) if(mare[i][x]==1) return 0;
	for(i=y;i>=0 && mare[i][x];i--) if(mare[i][x]==1) return 0;
	return 1;
}
void stampa(FILE *f){
	int i,j;
	for(i=0;i<N;i++){
		for(j=0;j<N;j++) fprintf(f,"%d ",mare[i][j]);
		fprintf(f,"\n");
	}
}
main(){
	int s,x,y;
	FILE *f;
	do{
		system("cls");
		printf("---MENU---\n1-Carica il campo\n2-Stampa il campo\n3-Spara un colpo\n4-Salva il campo\n9-Uscita\n");
		scanf("%d",&s);
		fflush(stdin);
		if(s==1){
			f=fopen("mare.txt","r");
			if(f==NULL) printf("Errore nel file\n");
			else{
				for(y=0;y<N;y++) for(x=0;x<N;x++) fscanf(f,"%d",&mare[y][x]);
				fclose(f);
				printf("OK\n");
			}
		}
		if(s==2){ stampa(stdout); getch(); }
		if(s==3){
			printf("X (colonna, 1-8): "); scanf("%d",&x);
			printf("Y (riga, 1-8): "); scanf("%d",&y);
			if(x<1||x>N||y<1||y>N) printf("Coordinate errate\n");
			else if(mare[y-1][x-1]==0) printf("ACQUA\n");
			else if(mare[y-1][x-1]==2) printf("ERRORE: COLPO GIA' SPARATO\n");
			else{
				mare[y-1][x-1]=2;
				printf(affondata(y-1,x-1)?"AFFONDATA\n":"COLPITO\n");
			}
		}
		if(s==4){
			f=fopen("mare.txt","w");
			stampa(f);
			fclose(f);
			printf("OK\n");
		}
		Sleep(700);
	}while(s!=9);
	return 0;
}
