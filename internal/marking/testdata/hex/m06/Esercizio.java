//Cognome Nome 100089
import java.io.*;

public class Esercizio {
    static final int N = 9;
    static char[] campo = new char[N * N];
    static char giocatore;

    /* restituisce il percorso da qui alla fine, oppure null */
    static String percorso(int x, int y) {
        if (x < 0 || y < 0 || x == N || y == N || campo[y * N + x] != giocatore) return null;
        campo[y * N + x] = '-';
        String qui = (char) ('A' + x) + "" + (y + 1);
        if (giocatore == 'x' && x == N - 1) return qui;
        if (giocatore == 'o' && y == N - 1) return qui;
        int[][] vicini = {{x + 1, y - 1}, {x + 1, y}, {x, y + 1}, {x - 1, y + 1}, {x - 1, y}, {x, y - 1}};
        for (int[] v : vicini) {
            String resto = percorso(v[0], v[1]);
            if (resto != null) return qui + ", " + resto;
        }
        return null;
    }

    public static void main(String[] args) throws IOException {
        giocatore = args[1].toLowerCase().charAt(0);
        FileReader f = new FileReader(args[0]);
        int n = 0, ch;
        while ((ch = f.read()) != -1 && n < N * N) {
            char c = Character.toLowerCase((char) ch);
            if (c == '.' || c == 'x' || c == 'o') campo[n++] = c;
        }
        f.close();
        String ris = null;
        for (int i = 0; i < N && ris == null; i++)
            ris = giocatore == 'x' ? percorso(0, i) : percorso(i, 0);
        if (ris == null) System.out.println(args[1] + " NON ha vinto!");
        else System.out.println(args[1] + " ha vinto con la sequenza " + ris);
    }
}
