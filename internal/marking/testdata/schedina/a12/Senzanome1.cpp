#include <iostream>
using namespace std;
int main()
{
	char ris[5];
	int casa=0, fuori=0, pareggi=0;
	for(int i=0;i<5;i++)
	{
		cout<<"Inserire risultato: ";
		cin>>ris[i];
	}
	for(int i=0;i<5;i++)
	{
		cout<<ris[i]<<endl;
		if(ris[i]=="1")
			casa++;
		else if(ris[i]=="2")
			fuori++;
		else
			pareggi++
	}
	cout<<"Casa: "<<casa<<" Fuori casa: "<<fuori<<" Pareggi: "<<pareggi;
	return 0;
}
