#include <stdio.h>
#include <stdlib.h>
#include <windows.h>
#define D 8

int mare[D][D];

void colore(int c){ SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE),c); }

int affondata(int r,int c){
    int k;
    for(k=c;k<D && mare[r][k];k++) if(mare[r][k]==1) return 0;
    for(k=c;k>=0 && mare[r][k];k--) if(mare[r][k]==1) return 0;
    for(k=r;k<D && mare[k][c];k++) if(mare[k][c]==1) return 0;
    for(k=r;k>=0 && mare[k][c];k--) if(mare[k][c]==1) return 0;
    return 1;
}

int main(){
    int scelta,i,j;
    char nome[80];
    FILE *f;
    do{
        printf("\n----- MENU -----\n1 carica campo\n2 visualizza campo\n3 spara\n4 salva campo\n0 fine\n");
        scanf("%d",&scelta);
        fflush(stdin);
        system("cls");
        switch(scelta){
        case 1:
            printf("File da caricare: "); scanf("%s",nome);
            if((f=fopen(nome,"r"))==NULL){ printf("Errore di apertura\n"); break; }
            for(i=0;i<D;i++) for(j=0;j<D;j++) fscanf(f,"%d",&mare[i][j]);
            fclose(f);
            break;
        case 2:
            printf("   0 1 2 3 4 5 6 7\n");
            for(i=0;i<D;i++){
                printf("%d |",i);
                for(j=0;j<D;j++){
                    colore(mare[i][j]==0?9:mare[i][j]==1?15:12);
                    printf("%d ",mare[i][j]);
                }
                colore(7);
                printf("\n");
            }
            break;
        case 3:
            printf("Riga e colonna (0-7): ");
            scanf("%d %d",&i,&j);
            while(i<0||i>=D||j<0||j>=D){
                printf("Fuori dal campo! Reinserisci: ");
                scanf("%d %d",&i,&j);
            }
            Sleep(400);
            if(mare[i][j]==1){
                mare[i][j]=2;
                printf(affondata(i,j)?"Affondata!\n":"Colpito!\n");
            }
            else if(mare[i][j]==2) printf("Errore: colpo gi%c sparato\n",133);
            else printf("Acqua!\n");
            break;
        case 4:
            printf("File su cui salvare: "); scanf("%s",nome);
            f=fopen(nome,"w");
            for(i=0;i<D;i++){ for(j=0;j<D;j++) fprintf(f,"%d ",mare[i][j]); fprintf(f,"\n"); }
            fclose(f);
        }
    }while(scelta!=0);
    return 0;
}
