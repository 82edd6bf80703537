//Cognome Nome 12345
#include <iostream>
#include <fstream>
#include <cstdlib>
using namespace std;

char t[9][9], g;
int sr[81], sc[81], lung=0;

bool cerca(int r, int c, int n)
{
	if(r<0||r>8||c<0||c>8||t[r][c]!=g) return false;
	t[r][c]='v';
	sr[n]=r; sc[n]=c;
	if((g=='x'&&c==8)||(g=='o'&&r==8)){ lung=n+1; return true; }
	n++;
	return cerca(r,c+1,n)||cerca(r+1,c,n)||cerca(r-1,c+1,n)||cerca(r+1,c-1,n)||cerca(r-1,c,n)||cerca(r,c-1,n);
}

int main(int argc, char** argv) {
	if(argc<3){ cout<<"mancano i parametri"<<endl; return 1; }
	ifstream f(argv[1]);
	if(!f){ cout<<"file inesistente"<<endl; return 1; }
	g=tolower(argv[2][0]);
	string intestazione;
	getline(f,intestazione);
	int num;
	for(int i=0;i<9;i++){
		f>>num;
		for(int j=0;j<9;j++){ f>>t[i][j]; t[i][j]=tolower(t[i][j]); }
	}
	for(int i=0;i<9&&lung==0;i++){
		if(g=='x') cerca(i,0,0); else cerca(0,i,0);
	}
	if(lung==0) cout<<g<<" non ha vinto";
	else{
		cout<<g<<" ha vinto con la sequenza ";
		for(int i=0;i<lung;i++) cout<<char('A'+sc[i])<<sr[i]+1<<" ";
	}
	cout<<endl;
	system("pause");
	return 0;
}
