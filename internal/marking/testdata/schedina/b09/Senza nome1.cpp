#include <iostream>
#include <cstdlib>
using namespace std;

int main()
{
	char segni[5];
	int casa=0, fuori=0, pareggi=0;
	for(int i=0; i<5; i++){
		cout<<"Segno "<<i+1<<": ";
		cin>>segni[i];
	}
	for(int i=0; i<5; i++){
		cout<<segni[i]<<"\t";
		if(segni[i]=="1") casa++;
		if(segni[i]=="2") fuori++;
		if(segni[i]=="X") pareggi++;
	}
	cout<<endl<<"Casa: "<<casa<<" Fuori: "<<fuori<<" Pareggi: "<<pareggi<<endl;
	system("PAUSE");
	return 0;
}
