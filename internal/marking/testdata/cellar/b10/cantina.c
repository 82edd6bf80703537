#include <stdio.h>
#include <string.h>
#include <stdlib.h>

char nomi[30][25];
int bott[30],n;

main()
{
	FILE *f;
	char vino[25];
	int i,q,trovato=0;
	f=fopen("cantina.txt","r");
	if(f==NULL){
		printf("errore apertura file");
		exit(1);
	}
	while(n<29 && fscanf(f,"%s",nomi[n])==1){
		if(fscanf(f,"%d",&bott[n])!=1 || bott[n]<0){
			printf("errore: quantita' non valida nel file\n");
			exit(1);
		}
		n++;
	}
	fclose(f);
	for(i=0;i<n;i++) printf("%s: %d\n",nomi[i],bott[i]);
	printf("\ninserisci il nome del vino\n");
	scanf("%s",vino);
	fflush(stdin);
	printf("inserisci il numero di bottiglie\n");
	scanf("%d",&q);
	for(i=0;i<n;i++){
		if(nomi[i]==vino){
			bott[i]+=q;
			trovato=1;
		}
	}
	if(trovato==0){
		strcpy(nomi[n],vino);
		bott[n]=q;
		n++;
	}
	f=fopen("cantina.txt","w");
	for(i=0;i<n;i++){
		printf("%s: %d\n",nomi[i],bott[i]);
		fprintf(f,"%s %d\n",nomi[i],bott[i]);
	}
	fclose(f);
	system("PAUSE");
}
