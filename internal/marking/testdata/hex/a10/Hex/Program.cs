//Cognome Nome 12345
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Hex
{
    class Esercizio
    {
        static char[,] tavoliere = new char[9, 9];
        static Stack<string> pila = new Stack<string>();

        static bool Cerca(int r, int c, char g)
        {
            if (r < 0 || r > 8 || c < 0 || c > 8 || tavoliere[r, c] != g) return false;
            tavoliere[r, c] = '.';
            if ((g == 'X' && c == 8) || (g == 'O' && r == 8) || Cerca(r, c + 1, g) || Cerca(r + 1, c, g) ||
                Cerca(r - 1, c + 1, g) || Cerca(r + 1, c - 1, g) || Cerca(r - 1, c, g) || Cerca(r, c - 1, g))
            {
                pila.Push(string.Format("{0}{1}", (char)('A' + c), r + 1));
                return true;
            }
            return false;
        }

        static void Main(string[] args)
        {
            string[] righe = File.ReadAllLines(args[0]);
            char g = char.ToUpper(args[1][0]);
            for (int r = 0; r < 9; r++)
                for (int c = 0; c < 9; c++)
                    tavoliere[r, c] = righe[r + 1].Replace(" ", "").ToUpper()[c + 1];
            bool vinto = false;
            for (int i = 0; i < 9 && !vinto; i++)
                vinto = g == 'X' ? Cerca(i, 0, g) : Cerca(0, i, g);
            Console.ForegroundColor = vinto ? ConsoleColor.Green : ConsoleColor.Red;
            if (vinto)
                Console.WriteLine("{0} HA VINTO con la sequenza {1}", g, string.Join(", ", pila.ToArray()));
            else
                Console.WriteLine("{0} NON HA VINTO", g);
            Console.ResetColor();
            Console.ReadKey();
        }
    }
}
