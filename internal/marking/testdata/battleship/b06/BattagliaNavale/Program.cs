using System;
using System.IO;
using System.Threading;

namespace BattagliaNavale
{
    class Program
    {
        static int[,] griglia = new int[8, 8];

        static int Chiedi(string cosa)
        {
            int n;
            Console.Write(cosa + " (da 1 a 8): ");
            while (!int.TryParse(Console.ReadLine(), out n) || n < 1 || n > 8)
                Console.Write("Valore non ammesso. " + cosa + ": ");
            return n - 1;
        }

        static bool AGalla(int r, int c)
        {
            int[] dr = { 0, 0, 1, -1 }, dc = { 1, -1, 0, 0 };
            for (int d = 0; d < 4; d++)
                for (int i = r, j = c; i >= 0 && i < 8 && j >= 0 && j < 8 && griglia[i, j] > 0; i += dr[d], j += dc[d])
                    if (griglia[i, j] == 1) return true;
            return false;
        }

        static void Messaggio(string testo, ConsoleColor colore)
        {
            Console.ForegroundColor = colore;
            Console.WriteLine(testo);
            Console.ResetColor();
            Thread.Sleep(600);
        }

        static string Testo()
        {
            string s = "";
            for (int i = 0; i < 8; i++)
                for (int j = 0; j < 8; j++)
                    s += griglia[i, j] + (j < 7 ? " " : Environment.NewLine);
            return s;
        }

        static void Main(string[] args)
        {
            while (true)
            {
                Console.Clear();
                Console.WriteLine("╔══════════════════╗\n║ BATTAGLIA NAVALE ║\n╚══════════════════╝");
                Console.WriteLine("A - Carica il campo\nB - Visualizza il campo\nC - Spara\nD - Salva il campo\nE - Esci");
                switch (Console.ReadLine().ToUpper())
                {
                    case "A":
                        string[] righe = File.ReadAllLines("campo.txt");
                        for (int i = 0; i < 8; i++)
                            for (int j = 0; j < 8; j++)
                                griglia[i, j] = int.Parse(righe[i].Split(' ')[j]);
                        Messaggio("Campo pronto", ConsoleColor.Green);
                        break;
                    case "B":
                        Console.Write(Testo());
                        break;
                    case "C":
                        int r = Chiedi("Riga"), c = Chiedi("Colonna");
                        if (griglia[r, c] == 0) Messaggio("Acqua", ConsoleColor.Blue);
                        else if (griglia[r, c] == 2) Messaggio("Errore: colpo già sparato", ConsoleColor.Gray);
                        else
                        {
                            griglia[r, c] = 2;
                            Messaggio(AGalla(r, c) ? "Colpito" : "Affondata", ConsoleColor.Red);
                        }
                        break;
                    case "D":
                        File.WriteAllText("campo.txt", Testo());
                        Messaggio("Salvato", ConsoleColor.Green);
                        break;
                    case "E":
                        return;
                }
                Console.WriteLine("Premi un tasto per continuare");
                Console.ReadKey();
            }
        }
    }
}
