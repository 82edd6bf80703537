#include <iostream>
#include <cstdlib>
using namespace std;
const int N=5;

int conta(char v[], char segno){
	int c=0;
	for(int i=1;i<N;i++)
		if(v[i]==segno) c++;
	return c;
}

int main(){
	char v[N];
	cout<<"*** TOTOCALCIO ***"<<endl;
	for(int i=0;i<N;i++){
		cout<<"inserisci il segno: ";
		cin>>v[i];
		v[i]=toupper(v[i]);
	}
	cout<<"colonna giocata: ";
	for(int i=0;i<N;i++) cout<<v[i]<<" ";
	cout<<endl<<"vittorie interne: "<<conta(v,'1')<<endl;
	cout<<"vittorie esterne: "<<conta(v,'2')<<endl;
	cout<<"pareggi: "<<conta(v,'X')<<endl;
	system("pause");
}
