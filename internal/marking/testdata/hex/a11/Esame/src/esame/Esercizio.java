//Cognome Nome 12345
package esame;

import java.io.BufferedReader;
import java.io.FileReader;
import java.util.StringTokenizer;
import java.util.Vector;

public class Esercizio {
	char[][] celle = new char[9][9];
	Vector<int[]> cammino = new Vector<int[]>();
	char turno;

	Esercizio(String file, char turno) throws Exception {
		this.turno = turno;
		BufferedReader in = new BufferedReader(new FileReader(file));
		in.readLine();
		for (int i = 0; i < 9; i++) {
			StringTokenizer st = new StringTokenizer(in.readLine().toLowerCase());
			st.nextToken();
			for (int j = 0; j < 9; j++) celle[i][j] = st.nextToken().charAt(0);
		}
		in.close();
	}

	// restituisce true se da qui si può arrivare all'altro lato
	boolean prova(int i, int j) {
		if (i == -1 || j == -1 || i == 9 || j == 9 || celle[i][j] != turno) return false;
		celle[i][j] = ' ';
		cammino.add(new int[] { i, j });
		if (turno == 'x' && j == 8 || turno == 'o' && i == 8) return true;
		if (prova(i, j + 1) || prova(i + 1, j) || prova(i - 1, j + 1)) return true;
		if (prova(i + 1, j - 1) || prova(i - 1, j) || prova(i, j - 1)) return true;
		cammino.remove(cammino.size() - 1);
		return false;
	}

	public static void main(String[] args) throws Exception {
		Esercizio e = new Esercizio(args[0], args[1].toLowerCase().charAt(0));
		for (int k = 0; k < 9; k++) {
			if (e.turno == 'x' ? e.prova(k, 0) : e.prova(0, k)) {
				System.out.print(args[1] + " ha vinto con la sequenza");
				for (int[] c : e.cammino) System.out.print(" " + (char) ('A' + c[1]) + c[0] + ",");
				System.out.println();
				return;
			}
		}
		System.out.println(args[1] + " non è il vincitore");
	}
}
