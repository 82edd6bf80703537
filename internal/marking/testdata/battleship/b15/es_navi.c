#include <stdio.h>
#include <stdlib.h>

void carica(int m[8][8]){
    int i,j;
    FILE *f=fopen("matrice.txt","r");
    if(!f){ puts("manca matrice.txt"); return; }
    for(i=0;i<8;i++) for(j=0;j<8;j++) fscanf(f,"%d",&m[i][j]);
    fclose(f);
}
void stampa(FILE *f,int m[8][8]){
    int i,j;
    for(i=0;i<8;i++){ for(j=0;j<8;j++) fprintf(f,"%d ",m[i][j]); fprintf(f,"\n"); }
}
int guarda(int m[8][8],int y,int x,int dy,int dx){
    while(y>=0 && y<8 && x>=0 && x<8 && m[y][x]==2){
        y=y+dy;
        x=x+dx;
    }
    return y>=0 && y<8 && x>=0 && x<8 && m[y][x]==1;
}
void spara(int m[8][8]){
    int x,y;
    printf("X (colonna, 0-7) = "); scanf("%d",&x);
    printf("Y (riga, 0-7) = "); scanf("%d",&y);
    if(x<0||x>7||y<0||y>7){ puts("Coordinate errate"); return; }
    if(m[y][x]==0){ puts("Acqua"); return; }
    if(m[y][x]==2){ puts("Errore: colpo gia' sparato"); return; }
    m[y][x]=2;
    if(guarda(m,y,x,0,1)||guarda(m,y,x,0,-1)||guarda(m,y,x,1,0)||guarda(m,y,x,-1,0)) puts("Colpito");
    else puts("Affondata");
}
int main(){
    int m[8][8]={{0}};
    char s;
    FILE *f;
    do{
        printf("\na) carica\nb) visualizza\nc) spara\nd) salva\nx) esci\n");
        fflush(stdin);
        scanf(" %c",&s);
        system("cls");
        switch(s){
            case 'a': carica(m); break;
            case 'b': stampa(stdout,m); break;
            case 'c': spara(m); break;
            case 'd': f=fopen("matrice_nuova.txt","w"); stampa(f,m); fclose(f); puts("ok"); break;
        }
    }while(s!='x');
    return 0;
}
