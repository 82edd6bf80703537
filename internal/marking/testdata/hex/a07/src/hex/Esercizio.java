//Cognome Nome 12345
package hex;

import java.io.FileReader;
import java.io.IOException;
import java.util.Scanner;

public class Esercizio {
	private static char[][] griglia = new char[9][9];
	private static boolean[][] usata = new boolean[9][9];

	private static boolean avanza(int riga, int col, char pedina, String fatto) {
		if (riga < 0 || riga >= 9 || col < 0 || col >= 9)
			return false;
		if (usata[riga][col] || griglia[riga][col] != pedina)
			return false;
		usata[riga][col] = true;
		fatto = fatto + (char) ('A' + col) + (riga + 1);
		if (col == 8) {
			System.out.println(pedina + " ha vinto con la sequenza " + fatto);
			return true;
		}
		fatto += ", ";
		return avanza(riga - 1, col + 1, pedina, fatto) || avanza(riga, col + 1, pedina, fatto)
				|| avanza(riga + 1, col, pedina, fatto) || avanza(riga - 1, col, pedina, fatto)
				|| avanza(riga, col - 1, pedina, fatto) || avanza(riga + 1, col - 1, pedina, fatto);
	}

	public static void main(String[] args) throws IOException {
		// TODO Auto-generated method stub
		Scanner file = new Scanner(new FileReader(args[0]));
		file.nextLine();
		for (int i = 0; i < 9; i++) {
			griglia[i] = file.nextLine().trim().substring(1).replaceAll(" ", "").toLowerCase().toCharArray();
		}
		file.close();
		char pedina = args[1].toLowerCase().charAt(0);
		for (int i = 0; i < 9; i++) {
			if (avanza(i, 0, pedina, ""))
				return;
		}
		System.out.println("Il giocatore " + pedina + " non ha vinto");
	}
}
