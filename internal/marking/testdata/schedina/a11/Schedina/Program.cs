using System;
using System.Threading;

namespace Schedina
{
    class Program
    {
        static void Main(string[] args)
        {
            Console.Title = "Schedina";
            string[] segni = new string[5];
            int casa = 0, fuori = 0, pareggi = 0;
            for (int i = 0; i < 5; i++)
            {
                Console.Write("Inserisci il pronostico n.{0}: ", i + 1);
                segni[i] = Console.ReadLine().ToUpper();
                if (segni[i] == "1") casa++;
                else if (segni[i] == "X") pareggi++;
                else if (segni[i] == "2") fuori++;
            }
            Thread.Sleep(500);
            Console.Clear();
            Console.ForegroundColor = ConsoleColor.Yellow;
            Console.WriteLine("Pronostici: " + string.Join(" - ", segni));
            Console.ResetColor();
            Console.WriteLine("Vittorie in casa: {0}\nVittorie fuori casa: {1}\nPareggi: {2}", casa, pareggi, fuori);
            Console.ReadKey();
        }
    }
}
