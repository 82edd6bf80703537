#include <iostream>
#include <fstream>
using namespace std;
int m[8][8];

bool resta(int r,int c,int dr,int dc){
    while(r>=0 && r<8 && c>=0 && c<8 && m[r][c]!=0){
        if(m[r][c]==1) return true;
        r+=dr; c+=dc;
    }
    return false;
}
int main(){
    int s,r,c;
    do{
        cout<<"1. Carica campo\n2. Visualizza campo\n3. Spara\n4. Salva campo\n0. Esci\nScelta: ";
        cin>>s;
        if(s==1){
            ifstream f("campo.txt");
            if(!f) cout<<"File mancante\n";
            else for(r=0;r<8;r++) for(c=0;c<8;c++) f>>m[r][c];
        }
        if(s==2)
            for(r=0;r<8;r++){ for(c=0;c<8;c++) cout<<m[r][c]<<" "; cout<<endl; }
        if(s==3){
            do{ cout<<"Riga (0-7): "; cin>>r; }while(r<0||r>7);
            do{ cout<<"Colonna (0-7): "; cin>>c; }while(c<0||c>7);
            if(m[r][c]==0) cout<<"Acqua\n";
            else if(m[r][c]==2) cout<<"Errore: colpo già sparato\n";
            else{
                m[r][c]=2;
                if(resta(r,c,1,0)||resta(r,c,-1,0)||resta(r,c,0,1)||resta(r,c,0,-1)) cout<<"Colpito\n";
                else cout<<"Affondata\n";
            }
        }
        if(s==4){
            ofstream f("campo.txt");
            for(r=0;r<8;r++){ for(c=0;c<8;c++) f<<m[r][c]<<" "; f<<endl; }
        }
    }while(s!=0);
}
