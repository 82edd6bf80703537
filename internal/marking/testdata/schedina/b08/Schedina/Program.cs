using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Threading.Tasks;

namespace Schedina
{
    class Program
    {
        static void Main(string[] args)
        {
            Console.Title = "Schedina";
            string[] colonna = new string[5];
            int vCasa = 0, vFuori = 0, pareggi = 0;
            for (int i = 0; i < colonna.Length; i++)
            {
                Console.Write("Esito dell'incontro {0}: ", i + 1);
                colonna[i] = Console.ReadLine().ToUpper();
                switch (colonna[i])
                {
                    case "1": vCasa++; break;
                    case "2": vFuori++; break;
                    case "X": pareggi++; break;
                    default: Console.WriteLine("Puoi scrivere solo 1, X o 2"); i--; break;
                }
            }
            Console.Clear();
            Console.ForegroundColor = ConsoleColor.Cyan;
            Console.WriteLine("Colonna giocata: " + string.Join(" - ", colonna));
            Console.ResetColor();
            Console.WriteLine("N. vittorie in casa (1): " + vCasa);
            Console.WriteLine("N. vittorie fuori casa (2): " + vFuori);
            Console.WriteLine("N. pareggi (X): " + pareggi);
            Console.ReadKey();
        }
    }
}
