#include <iostream>
#include <fstream>
#include <cstdlib>
using namespace std;
const int D=8;

void leggi(int a[][D]){
	ifstream in("griglia.txt");
	for(int i=0;i<D;i++) for(int j=0;j<D;j++) in>>a[i][j];
	cout<<(in ? "Griglia caricata" : "Lettura fallita")<<endl;
}
void stampa(int a[][D], ostream &o){
	for(int i=0;i<D;i++){
		for(int j=0;j<D;j++) o<<a[i][j]<<"\t";
		o<<endl;
	}
}
void colpo(int a[][D]){
	int r,c,vivi=0;
	cout<<"Inserisci riga e colonna (1-8): ";
	cin>>r>>c;
	while(r<1||r>D||c<1||c>D){
		cout<<"Valori non validi, reinserisci: ";
		cin>>r>>c;
	}
	r--; c--;
	if(a[r][c]==0){ cout<<"Acqua"<<endl; return; }
	if(a[r][c]==2){ cout<<"Errore: colpo gia' sparato"<<endl; return; }
	a[r][c]=2;
	for(int i=r+1;i<D && a[i][c]!=0;i++) if(a[i][c]==1) vivi++;
	for(int i=r-1;i>0 && a[i][c]!=0;i--) if(a[i][c]==1) vivi++;
	for(int j=c+1;j<D && a[r][j]!=0;j++) if(a[r][j]==1) vivi++;
	for(int j=c-1;j>0 && a[r][j]!=0;j--) if(a[r][j]==1) vivi++;
	if(vivi==0) cout<<"Affondata"<<endl;
	else cout<<"Colpito"<<endl;
}
int main(){
	int a[D][D]={},sc;
	do{
		system("cls");
		cout<<"------ MENU ------\n1 - Leggi la griglia da file\n2 - Stampa la griglia\n3 - Spara un colpo\n4 - Salva su file\n5 - Uscita\n";
		cin>>sc;
		if(sc==1) leggi(a);
		else if(sc==2) stampa(a,cout);
		else if(sc==3) colpo(a);
		else if(sc==4){ ofstream out("griglia.txt"); stampa(a,out); }
		system("pause");
	}while(sc!=5);
	return 0;
}
