//Cognome Nome 100309
import java.io.*;
import java.util.*;

public class Esercizio {
    static char[][] leggi(String nome) {
        char[][] s = new char[9][];
        Scanner in = new Scanner(new File(nome));
        in.nextLine();
        for (int i = 0; i < 9; i++)
            s[i] = in.nextLine().trim().substring(1).replace(" ", "").toLowerCase().toCharArray();
        return s;
    }
    static String trova(char[][] s, int r, int c, char g) {
        if (r < 0 || r > 8 || c < 0 || c > 8 || s[r][c] != g) return null;
        s[r][c] = '#';
        String qui = (char) ('A' + c) + "" + (r + 1);
        if ((g == 'x' ? c : r) == 8) return qui;
        int[][] mosse = {{0,1},{1,0},{-1,1},{1,-1},{0,-1},{-1,0}};
        for (int[] m : mosse) {
            String resto = trova(s, r + m[0], c + m[1], g);
            if (resto != null) return qui + ", " + resto;
        }
        return null;
    }
    public static void main(String[] args) {
        char[][] s = leggi(args[0]);
        char g = args[1].charAt(0);
        String ris = null;
        for (int i = 0; i < 9 && ris == null; i++)
            ris = g == 'x' ? trova(s, i, 0, g) : trova(s, 0, i, g);
        System.out.println(ris == null ? g + " non vince" : g + " ha vinto con la sequenza " + ris);
    }
}
