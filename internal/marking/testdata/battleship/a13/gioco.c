#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>
#include <windows.h>

int M[8][8];

int val(int r,int c){ return (r<0||r>7||c<0||c>7) ? 0 : M[r][c]; }

void tiro(){
    char l;
    int r,c,k,d,galla=0;
    int v[4][2]={{0,1},{0,-1},{1,0},{-1,0}};
    for(;;){
        printf("Bersaglio (lettera della riga A-H e numero della colonna 1-8, es. C5): ");
        c=0;
        if(scanf(" %c%d",&l,&c)==EOF) return;
        r=toupper(l)-'A'; c--;
        if(r>=0&&r<8&&c>=0&&c<8) break;
        printf("Bersaglio non valido.\n");
    }
    Sleep(250);
    if(M[r][c]==0){ printf("Acqua... nessuna nave colpita.\n"); return; }
    if(M[r][c]==2){ printf("Errore: colpo gia' sparato.\n"); return; }
    M[r][c]=2;
    for(d=0;d<4;d++){
        for(k=1;val(r+k*v[d][0],c+k*v[d][1])==2;k++);
        if(val(r+k*v[d][0],c+k*v[d][1])==1) galla=1;
    }
    if(galla) printf("Colpito!\n"); else printf("Colpito e affondato!\n");
}

int main(){
    int s,i,j;
    char nome[100];
    FILE *f;
    system("cls");
    do{
        printf("\n1. Nuova partita (carica da file)\n2. Vedi mappa\n3. Attacca\n4. Salva\n5. Abbandona\nScelta -> ");
        scanf("%d",&s);
        if(s==1||s==4){
            printf("Nome file: ");
            scanf("%s",nome);
            f=fopen(nome,s==1?"r":"w");
            if(!f){ printf("Errore di apertura.\n"); continue; }
            for(i=0;i<8;i++)
                for(j=0;j<8;j++)
                    if(s==1) fscanf(f,"%d",&M[i][j]);
                    else fprintf(f,j<7?"%d ":"%d\n",M[i][j]);
            fclose(f);
        }
        else if(s==2){
            printf("   1  2  3  4  5  6  7  8\n");
            for(i=0;i<8;i++){
                printf("%c",'A'+i);
                for(j=0;j<8;j++) printf("%3d",M[i][j]);
                printf("\n");
            }
        }
        else if(s==3) tiro();
    }while(s!=5);
    return 0;
}
