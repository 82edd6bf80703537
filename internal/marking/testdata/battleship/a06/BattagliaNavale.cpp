#include <iostream>
#include <fstream>
#include <windows.h>
using namespace std;
const int R=8, C=8;

void leggi(int t[R][C]) {
	char nome[50];
	cout<<"File da aprire: ";
	cin>>nome;
	ifstream in(nome);
	if(!in.is_open()) { cout<<"Il file non esiste\n"; return; }
	for(int i=0;i<R;i++) for(int j=0;j<C;j++) in>>t[i][j];
}
void scrivi(int t[R][C], ostream &o) {
	for(int i=0;i<R;i++) {
		for(int j=0;j<C;j++) o<<t[i][j]<<' ';
		o<<'\n';
	}
}
void colpo(int t[R][C]) {
	int r,c;
	cout<<"Riga: "; cin>>r;
	cout<<"Colonna: "; cin>>c;
	while(r<0||r>R||c<0||c>C) {
		cout<<"Fuori dal campo! Reinserisci riga e colonna: ";
		cin>>r>>c;
	}
	Sleep(300);
	if(t[r][c]==2) cout<<"Errore: colpo già sparato\n";
	else if(t[r][c]==1) {
		t[r][c]=2;
		int dr[]={1,-1,0,0}, dc[]={0,0,1,-1}, sane=0;
		for(int d=0;d<4;d++)
			for(int i=r,j=c; i>=0&&i<R&&j>=0&&j<C&&t[i][j]>0; i+=dr[d],j+=dc[d])
				if(t[i][j]==1) sane++;
		if(sane) cout<<"Colpito\n"; else cout<<"Affondata\n";
	}
	else cout<<"Acqua\n";
}
int main() {
	int t[R][C]={0};
	char s;
	do {
		cout<<"\nMenù\n A - carica un campo da file\n B - visualizza il campo\n C - spara\n D - salva il campo\n E - esci\nLa tua scelta: ";
		cin>>s;
		s=toupper(s);
		if(s=='A') leggi(t);
		else if(s=='B') scrivi(t,cout);
		else if(s=='C') colpo(t);
		else if(s=='D') { ofstream out("nuovo.txt"); scrivi(t,out); }
	} while(s!='E');
	system("pause");
	return 0;
}
