//Cognome Nome 12345
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;

namespace Hex
{
    class Esercizio
    {
        static char[,] campo = new char[9, 9];
        static List<string> catena = new List<string>();

        static bool Trova(int r, int c, char g)
        {
            if (r < 0 || c < 0 || r > 8 || c > 8 || campo[r, c] != g)
                return false;
            campo[r, c] = '-';
            bool fine = (g == 'x') ? c == 8 : r == 8;
            if (fine || Trova(r + 1, c, g) || Trova(r, c + 1, g) || Trova(r - 1, c + 1, g) ||
                Trova(r + 1, c - 1, g) || Trova(r, c - 1, g) || Trova(r - 1, c, g))
            {
                catena.Insert(0, string.Format("{0}{1}", (char)('A' + c), r + 1));
                return true;
            }
            return false;
        }

        static void Main(string[] args)
        {
            string[] linee = File.ReadAllLines(args[0]);
            char g = args[1].ToLower()[0];
            for (int r = 0; r < 9; r++)
                for (int c = 0; c < 9; c++)
                    campo[r, c] = linee[r + 1].Trim().ToLower()[3 + 2 * c];
            bool vinto = false;
            for (int i = 0; i < 9 && !vinto; i++)
                vinto = (g == 'x') ? Trova(i, 0, g) : Trova(0, i, g);
            if (vinto)
            {
                Console.ForegroundColor = ConsoleColor.Green;
                Console.WriteLine("{0} ha vinto con la sequenza {1}", g, string.Join(", ", catena));
            }
            else
            {
                Console.ForegroundColor = ConsoleColor.Red;
                Console.WriteLine("{0} non è riuscito a collegare i suoi lati", g);
            }
            Console.ResetColor();
            Console.ReadKey();
        }
    }
}
