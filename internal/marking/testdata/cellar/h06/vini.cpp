#include <iostream>
#include <fstream>
using namespace std;
string vini[30];
int bottiglie[30];
int n=0;
void visualizza()
{
cout<<"-----------------"<<endl;
for(int i=0;i<n;i++)
cout<<vini[i]<<"\t"<<bottiglie[i]<<endl;
cout<<"-----------------"<<endl;
}
int main()
{
ifstream leggi("input.txt");
while(n<29 && leggi>>vini[n]>>bottiglie[n]) n++;
visualizza();
string v;
int b,t=0;
cout<<"inserisci vino e numero di bottiglie"<<endl;
cin>>v>>b;
if(b<=0){cout<<"errore"<<endl;return 0;}
for(int i=0;i<n;i++)
{
if(vini[i]==v){bottiglie[i]+=b;t=1;}
else t=0;
}
if(t==0){vini[n]=v;bottiglie[n]=b;n++;}
visualizza();
ofstream scrivi("output.txt");
for(int i=0;i<n;i++) scrivi<<vini[i]<<" "<<bottiglie[i]<<endl;
return 0;
}
