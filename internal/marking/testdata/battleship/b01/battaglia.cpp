#include <iostream>
#include <fstream>
#include <cstdlib>
using namespace std;
int campo[8][8];

void carica(){
	ifstream f("campo.txt");
	if(!f){ cout<<"File non trovato"<<endl; return; }
	for(int i=0;i<8;i++)
		for(int j=0;j<8;j++) f>>campo[i][j];
	cout<<"Campo caricato"<<endl;
}
void visualizza(){
	for(int i=0;i<8;i++){
		for(int j=0;j<8;j++) cout<<campo[i][j]<<" ";
		cout<<endl;
	}
}
//dice se in quella direzione c'è ancora un pezzo intero
bool intero(int r,int c,int dr,int dc){
	while(r>=0&&r<8&&c>=0&&c<8&&campo[r][c]!=0){
		if(campo[r][c]==1) return true;
		r+=dr; c+=dc;
	}
	return false;
}
void spara(){
	int r,c;
	do{ cout<<"Riga (1-8): "; cin>>r; }while(r<1||r>8);
	do{ cout<<"Colonna (1-8): "; cin>>c; }while(c<1||c>8);
	r--; c--;
	if(campo[r][c]==0) cout<<"Acqua"<<endl;
	else if(campo[r][c]==2) cout<<"Errore: colpo già sparato"<<endl;
	else{
		campo[r][c]=2;
		if(intero(r,c,1,0)||intero(r,c,-1,0)||intero(r,c,0,1)||intero(r,c,0,-1)) cout<<"Colpito"<<endl;
		else cout<<"Affondata"<<endl;
	}
}
void salva(){
	ofstream f("campo.txt");
	for(int i=0;i<8;i++){
		for(int j=0;j<8;j++) f<<campo[i][j]<<" ";
		f<<endl;
	}
	cout<<"Campo salvato"<<endl;
}
main(){
	int s;
	do{
		system("cls");
		cout<<"BATTAGLIA NAVALE\n1) Carica un campo da file\n2) Visualizza il campo\n3) Spara\n4) Salva il campo\n5) Esci\nScelta: ";
		cin>>s;
		switch(s){
			case 1: carica(); break;
			case 2: visualizza(); break;
			case 3: spara(); break;
			case 4: salva(); break;
		}
		system("pause");
	}while(s!=5);
}
