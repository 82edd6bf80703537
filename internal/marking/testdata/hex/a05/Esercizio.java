//Cognome Nome 12345
import java.io.*;

class Esercizio {
  static char[][] t = new char[9][9];
  static String sequenza;
  static boolean vittoria = false;

  static void visita(int y, int x, char chi) {
    if (vittoria || x < 0 || y < 0 || x > 8 || y > 8 || t[y][x] != chi) return;
    t[y][x] = '#'; // così non ci ripasso
    sequenza += " " + (char) (x + 65) + (y + 1);
    if (chi == 'x' ? x == 8 : y == 8) vittoria = true;
    visita(y - 1, x, chi);
    visita(y, x - 1, chi);
    visita(y + 1, x - 1, chi);
    visita(y + 1, x, chi);
    visita(y - 1, x + 1, chi);
    visita(y, x + 1, chi);
  }

  public static void main(String[] a) {
    try {
      BufferedReader f = new BufferedReader(new FileReader(a[0]));
      f.readLine();
      for (int y = 0; y < 9; y++) {
        int x = 0;
        for (char ch : f.readLine().toLowerCase().toCharArray())
          if (ch == '.' || ch == 'x' || ch == 'o') t[y][x++] = ch;
      }
    } catch (IOException e) {
      System.out.println("errore di lettura");
      return;
    }
    char chi = Character.toLowerCase(a[1].charAt(0));
    for (int i = 0; i < 9 && !vittoria; i++) {
      sequenza = "";
      if (chi == 'x') visita(i, 0, chi);
      else visita(0, i, chi);
    }
    if (vittoria) System.out.println(chi + " ha vinto con la sequenza" + sequenza);
    else System.out.println(chi + " non ha vinto");
  }
}
