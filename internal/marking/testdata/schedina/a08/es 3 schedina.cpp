#include<iostream>
#include<cstdlib>
using namespace std;
int main(){
	char segno;
	int vc=0,vf=0,par=0;
	cout<<"1=vittoria in casa  X=pareggio  2=vittoria fuori casa"<<endl;
	for(int i=1;i<=5;i++){
		cout<<"dammi un segno ";
		cin>>segno;
		if(segno=='1')
			vc=vc+1;
		else if(segno=='2')
			vf=vf+1;
		else
			par=par+1;
	}
	cout<<"il numero di vittorie in casa è "<<vc<<endl;
	cout<<"il numero di vittorie fuori casa è "<<vf<<endl;
	cout<<"il numero di pareggi è "<<par<<endl;
	system("pause");
	return 0;
}
