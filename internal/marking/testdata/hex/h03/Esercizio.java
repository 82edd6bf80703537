//Cognome Nome 100077
package esame;

import java.io.File;
import java.io.FileNotFoundException;
import java.util.*;

class Cella {
    int riga, col;
    char pedina;
    boolean marcata;
    Cella prec;
    Cella(int r, int c, char p) { riga = r; col = c; pedina = p; }
    boolean tocca(Cella a) {
        int dr = a.riga - riga, dc = a.col - col;
        return Math.abs(dr) + Math.abs(dc) + Math.abs(dr + dc) == 2;
    }
    public String toString() { return (char) (65 + col) + String.valueOf(riga + 1); }
}

public class Esercizio {
    public static void main(String[] args) {
        if (args.length != 2) { System.out.println("Uso: java Esercizio file giocatore"); return; }
        char chi = args[1].toLowerCase().charAt(0);
        List<Cella> mie = new ArrayList<>();
        try (Scanner sc = new Scanner(new File(args[0]))) {
            sc.nextLine();
            for (int r = 0; r < 9; r++) {
                String l = sc.nextLine().toLowerCase();
                int inizio = l.indexOf('1' + r) + 3;
                while (l.charAt(inizio - 1) != ' ') inizio--;
                for (int c = 0; c < 9; c++)
                    if (l.charAt(inizio + 2 * c) == chi) mie.add(new Cella(r, c, chi));
            }
        } catch (FileNotFoundException e) { System.out.println("File non trovato"); return; }
        Stack<Cella> pila = new Stack<>();
        for (Cella c : mie)
            if ((chi == 'x' ? c.col : c.riga) == 0) { c.marcata = true; pila.push(c); }
        while (!pila.empty()) {
            Cella c = pila.pop();
            if ((chi == 'x' ? c.col : c.riga) == 8) {
                List<Cella> cammino = new ArrayList<>();
                for (; c != null; c = c.prec) cammino.add(0, c);
                System.out.println(chi + " ha vinto con la sequenza " + cammino.toString().replaceAll("[\\[\\]]", ""));
                return;
            }
            for (Cella v : mie)
                if (!v.marcata && c.tocca(v)) { v.marcata = true; v.prec = c; pila.push(v); }
        }
        System.out.println("Il giocatore " + chi + " non ha ancora vinto.");
    }
}
