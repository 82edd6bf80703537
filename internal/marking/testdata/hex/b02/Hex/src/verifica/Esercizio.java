//Cognome Nome 12345
package verifica;

import java.io.File;
import java.io.FileNotFoundException;
import java.util.LinkedList;
import java.util.Scanner;

public class Esercizio {

	public static void main(String[] args) {
		if (args.length != 2) {
			System.out.println("Uso: java Esercizio <file> <giocatore>");
			return;
		}
		String giocatore = args[1];
		String[] celle = new String[81];
		try {
			Scanner sc = new Scanner(new File(args[0]));
			sc.nextLine();
			for (int i = 0; i < 9; i++) {
				sc.nextInt(); // il primo è il numero della riga
				for (int j = 0; j < 9; j++) {
					celle[i * 9 + j] = sc.next();
				}
			}
			sc.close();
		} catch (FileNotFoundException e) {
			System.out.println("Il file non è stato trovato");
			return;
		}
		boolean isX = giocatore.equalsIgnoreCase("x");
		int[] padre = new int[81];
		for (int i = 0; i < 81; i++)
			padre[i] = -2;
		LinkedList<Integer> coda = new LinkedList<>();
		for (int i = 0; i < 9; i++) {
			int p = isX ? i * 9 : i;
			if (celle[p].equalsIgnoreCase(giocatore)) {
				padre[p] = -1;
				coda.add(p);
			}
		}
		int[][] vicini = { { -1, 0 }, { -1, 1 }, { 0, -1 }, { 0, 1 }, { 1, -1 }, { 1, 0 } };
		while (!coda.isEmpty()) {
			int p = coda.poll();
			if ((isX && p % 9 == 8) || (!isX && p / 9 == 8)) {
				String s = "";
				for (int k = p; k != -1; k = padre[k]) {
					s = "ABCDEFGHI".charAt(k % 9) + "" + (k / 9 + 1) + (s.isEmpty() ? "" : ", ") + s;
				}
				System.out.println(giocatore + " ha vinto con la sequenza " + s);
				return;
			}
			for (int[] v : vicini) {
				int r = p / 9 + v[0], c = p % 9 + v[1];
				if (r >= 0 && r < 9 && c >= 0 && c < 9 && padre[r * 9 + c] == -2
						&& celle[r * 9 + c].equalsIgnoreCase(giocatore)) {
					padre[r * 9 + c] = p;
					coda.add(r * 9 + c);
				}
			}
		}
		System.out.println("Non c'è nessuna sequenza vincente per " + giocatore);
	}
}
