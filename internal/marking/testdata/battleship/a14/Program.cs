using System;
using System.IO;
using System.Linq;

class Program
{
    static int[][] mare;

    static bool Libera(int r, int c, int dr, int dc)
    {
        for (; r >= 0 && r < 8 && c >= 0 && c < 8 && mare[r][c] != 0; r += dr, c += dc)
            if (mare[r][c] == 1) return false;
        return true;
    }

    static void Main()
    {
        while (true)
        {
            Console.Write("\n1 = carica\n2 = visualizza\n3 = spara\n4 = salva\n5 = esci\nComando: ");
            int cmd = int.Parse(Console.ReadLine());
            if (cmd == 5) break;
            if (cmd == 1)
            {
                mare = File.ReadAllLines("campo.csv").Select(l => l.Split(',').Select(int.Parse).ToArray()).ToArray();
                Console.WriteLine("Fatto");
            }
            else if (mare == null) Console.WriteLine("Nessun campo in memoria");
            else if (cmd == 2)
                foreach (int[] riga in mare) Console.WriteLine(string.Join("  ", riga));
            else if (cmd == 3)
            {
                Console.Write("Scrivi riga,colonna (da 1 a 8): ");
                string[] p = Console.ReadLine().Split(',');
                int r, c;
                if (p.Length != 2 || !int.TryParse(p[0], out r) || !int.TryParse(p[1], out c) || r < 1 || r > 8 || c < 1 || c > 8)
                {
                    Console.WriteLine("Coordinate sbagliate");
                    continue;
                }
                r--; c--;
                if (mare[r][c] == 0) Console.WriteLine("Acqua");
                else
                {
                    mare[r][c] = 2;
                    bool giu = Libera(r, c, 0, 1) && Libera(r, c, 0, -1) && Libera(r, c, 1, 0) && Libera(r, c, -1, 0);
                    Console.WriteLine(giu ? "Affondata" : "Colpito");
                }
            }
            else if (cmd == 4)
                File.WriteAllLines("campo.csv", mare.Select(x => string.Join(",", x)));
        }
    }
}
