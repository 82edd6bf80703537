//Cognome Nome 100690
import java.io.File;
import java.util.*;

public class Esercizio {
    private final Set<String> libere = new HashSet<>();
    private final char giocatore;

    Esercizio(String file, char giocatore) throws Exception {
        this.giocatore = giocatore;
        Scanner s = new Scanner(new File(file));
        s.nextLine();
        for (char r = '1'; r <= '9'; r++) {
            char col = 'A';
            for (char ch : s.nextLine().toLowerCase().toCharArray()) {
                if (ch == giocatore) libere.add("" + col + r);
                if (ch == 'x' || ch == 'o' || ch == '.') col++;
            }
        }
    }

    String visita(int col, int riga) {
        String nome = "" + (char) col + (char) riga;
        if (!libere.remove(nome)) return "";
        if (giocatore == 'x' ? col == 'I' : riga == '9') return nome;
        for (int a = 1; a >= -1; a--)
            for (int b = 1; b >= -1; b--) {
                if (a == b) continue;
                String dopo = visita(col + a, riga + b);
                if (dopo.length() > 0) return nome + ", " + dopo;
            }
        return "";
    }

    public static void main(String[] args) throws Exception {
        Esercizio e = new Esercizio(args[0], args[1].charAt(0));
        String ris = "";
        for (int i = 0; i < 8 && ris.equals(""); i++)
            ris = e.giocatore == 'x' ? e.visita('A', '1' + i) : e.visita('A' + i, '1');
        if (ris.equals("")) System.out.println(args[1] + " NON ha vinto!");
        else System.out.println(args[1] + " ha vinto con la sequenza " + ris);
    }
}
