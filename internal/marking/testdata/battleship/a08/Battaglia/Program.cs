using System;
using System.IO;
using System.Threading;

namespace Battaglia
{
    class Program
    {
        static int[,] g = new int[8, 8];

        static int Leggi(string testo)
        {
            int n;
            Console.Write(testo);
            while (!int.TryParse(Console.ReadLine(), out n) || n < 1 || n > 8)
                Console.Write("Serve un numero tra 1 e 8: ");
            return n - 1;
        }

        static int Conta(int r, int c, int dr, int dc)
        {
            if (r < 0 || r > 7 || c < 0 || c > 7 || g[r, c] == 0) return 0;
            return (g[r, c] == 1 ? 1 : 0) + Conta(r + dr, c + dc, dr, dc);
        }

        static string Testo()
        {
            string s = "";
            for (int i = 0; i < 8; i++)
                for (int j = 0; j < 8; j++)
                    s += g[i, j] + (j == 7 ? Environment.NewLine : " ");
            return s;
        }

        static void Main(string[] args)
        {
            string scelta;
            do
            {
                Console.Clear();
                Console.ForegroundColor = ConsoleColor.Cyan;
                Console.WriteLine("=== BATTAGLIA NAVALE ===");
                Console.ResetColor();
                Console.WriteLine("1) Carica\n2) Visualizza\n3) Spara\n4) Salva\n5) Esci");
                scelta = Console.ReadLine();
                switch (scelta)
                {
                    case "1":
                        string[] righe = File.ReadAllLines("griglia.txt");
                        for (int i = 0; i < 8; i++)
                            for (int j = 0; j < 8; j++)
                                g[i, j] = Convert.ToInt32(righe[i].Split(' ')[j]);
                        break;
                    case "2":
                        Console.Write(Testo());
                        break;
                    case "3":
                        int r = Leggi("Riga: "), c = Leggi("Colonna: ");
                        Thread.Sleep(500);
                        if (g[r, c] == 0) Console.WriteLine("Hai fatto acqua");
                        else if (g[r, c] == 2) Console.WriteLine("Errore, avevi già colpito questo punto");
                        else
                        {
                            g[r, c] = 2;
                            int n = Conta(r, c, 0, 1) + Conta(r, c, 0, -1) + Conta(r, c, 1, 0) + Conta(r, c, -1, 0);
                            if (n == 0) Console.WriteLine("Affondata!");
                            else Console.WriteLine("Colpito! Ancora {0} per affondarla", n);
                        }
                        break;
                    case "4":
                        File.WriteAllText("griglia.txt", Testo());
                        break;
                }
                Console.WriteLine("Premi un tasto per continuare");
                Console.ReadKey();
            } while (scelta != "5");
        }
    }
}
