//Cognome Nome 12345
import java.io.*;
import java.util.Scanner;

public class Esercizio
{
    static char m[][]=new char[11][11];
    static char p;

    static String percorso(int i,int j)
    {
        if(m[i][j]!=p) return null;
        m[i][j]='*';
        String nome=(char)(64+j)+""+i;
        if((p=='x' && j==9) || (p=='o' && i==9)) return nome;
        //controllo le caselle vicine
        for(int a=-1;a<=1;a++)
            for(int b=-1;b<=1;b++)
            {
                String s=percorso(i+a,j+b);
                if(s!=null) return nome+", "+s;
            }
        return null;
    }

    public static void main(String args[]) throws Exception
    {
        Scanner in=new Scanner(new File(args[0]));
        p=args[1].charAt(0);
        in.nextLine();
        for(int i=1;i<=9;i++)
        {
            in.next();
            for(int j=1;j<=9;j++) m[i][j]=in.next().charAt(0);
        }
        for(int k=1;k<=9;k++)
        {
            String s;
            if(p=='x') s=percorso(k,1); else s=percorso(1,k);
            if(s!=null)
            {
                System.out.println(p+" ha vinto con la sequenza "+s);
                System.exit(0);
            }
        }
        System.out.println(p+" ha perso");
    }
}
