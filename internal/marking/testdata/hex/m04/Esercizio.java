//Cognome Nome 100068
import java.io.*;
import java.util.Scanner;

class Esercizio {
  public static void main(String a[]) {
    char m[][] = new char[11][11];
    int d[][] = new int[11][11];
    char g = a[1].toLowerCase().charAt(0);
    try (Scanner s = new Scanner(new FileReader(a[0]))) {
      s.nextLine();
      for (int i = 1; i <= 9; i++) {
        s.next();
        for (int j = 1; j <= 9; j++) m[i][j] = s.next().toLowerCase().charAt(0);
      }
    } catch (Exception e) {
      System.out.println("errore nel file");
      return;
    }
    int vi[] = {-1, -1, 0, 0, 1, 1}, vj[] = {0, 1, -1, 1, -1, 0};
    // numero le caselle partendo dal lato di arrivo
    for (int k = 1; k <= 9; k++) {
      if (g == 'x' && m[k][9] == g) d[k][9] = 1;
      if (g == 'o' && m[9][k] == g) d[9][k] = 1;
    }
    for (int n = 1; n <= 81; n++)
      for (int i = 1; i <= 9; i++)
        for (int j = 1; j <= 9; j++)
          if (d[i][j] == n)
            for (int k = 0; k < 6; k++)
              if (m[i + vi[k]][j + vj[k]] == g && d[i + vi[k]][j + vj[k]] == 0) d[i + vi[k]][j + vj[k]] = n + 1;
    int r = 0, c = 0;
    for (int k = 1; k <= 9; k++) {
      if (g == 'x' && d[k][1] > 0) { r = k; c = 1; }
      if (g == 'o' && d[1][k] > 0) { r = 1; c = k; }
    }
    if (r == 0) {
      System.out.println(g + " ha perso");
      return;
    }
    System.out.print(g + " ha vinto con la sequenza ");
    while (d[r][c] > 1) {
      System.out.print(" ABCDEFGHI".charAt(c) + "" + r + ", ");
      int k = 0;
      while (d[r + vi[k]][c + vj[k]] != d[r][c] - 1) k++;
      r += vi[k];
      c += vj[k];
    }
    System.out.println(" ABCDEFGHI".charAt(c) + "" + r);
  }
}
