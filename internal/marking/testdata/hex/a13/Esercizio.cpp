//Cognome Nome 12345
#include <iostream>
#include <fstream>
#include <cstdlib>
using namespace std;

char t[9][9], g;
int pr[81], pc[81], lung=0;

bool vai(int r,int c,int n){
	if(r<0||c<0||r>8||c>8||tolower(t[r][c])!=g) return false;
	t[r][c]='.';
	pr[n]=r; pc[n]=c;
	if((g=='x'&&c==8)||(g=='o'&&r==8)){
		lung=n+1;
		return true;
	}
	n++;
	return vai(r,c+1,n)||vai(r+1,c,n)||vai(r-1,c+1,n)||vai(r+1,c-1,n)||vai(r-1,c,n)||vai(r,c-1,n);
}

int main(int argc, char** argv) {
	if(argc<3){ cout<<"mancano i parametri"<<endl; return 1; }
	ifstream f(argv[1]);
	g=tolower(argv[2][0]);
	string s;
	getline(f,s);
	for(int i=0;i<9;i++){
		f>>s;
		for(int j=0;j<9;j++) f>>t[i][j];
	}
	for(int i=0;i<9&&lung==0;i++)
		if(g=='x') vai(i,0,0); else vai(0,i,0);
	if(lung==0) cout<<g<<" non ha collegato i suoi lati";
	else{
		cout<<g<<" ha vinto con la sequenza ";
		for(int i=0;i<lung;i++) cout<<(i?" - ":"")<<char('A'+pc[i])<<pr[i]+1;
	}
	cout<<endl;
	system("pause");
	return 0;
}
