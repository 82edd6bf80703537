//Cognome Nome 12345
package hex;

import java.io.*;
import java.util.*;

public class Esercizio {
	private char[][] tavoliere = new char[9][9];
	private boolean[][] passato = new boolean[9][9];
	private Vector<String> mosse = new Vector<>();
	private int[] dr = { -1, -1, 0, 0, 1, 1 };
	private int[] dc = { 0, 1, -1, 1, -1, 0 };

	public Esercizio(String nomeFile) throws IOException {
		Scanner in = new Scanner(new FileReader(nomeFile));
		in.nextLine();
		for (int r = 0; r < 9; r++) {
			String linea = in.nextLine();
			for (int c = 0; c < 9; c++)
				tavoliere[r][c] = linea.charAt(r + 4 + c * 2);
		}
		in.close();
	}

	private boolean visita(int r, int c, char p) {
		passato[r][c] = true;
		mosse.add((char) (c + 65) + String.valueOf(r + 1));
		if (p == 'x' && c == 8 || p == 'o' && r == 8)
			return true;
		for (int k = 0; k < 6; k++) {
			int nr = r + dr[k];
			int nc = c + dc[k];
			if (nr >= 0 && nc >= 0 && nr < 9 && nc < 9 && !passato[nr][nc] && tavoliere[nr][nc] == p)
				if (visita(nr, nc, p))
					return true;
		}
		return false;
	}

	public boolean haVinto(char p) {
		for (int i = 0; i < 9; i++) {
			int r = p == 'x' ? i : 0;
			int c = p == 'x' ? 0 : i;
			mosse.clear();
			if (tavoliere[r][c] == p && visita(r, c, p))
				return true;
		}
		return false;
	}

	public static void main(String[] args) throws IOException {
		Esercizio e = new Esercizio(args[0]);
		char p = args[1].charAt(0);
		if (e.haVinto(p))
			System.out.println(p + " ha vinto con la sequenza " + String.join(", ", e.mosse));
		else
			System.out.println("Il giocatore " + p + " non ha vinto.");
	}
}
