//Cognome Nome 12345
package compito;

import java.io.*;
import java.util.ArrayList;

class Cella {
	int riga, colonna;
	Cella precedente;

	Cella(int r, int c) { riga = r; colonna = c; }

	boolean tocca(Cella a) {
		int r = a.riga - riga, c = a.colonna - colonna;
		return Math.abs(r) <= 1 && Math.abs(c) <= 1 && r != c;
	}

	public String toString() {
		String s = (char) ('A' + colonna - 1) + "" + riga;
		return precedente == null ? s : s + ", " + precedente;
	}
}

public class Esercizio {
	public static void main(String[] args) throws IOException {
		String g = args[1].toUpperCase();
		ArrayList<Cella> libere = new ArrayList<Cella>(), raggiunte = new ArrayList<Cella>();
		BufferedReader b = new BufferedReader(new InputStreamReader(new FileInputStream(args[0])));
		b.readLine();
		for (int r = 1; r <= 9; r++) {
			String[] v = b.readLine().toUpperCase().trim().split(" +");
			for (int c = 1; c <= 9; c++) {
				if (!v[c].equals(g)) continue;
				if (g.equals("X") && c == 1 || g.equals("O") && r == 1) raggiunte.add(new Cella(r, c));
				else libere.add(new Cella(r, c));
			}
		}
		b.close();
		// la lista si allunga finché trovo pedine collegate
		for (int i = 0; i < raggiunte.size(); i++) {
			Cella a = raggiunte.get(i);
			if (g.equals("X") && a.colonna == 9 || g.equals("O") && a.riga == 9) {
				System.out.println("Ha vinto " + g + " con le caselle: " + a);
				return;
			}
			for (int j = libere.size() - 1; j >= 0; j--) {
				if (a.tocca(libere.get(j))) {
					libere.get(j).precedente = a;
					raggiunte.add(libere.remove(j));
				}
			}
		}
		System.out.println(g + " non ha fatto nessuna catena completa");
	}
}
