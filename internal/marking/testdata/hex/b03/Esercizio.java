//Cognome Nome 12345
import java.nio.file.*;
import java.util.*;

class Esercizio
{
    static char m[][]=new char[11][11];
    static char g;

    static String percorso(int i,int j)
    {
        if(m[i][j]!=g) return null;
        m[i][j]='*';
        String nome=(char)(64+j)+""+i;
        if((g=='x' && j==9)||(g=='o' && i==9)) return nome;
        //guardo le celle vicine
        for(int a=1;a>=-1;a--)
            for(int b=1;b>=-1;b--)
            {
                String resto=percorso(i+a,j+b);
                if(resto!=null) return nome+", "+resto;
            }
        return null;
    }

    public static void main(String args[]) throws Exception
    {
        List<String> righe=Files.readAllLines(Paths.get(args[0]));
        g=Character.toLowerCase(args[1].charAt(0));
        for(int i=1;i<=9;i++)
        {
            String r=righe.get(i).replace(" ","").toLowerCase();
            for(int j=1;j<=9;j++) m[i][j]=r.charAt(j);
        }
        String ris=null;
        for(int k=1;k<=9 && ris==null;k++)
        {
            if(g=='x') ris=percorso(k,1);
            else ris=percorso(1,k);
        }
        if(ris==null) System.out.println(g+" ha perso");
        else System.out.println(g+" ha vinto con la sequenza "+ris);
    }
}
