#include <stdio.h>
#include <string.h>
#include <windows.h>

char nomi[30][40];
int bott[30], tot=0;

void elenco(){
	int i;
	for(i=0;i<tot;i++)
		printf("%d bottiglie di %s\n",bott[i],nomi[i]);
}

main(){
	FILE *f;
	char nome[40], num[20], resto;
	int q,i;
	f=fopen("ingresso.txt","r");
	if(f==NULL){
		printf("Il file non c'è\n");
		return 1;
	}
	printf("Caricamento");
	for(i=0;i<3;i++){ printf("."); Sleep(300); }
	printf("\n");
	while(tot<29 && fscanf(f,"%s %s",nome,num)==2){
		if(sscanf(num,"%d%c",&q,&resto)!=1 || q<0){
			printf("ERRORE: %s ha un numero di bottiglie sbagliato\n",nome);
			continue;
		}
		strcpy(nomi[tot],nome);
		bott[tot++]=q;
	}
	fclose(f);
	elenco();
	printf("\nInserisci il nome del vino: ");
	scanf("%s",nome);
	printf("Inserisci il n° di bottiglie: ");
	scanf("%d",&q);
	for(i=0;i<tot && strcmp(nomi[i],nome)!=0;i++);
	if(i==tot){
		strcpy(nomi[tot],nome);
		bott[tot++]=0;
	}
	bott[i]+=q;
	printf("\nDopo la consegna:\n");
	elenco();
	f=fopen("uscita.txt","w");
	for(i=0;i<tot;i++) fprintf(f,"%s\n%d\n",nomi[i],bott[i]);
	fclose(f);
	system("PAUSE");
	return 0;
}
