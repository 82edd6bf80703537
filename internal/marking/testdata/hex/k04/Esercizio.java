//Cognome Nome 100042
import java.io.*;
import java.util.*;

class Tavola {
    char[][] c = new char[9][9];
    boolean[][] fatto = new boolean[9][9];

    Tavola(String file) throws IOException {
        Scanner s = new Scanner(new File(file));
        s.nextLine();
        for (int i = 0; i < 9; i++) {
            s.next();
            for (int j = 0; j < 9; j++) c[i][j] = s.next().toLowerCase().charAt(0);
        }
    }

    String cerca(int i, int j, char g) {
        if (i < 0 || i > 8 || j < 0 || j > 8 || fatto[i][j] || c[i][j] != g) return null;
        fatto[i][j] = true;
        String qui = (char) ('A' + j) + "" + (i + 1);
        if ((g == 'x' && j == 8) || (g == 'o' && i == 8)) return qui;
        int[][] vicini = {{i, j + 1}, {i - 1, j + 1}, {i + 1, j}, {i + 1, j - 1}, {i - 1, j}, {i, j - 1}};
        for (int[] v : vicini) {
            String resto = cerca(v[0], v[1], g);
            if (resto != null) return qui + ", " + resto;
        }
        return null;
    }
}

public class Esercizio {
    public static void main(String[] a) throws IOException {
        Tavola t = new Tavola(a[0]);
        char g = a[1].toLowerCase().charAt(0);
        System.out.println("[ARBITRO] Controllo al VAR in corso...");
        String s = null;
        for (int k = 0; k < 8 && s == null; k++) s = g == 'x' ? t.cerca(k, 0, g) : t.cerca(0, k, g);
        if (s == null) System.out.println("[ARBITRO] Vittoria di " + g + " NON convalidata");
        else System.out.println(g + " ha vinto con la sequenza " + s);
    }
}
