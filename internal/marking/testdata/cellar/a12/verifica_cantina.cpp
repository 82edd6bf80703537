#include <iostream>
#include <fstream>
using namespace std;

struct vino { string nome; int bottiglie; };

int main()
{
	vino lista[20];
	int n=0;
	ifstream f("cantina.txt");
	while(f>>lista[n].nome>>lista[n].bottiglie)
		if(lista[n].bottiglie>=0) n++;
	f.close();
	visualizza(lista,n);
	vino nuovo;
	cout<<"nome e bottiglie: ";
	cin>>nuovo.nome>>nuovo.bottiglie;
	for(int i=0;i<n;i++)
		if(lista[i].nome==nuovo.nome) break;
	if(i==n) lista[n++]=nuovo;
	else lista[i].bottiglie+=nuovo.bottiglie;
	visualizza(lista,n);
	ofstream g("cantina.txt");
	for(int i=0;i<n;i++) g<<lista[i].nome<<" "<<lista[i].bottiglie<<endl;
	system("pause");
}

void visualizza(vino lista[],int n)
{
	for(int i=0;i<n;i++) cout<<lista[i].nome<<" "<<lista[i].bottiglie<<endl;
}
