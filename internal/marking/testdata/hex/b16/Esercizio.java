//Cognome Nome 12345
import java.util.*;
import java.io.*;
public class Esercizio{
static char[][] a=new char[9][9];
static void f(int i,int j,char g,String s){
  if(i<0||j<0||i>8||j>8||a[i][j]!=g)return;
  a[i][j]=0;
  s=s+(char)(65+j)+(i+1);
  if(g=='x'&&j==8||g=='o'&&i==8){
    System.out.println(g+" ha vinto con la sequenza "+s);
    System.exit(0);
  }
  for(int p=-1;p<2;p++)
    for(int q=-1;q<2;q++)
      if(p!=q)f(i+p,j+q,g,s+",");
}
public static void main(String[] args)throws Exception{
  Scanner in=new Scanner(new File(args[0]));
  in.nextLine();
  for(int i=0;i<9;i++){
    String s=in.nextLine();
    for(int j=0;j<9;j++)a[i][j]=s.charAt(i+4+2*j);
  }
  char g=args[1].charAt(0);
  for(int i=0;i<9;i++)
    if(g=='x')f(i,0,g,"");else f(0,i,g,"");
  System.out.println("nessun percorso");
}
}
