#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>
#define MAX 50

typedef struct { char nome[30]; int num; } Vino;
Vino lista[MAX];
int n=0;

void carica(){
    int i,quanti;
    FILE *fp=fopen("magazzino.txt","r");
    if(fp==NULL){ printf("Impossibile aprire il file\n"); return; }
    n=0;
    /* nella prima riga c'è il numero dei vini */
    if(fscanf(fp,"%d",&quanti)!=1 || quanti<0 || quanti>MAX){
        printf("ERRORE: numero di vini non valido\n");
        fclose(fp);
        return;
    }
    for(i=0;i<quanti;i++){
        if(fscanf(fp,"%29s %d",lista[i].nome,&lista[i].num)!=2 || lista[i].num<0){
            printf("ERRORE nel vino numero %d, file non caricato\n",i+1);
            fclose(fp);
            return;
        }
    }
    n=quanti;
    fclose(fp);
    printf("Caricati %d vini\n",n);
}
void visualizza(){
    int i;
    printf("%-20s%s\n","VINO","BOTTIGLIE");
    for(i=0;i<n;i++) printf("%-20s%d\n",lista[i].nome,lista[i].num);
}
void consegna(){
    Vino v;
    int i;
    printf("Nome: "); scanf("%29s",v.nome);
    printf("N° bottiglie: "); scanf("%d",&v.num);
    fflush(stdin);
    for(i=0;i<n && strcmp(lista[i].nome,v.nome)!=0;i++);
    if(i<n) lista[i].num+=v.num;
    else if(n<MAX) lista[n++]=v;
    else printf("La cantina è piena\n");
    visualizza();
}
void salva(){
    int i;
    FILE *fp=fopen("magazzino.txt","w");
    fprintf(fp,"%d\n",n);
    for(i=0;i<n;i++) fprintf(fp,"%s %d\n",lista[i].nome,lista[i].num);
    fclose(fp);
    printf("Salvataggio in corso...\n");
    Sleep(800);
}
int main(){
    int sc;
    do{
        system("cls");
        printf("1 - Carica da file\n2 - Visualizza\n3 - Consegna\n4 - Salva su file\n0 - Esci\nScelta: ");
        scanf("%d",&sc);
        switch(sc){
            case 1: carica(); break;
            case 2: visualizza(); break;
            case 3: consegna(); break;
            case 4: salva(); break;
        }
        if(sc!=0) system("pause");
    }while(sc!=0);
    return 0;
}
