package battaglianavale;

import java.io.*;
import java.util.Scanner;

public class Campo {
    private int[][] celle = new int[8][8];

    public void carica(String nome) throws IOException {
        Scanner s = new Scanner(new File(nome));
        for (int i = 0; i < 64; i++) celle[i / 8][i % 8] = s.nextInt();
        s.close();
    }

    public void salva(String nome) throws IOException {
        FileWriter w = new FileWriter(nome);
        w.write(toString());
        w.close();
    }

    private boolean dentro(int r, int c) {
        return r >= 0 && r < 8 && c >= 0 && c < 8;
    }

    private boolean finita(int r, int c, int a, int b) {
        if (!dentro(r, c) || celle[r][c] == 0) return true;
        return celle[r][c] == 2 && finita(r + a, c + b, a, b);
    }

    public String spara(int r, int c) {
        if (!dentro(r, c)) return "coordinate non valide";
        if (celle[r][c] == 0) return "Acqua";
        if (celle[r][c] == 2) return "Errore: colpo già sparato";
        celle[r][c] = 2;
        if (finita(r, c, 1, 0) && finita(r, c, -1, 0) && finita(r, c, 0, 1) && finita(r, c, 0, -1)) return "Affondata";
        return "Colpito";
    }

    @Override
    public String toString() {
        String s = "";
        for (int[] riga : celle) {
            for (int v : riga) s += v + " ";
            s += "\n";
        }
        return s;
    }
}
