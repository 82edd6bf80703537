#include <iostream>
#include <fstream>
#include <cstdlib>
using namespace std;
const int N=8;

void carica(int a[][N]){
	ifstream f("matrice.txt");
	for(int i=0;i<N;i++) for(int j=0;j<N;j++) f>>a[i][j];
	cout<<(f ? "Matrice caricata" : "Problema nel file")<<endl;
}
void scrivi(int a[][N], ostream &o){
	for(int i=0;i<N;i++){ for(int j=0;j<N;j++) o<<a[i][j]<<" "; o<<endl; }
}
void colpo(int a[][N]){
	int r,c,resto=0;
	cout<<"Inserisci la riga: "; cin>>r;
	cout<<"Inserisci la colonna: "; cin>>c;
	if(r<0||r>=N||c<0||c>=N){ cout<<"I valori vanno da 0 a 7"<<endl; return; }
	if(a[r][c]==0){ cout<<"Acqua"<<endl; return; }
	if(a[r][c]==2){ cout<<"Errore: colpo gia sparato"<<endl; return; }
	a[r][c]=2;
	for(int i=r+1;i<N && a[i][c]!=0;i++) if(a[i][c]==1) resto++;
	for(int i=r-1;i>0 && a[i][c]!=0;i--) if(a[i][c]==1) resto++;
	for(int j=c+1;j<N && a[r][j]!=0;j++) if(a[r][j]==1) resto++;
	for(int j=c-1;j>0 && a[r][j]!=0;j--) if(a[r][j]==1) resto++;
	if(resto==0) cout<<"Affondata"<<endl; else cout<<"Colpito"<<endl;
}
int main(){
	int a[N][N]={0},scelta;
	do{
		system("cls");
		cout<<"Premi 1 per caricare la matrice\nPremi 2 per vederla\nPremi 3 per sparare un colpo\nPremi 4 per salvare\nPremi 0 per uscire\n";
		cin>>scelta;
		switch(scelta){
			case 1: carica(a); break;
			case 2: scrivi(a,cout); break;
			case 3: colpo(a); break;
			case 4: { ofstream f("matrice.txt"); scrivi(a,f); } break;
		}
		system("pause");
	}while(scelta!=0);
}
