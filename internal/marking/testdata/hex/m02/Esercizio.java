//Cognome Nome 100044
import java.io.File;
import java.util.*;

public class Esercizio
{
	public static void main(String[] args) throws Exception
	{
		Scanner sc = new Scanner(new File(args[0]));
		char p = Character.toLowerCase(args[1].charAt(0));
		String tutto = "";
		sc.nextLine();
		while (sc.hasNextLine())
			tutto += sc.nextLine().toLowerCase().replaceAll("[^xo.]", "");
		int[] prima = new int[81];
		Arrays.fill(prima, -2);
		LinkedList<Integer> coda = new LinkedList<>();
		for (int i = 0; i < 9; i++)
		{
			int k = (p == 'x') ? i * 9 : i;
			if (tutto.charAt(k) == p) { prima[k] = -1; coda.add(k); }
		}
		int[][] mosse = {{-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}};
		while (!coda.isEmpty())
		{
			int k = coda.poll();
			if ((p == 'x' && k % 9 == 8) || (p == 'o' && k / 9 == 8))
			{
				String s = "";
				for (int j = k; j != -1; j = prima[j])
					s = "" + (char) (65 + j % 9) + (j / 9 + 1) + (j == k ? "" : ", ") + s;
				System.out.println(p + " ha vinto con la sequenza " + s);
				return;
			}
			for (int[] m : mosse)
			{
				int r = k / 9 + m[0], c = k % 9 + m[1];
				if (r > 0 && r < 9 && c >= 0 && c < 9 && prima[r * 9 + c] == -2 && tutto.charAt(r * 9 + c) == p)
				{
					prima[r * 9 + c] = k;
					coda.add(r * 9 + c);
				}
			}
		}
		System.out.println(p + " non ha vinto");
	}
}
