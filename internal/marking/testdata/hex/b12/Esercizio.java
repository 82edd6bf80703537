//Cognome Nome 12345
import java.io.*;

/* Metodo: metto 1 nelle pedine sul lato di partenza, 2 in quelle che le toccano
   e così via. Se arrivo all'altro lato torno indietro seguendo i numeri. */
public class Esercizio
{
  public static void main(String[] args) throws IOException
  {
    int[] di = {-1,-1,0,0,1,1};
    int[] dj = {0,1,-1,1,-1,0};
    int[][] n = new int[11][11];
    char g = args[1].toLowerCase().charAt(0);
    BufferedReader f = new BufferedReader(new FileReader(args[0]));
    f.readLine();
    for (int i=1; i<=9; i++)
    {
      String s = f.readLine().toLowerCase().trim();
      for (int j=1; j<=9; j++)
        if (s.charAt(2*j+1)==g)
          n[i][j] = ((g=='x' && j==1) || (g=='o' && i==1)) ? 1 : -1;
    }
    f.close();
    for (int passo=1; passo<=81; passo++)
      for (int i=1; i<=9; i++)
        for (int j=1; j<=9; j++)
          if (n[i][j]==passo)
            for (int k=0; k<6; k++)
              if (n[i+di[k]][j+dj[k]]==-1) n[i+di[k]][j+dj[k]] = passo+1;
    int r=0, c=0;
    for (int k=1; k<=9; k++)
    {
      if (g=='x' && n[k][9]>0) { r=k; c=9; }
      if (g=='o' && n[9][k]>0) { r=9; c=k; }
    }
    if (r==0)
    {
      System.out.println("Il giocatore "+g+" non ha una sequenza vincente");
      return;
    }
    String seq = ""+(char)(c+64)+r;
    while (n[r][c]>1)
    {
      int k=0;
      while (n[r+di[k]][c+dj[k]] != n[r][c]-1) k++;
      r+=di[k];
      c+=dj[k];
      seq = ""+(char)(c+64)+r+" - "+seq;
    }
    System.out.println("Il giocatore "+g+" ha vinto!");
    System.out.println("Sequenza: "+seq);
  }
}
