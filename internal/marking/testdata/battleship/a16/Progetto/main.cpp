#include <iostream>
#include <fstream>
#include <string>
#include <cstdlib>
using namespace std;

int campo[8][8];
bool acqua[8][8];
bool caricato=false;

int menu(){
	int s;
	cout<<"\n*********************\n* 1. Visualizza     *\n* 2. Spara          *\n* 3. Carica campo   *\n* 4. Salva campo    *\n* 0. Esci           *\n*********************\nCosa scegli? ";
	cin>>s;
	return s;
}
int pezzi(int r,int c,int dr,int dc){
	int n=0;
	for(;r>=0&&r<8&&c>=0&&c<8&&campo[r][c]>0;r+=dr,c+=dc) if(campo[r][c]==1) n++;
	return n;
}
void spara(){
	char l; int r;
	cout<<"Colonna (A-H): "; cin>>l;
	cout<<"Riga (1-8): "; cin>>r;
	int c=toupper(l)-65;
	r--;
	if(r<0||r>7||c<0||c>7) cout<<"Attenzione, coordinate inesistenti\n";
	else if(campo[r][c]==2||acqua[r][c]) cout<<"Errore: colpo gia' sparato\n";
	else if(campo[r][c]==0){ acqua[r][c]=true; cout<<"Buco nell'acqua!\n"; }
	else{
		campo[r][c]=2;
		if(pezzi(r,c,1,0)||pezzi(r,c,-1,0)||pezzi(r,c,0,1)||pezzi(r,c,0,-1)) cout<<"Hai colpito una nave\n";
		else cout<<"Hai affondato una nave\n";
	}
}
int main(){
	int s;
	while((s=menu())!=0){
		system("cls");
		if(s==3){
			string nome;
			cout<<"Nome del campo (senza .txt): "; cin>>nome;
			ifstream f((nome+".txt").c_str());
			if(f){
				for(int i=0;i<8;i++) for(int j=0;j<8;j++){ f>>campo[i][j]; acqua[i][j]=false; }
				caricato=true;
			}
			else cout<<"Campo non trovato\n";
		}
		else if(!caricato) cout<<"Carica prima un campo\n";
		else if(s==1){
			cout<<"   A B C D E F G H\n";
			for(int i=0;i<8;i++){
				cout<<i+1<<" |";
				for(int j=0;j<8;j++) cout<<campo[i][j]<<"|";
				cout<<"\n";
			}
		}
		else if(s==2) spara();
		else if(s==4){
			ofstream f("salvataggio.txt");
			for(int i=0;i<8;i++){ for(int j=0;j<8;j++) f<<campo[i][j]<<" "; f<<"\n"; }
			cout<<"Partita salvata\n";
		}
	}
	return 0;
}
