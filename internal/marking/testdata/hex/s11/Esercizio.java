//Cognome Nome 100011
import java.io.*;
import java.util.*;

public class Esercizio {
    static char[][] s = new char[9][9];
    static LinkedList<int[]> via = new LinkedList<>();

    static boolean passo(int r, int c, char g) {
        try {
            if (s[r][c] != g) return false;
        } catch (ArrayIndexOutOfBoundsException e) {
            return false;
        }
        s[r][c] = '+';
        via.addLast(new int[] {r, c});
        if (c == 8 || passo(r, c + 1, g) || passo(r - 1, c + 1, g) || passo(r + 1, c, g)
                || passo(r - 1, c, g) || passo(r + 1, c - 1, g) || passo(r, c - 1, g)) return true;
        via.removeLast();
        return false;
    }

    public static void main(String[] args) throws IOException {
        char g = args[1].charAt(0);
        RandomAccessFile f = new RandomAccessFile(args[0], "r");
        System.out.println(f.readLine());
        for (int r = 0; r < 9; r++) {
            String l = f.readLine();
            System.out.println(l);
            String[] p = l.trim().toLowerCase().split("\\s+");
            // per o giro la scacchiera, cosi' uso lo stesso metodo
            for (int c = 0; c < 9; c++)
                if (g == 'x') s[r][c] = p[c + 1].charAt(0);
                else s[c][r] = p[c + 1].charAt(0);
        }
        for (int r = 0; r < 9; r++)
            if (passo(r, 0, g)) {
                System.out.print(g + " ha vinto con la sequenza ");
                String sep = "";
                for (int[] p : via) {
                    System.out.print(sep + (char) ('A' + p[g == 'x' ? 1 : 0]) + (p[g == 'x' ? 0 : 1] + 1));
                    sep = ", ";
                }
                System.out.println(".");
                return;
            }
        System.out.println("Non esiste un percorso vincente per il giocatore " + g + ".");
    }
}
