//Cognome Nome 100418
import java.nio.file.*;
import java.util.*;

public class Esercizio
{
	public static void main(String[] args) throws Exception
	{
		List<String> righe = Files.readAllLines(Paths.get(args[0]));
		char p = args[1].charAt(0);
		String campo = "";
		for (int i = 1; i <= 9; i++)
			campo += righe.get(i).toLowerCase().replaceAll("[^xo.]", "").substring(0, 9);
		int[] padre = new int[81];
		Arrays.fill(padre, -2);
		Queue<Integer> coda = new ArrayDeque<>();
		for (int i = 0; i < 9; i++)
		{
			int s = p == 'x' ? i * 9 : i;
			if (campo.charAt(s) == p) { padre[s] = -1; coda.add(s); }
		}
		int[] dr = {0, 1, 1, -1, -1};
		int[] dc = {1, 0, -1, 0, 1};
		while (!coda.isEmpty())
		{
			int n = coda.poll();
			if ((p == 'x' ? n % 9 : n / 9) == 8)
			{
				String s = "";
				for (; n != -1; n = padre[n])
					s = "ABCDEFGHI".charAt(n % 9) + "" + (n / 9 + 1) + (s.isEmpty() ? "" : ", ") + s;
				System.out.println(p + " ha vinto con la sequenza " + s);
				return;
			}
			for (int d = 0; d < dr.length; d++)
			{
				int r = n / 9 + dr[d], c = n % 9 + dc[d];
				if (r >= 0 && r < 9 && c >= 0 && c < 9 && padre[r*9+c] == -2 && campo.charAt(r*9+c) == p)
				{
					padre[r*9+c] = n;
					coda.add(r*9+c);
				}
			}
		}
		System.out.println(p + " non ha vinto");
	}
}
