#include <iostream>
#include <fstream>
#include <windows.h>
using namespace std;

int M[8][8];

int main(){
	int scelta;
	do{
		cout<<"1-Carica 2-Visualizza 3-Spara 4-Salva 0-Esci: ";
		cin>>scelta;
		system("cls");
		if(scelta==1) carica();
		if(scelta==2) scrivi(cout);
		if(scelta==3) spara();
		if(scelta==4){ ofstream f("campo.txt"); scrivi(f); }
		Sleep(1000);
	}while(scelta!=0);
}

void carica(){
	ifstream f("campo.txt");
	for(int i=0;i<8;i++) for(int j=0;j<8;j++) f>>M[i][j];
}
void scrivi(ostream &o){
	for(int i=0;i<8;i++){ for(int j=0;j<8;j++) o<<M[i][j]<<" "; o<<endl; }
}
void spara(){
	int r,c;
	do{ cout<<"Riga e colonna: "; cin>>r>>c; }while(r<0||r>7||c<0||c>7);
	if(M[r][c]==0) cout<<"Acqua\n";
	else if(M[r][c]==2) cout<<"Errore: colpo gia' sparato\n";
	else{
		M[r][c]=2;
		int n=0;
		for(int k=c;k<8&&M[r][k];k++) n+=M[r][k]==1;
		for(int k=c;k>=0&&M[r][k];k--) n+=M[r][k]==1;
		for(int k=r;k<8&&M[k][c];k++) n+=M[k][c]==1;
		for(int k=r;k>=0&&M[k][c];k--) n+=M[k][c]==1;
		cout<<(n?"Colpito\n":"Affondata\n");
	}
}
