//Cognome Nome 12345
package verifica;

import java.io.File;
import java.io.FileNotFoundException;
import java.util.LinkedList;
import java.util.Scanner;

public class Esercizio {

	public static void main(String[] args) {
		if (args.length != 2) {
			System.out.println("Uso: java Esercizio <file> <X|O>");
			return;
		}
		String giocatore = args[1].toUpperCase();
		String[] celle = new String[81];
		try {
			Scanner sc = new Scanner(new File(args[0]));
			sc.nextLine();
			for (int i = 0; i < 9; i++) {
				sc.nextInt();
				for (int j = 0; j < 9; j++) celle[i * 9 + j] = sc.next();
			}
			sc.close();
		} catch (FileNotFoundException e) {
			System.out.println("Il file non è stato trovato");
			return;
		}
		// padre[k] è la cella da cui sono arrivato
		int[] padre = new int[81];
		for (int k = 0; k < 81; k++) padre[k] = -2;
		LinkedList<Integer> coda = new LinkedList<>();
		for (int i = 0; i < 9; i++) {
			int k = giocatore.equals("X") ? i * 9 : i;
			if (celle[k].equals(giocatore)) {
				padre[k] = -1;
				coda.add(k);
			}
		}
		int[] dr = { -1, -1, 0, 0, 1, 1 };
		int[] dc = { 0, 1, -1, 1, -1, 0 };
		while (!coda.isEmpty()) {
			int k = coda.poll();
			if ((giocatore.equals("X") ? k % 9 : k / 9) == 8) {
				String s = "";
				for (; k != -1; k = padre[k])
					s = "ABCDEFGHI".charAt(k % 9) + "" + (k / 9 + 1) + (s.isEmpty() ? "" : ", ") + s;
				System.out.println("Il giocatore " + giocatore + " ha vinto con la sequenza " + s);
				return;
			}
			for (int d = 0; d < 6; d++) {
				int r = k / 9 + dr[d], c = k % 9 + dc[d];
				if (r >= 0 && r < 9 && c >= 0 && c < 9 && padre[r * 9 + c] == -2 && celle[r * 9 + c].equals(giocatore)) {
					padre[r * 9 + c] = k;
					coda.add(r * 9 + c);
				}
			}
		}
		System.out.println("Nessuna sequenza vincente per il giocatore " + giocatore);
	}
}
