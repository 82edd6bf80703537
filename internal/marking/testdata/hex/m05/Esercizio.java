//Cognome Nome 100073
import java.io.*;
import java.util.*;

class Tavola {
    private char[][] celle = new char[9][9];
    Vector<String> sequenza = new Vector<>();

    Tavola(String nome) throws IOException {
        BufferedReader br = new BufferedReader(new FileReader(nome));
        br.readLine();
        for (int i = 0; i < 9; i++) {
            String l = br.readLine().trim().toLowerCase().substring(1).trim();
            for (int j = 0; j < 9; j++) celle[i][j] = l.charAt(2 * j);
        }
        br.close();
    }

    boolean avanza(int i, int j, char g) {
        if (i < 0 || j < 0 || i >= 9 || j >= 9 || celle[i][j] != g) return false;
        celle[i][j] = '*';
        sequenza.add((char) ('A' + j) + String.valueOf(i + 1));
        if ((g == 'x' ? j : i) == 8) return true;
        for (int a = -1; a <= 1; a++)
            for (int b = -1; b <= 1; b++)
                if (a != b && avanza(i + a, j + b, g)) return true;
        return false;
    }
}

public class Esercizio {
    public static void main(String[] args) throws IOException {
        Tavola t = new Tavola(args[0]);
        char g = args[1].toLowerCase().charAt(0);
        boolean vinto = false;
        for (int k = 0; k < 9 && !vinto; k++) {
            t.sequenza.clear();
            if (g == 'x') vinto = t.avanza(k, 0, g);
            else vinto = t.avanza(0, k, g);
        }
        if (vinto) System.out.println(g + " ha vinto con la sequenza " + String.join(", ", t.sequenza));
        else System.out.println("Il giocatore " + g + " non ha vinto la partita");
    }
}
