#include <iostream>
#include <fstream>
#include <cstdlib>
using namespace std;

int main()
{
    int mat[8][8]={}, scelta, riga, col;
    while(true)
    {
        cout<<"Premi 1 per caricare il campo, 2 per vederlo, 3 per sparare, 4 per salvare, 0 per uscire"<<endl;
        cin>>scelta;
        if(scelta==0) break;
        if(scelta==1)
        {
            ifstream in("input.txt");
            for(int i=0;i<8;i++) for(int j=0;j<8;j++) in>>mat[i][j];
        }
        else if(scelta==2)
        {
            for(int i=0;i<8;i++) { for(int j=0;j<8;j++) cout<<mat[i][j]; cout<<endl; }
        }
        else if(scelta==3)
        {
            do
            {
                cout<<"dammi la riga (0..7)"<<endl; cin>>riga;
                cout<<"dammi la colonna (0..7)"<<endl; cin>>col;
            }while(riga<0 || riga>7 || col<0 || col>7);
            if(mat[riga][col]==0) cout<<"Acqua"<<endl;
            else if(mat[riga][col]==2) cout<<"Errore: colpo gia' sparato"<<endl;
            else
            {
                mat[riga][col]=2;
                bool aff=true;
                for(int j=col;j<8 && mat[riga][j]!=0;j++) if(mat[riga][j]==1) aff=false;
                for(int j=col;j>=0 && mat[riga][j]!=0;j--) if(mat[riga][j]==1) aff=false;
                if(aff) cout<<"Affondata"<<endl;
                else cout<<"Colpito"<<endl;
            }
        }
        else if(scelta==4)
        {
            ofstream out("output.txt");
            for(int i=0;i<8;i++) { for(int j=0;j<8;j++) out<<mat[i][j]<<" "; out<<endl; }
        }
    }
    return 0;
}
