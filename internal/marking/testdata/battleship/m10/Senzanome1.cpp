#include <iostream>
#include <fstream>
#include <string>
using namespace std;
int b[10][10];
string nomefile;

void attesa(){
	string x;
	cout<<"(invio per tornare al menu)";
	getline(cin,x);
	getline(cin,x);
}
int main(){
	int s=1,i,j;
	while(s!=0){
		cout<<"\n********************\n* 1 APRI PARTITA   *\n* 2 VEDI CAMPO     *\n* 3 ATTACCA        *\n* 4 SALVA PARTITA  *\n* 0 ESCI           *\n********************\n";
		cin>>s;
		if(s==1){
			cout<<"come si chiama il file? ";
			cin>>nomefile;
			ifstream f(nomefile.c_str());
			if(!f) cout<<"non esiste\n";
			else for(i=1;i<9;i++) for(j=1;j<9;j++) f>>b[i][j];
		}
		if(s==2){
			for(i=1;i<9;i++){
				for(j=1;j<9;j++) cout<<"|"<<b[i][j];
				cout<<"|\n";
			}
			attesa();
		}
		if(s==3){
			char virgola;
			cout<<"scrivi riga,colonna (esempio 3,5): ";
			cin>>i>>virgola>>j;
			if(i<1||i>8||j<1||j>8) cout<<"FUORI CAMPO\n";
			else if(b[i][j]==0) cout<<"ACQUA\n";
			else if(b[i][j]==2) cout<<"ERRORE COLPO GIA' SPARATO\n";
			else{
				b[i][j]=2;
				int su=i,giu=i,sx=j,dx=j;
				while(b[su][j]==2) su--;
				while(b[giu][j]==2) giu++;
				while(b[i][sx]==2) sx--;
				while(b[i][dx]==2) dx++;
				if(b[su][j]+b[giu][j]+b[i][sx]+b[i][dx]==0) cout<<"COLPITO E AFFONDATO\n";
				else cout<<"COLPITO\n";
			}
			attesa();
		}
		if(s==4){
			ofstream f(nomefile.c_str());
			for(i=1;i<9;i++){
				for(j=1;j<9;j++) f<<b[i][j]<<" ";
				f<<"\n";
			}
			cout<<"salvato\n";
		}
	}
}
