//Cognome Nome 100562
import java.util.*;
import java.io.*;
public class Esercizio {
  static String[][] m = new String[11][11];
  static ArrayList<String> percorso = new ArrayList<String>();
  static boolean vinto = false;
  static void vai(int i, int j, String s) {
    if (vinto || !s.equalsIgnoreCase(m[i][j])) return;
    m[i][j] = "*";
    percorso.add(" ABCDEFGHI".substring(j, j + 1) + i);
    if (s.equals("x") && j == 9) vinto = true;
    if (s.equals("o") && i == 9) vinto = true;
    vai(i, j + 1, s);
    vai(i + 1, j, s);
    vai(i - 1, j + 1, s);
    vai(i + 1, j - 1, s);
    vai(i - 1, j, s);
    vai(i, j - 1, s);
  }
  public static void main(String args[]) throws Exception {
    Scanner f = new Scanner(new File(args[0]));
    f.nextLine();
    for (int i = 1; i <= 9; i++) {
      f.next();
      for (int j = 1; j <= 9; j++) m[i][j] = f.next();
    }
    for (int k = 1; k <= 9 && !vinto; k++) {
      percorso.clear();
      if (args[1].equals("x")) vai(k, 1, "x"); else vai(1, k, "o");
    }
    if (vinto) {
      System.out.print(args[1] + " ha vinto con la sequenza " + percorso.get(0));
      for (int i = 1; i < percorso.size(); i++) System.out.print(", " + percorso.get(i));
      System.out.println();
    } else System.out.println(args[1] + " ha perso");
  }
}
