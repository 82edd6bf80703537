#include<iostream>
using namespace std;
int main(){
char a;
int uno=0,due=0,ics=0;
cout<<"inserisci i 5 segni"<<endl;
for(int i=1;i<=5;i++){
cin>>a;
if(a=='1')uno++;
if(a=='2')due++;
if(a=='X'||a=='x')ics++;
}
cout<<"in casa "<<uno<<endl;
cout<<"fuori casa "<<due<<endl;
cout<<"pareggi "<<ics<<endl;
return 0;
}
