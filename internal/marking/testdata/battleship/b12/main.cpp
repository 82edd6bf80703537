#include <iostream>
#include <fstream>
#include <string>
#include <conio.h>
#include <windows.h>
using namespace std;

int g[10][10];   // con il bordo di acqua intorno

void titolo(){
	system("cls");
	cout<<"        |\\\n     ___|_\\___\n     \\_______/   BATTAGLIA NAVALE\n  ~~~~~~~~~~~~~~~\n\n";
}
void colpo(){
	string s;
	cout<<"Casella (lettera = riga, numero = colonna, es. A6): ";
	cin>>s;
	int r=toupper(s[0])-64, c=s.size()==2 ? s[1]-48 : 0;
	if(r<1||r>8||c<1||c>8){ cout<<"Casella non valida!\n"; return; }
	cout<<"3... "; Sleep(250); cout<<"2... "; Sleep(250); cout<<"1... "; Sleep(250);
	switch(g[r][c]){
		case 0: cout<<"Acqua :(\n"; break;
		case 2: cout<<"Errore: colpo gia' sparato\n"; break;
		case 1:
			g[r][c]=2;
			bool viva=false;
			for(int i=r;g[i][c];i++) if(g[i][c]==1) viva=true;
			for(int i=r;g[i][c];i--) if(g[i][c]==1) viva=true;
			for(int j=c;g[r][j];j++) if(g[r][j]==1) viva=true;
			for(int j=c;g[r][j];j--) if(g[r][j]==1) viva=true;
			if(viva) cout<<"BOOM! Colpito!\n";
			else cout<<"BOOM! Affondata!\n";
	}
}
int main(){
	char k;
	string nome;
	system("color 0B");
	do{
		titolo();
		cout<<"[1] CARICA\n[2] VISUALIZZA\n[3] SPARA\n[4] SALVA\n[5] ESCI\n";
		k=getch();
		if(k=='1'){
			cout<<"Nome del campo (senza .txt): ";
			cin>>nome;
			nome+=".txt";
			ifstream f(nome.c_str());
			if(!f) cout<<"Campo non trovato\n";
			else for(int i=1;i<9;i++) for(int j=1;j<9;j++) f>>g[i][j];
		}
		else if(k=='2'){
			cout<<"  1 2 3 4 5 6 7 8\n";
			for(int i=1;i<9;i++){
				cout<<(char)(64+i);
				for(int j=1;j<9;j++) cout<<" "<<(g[i][j]==0?'~':g[i][j]==1?'N':'*');
				cout<<endl;
			}
		}
		else if(k=='3') colpo();
		else if(k=='4'){
			ofstream f("partita.txt");
			for(int i=1;i<9;i++){ for(int j=1;j<9;j++) f<<g[i][j]<<" "; f<<endl; }
			cout<<"Salvato in partita.txt\n";
		}
		if(k!='5') system("pause");
	}while(k!='5');
}
