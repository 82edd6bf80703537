using System;
using System.Collections.Generic;
using System.IO;
using System.Threading;

namespace Cantina
{
    class Vino
    {
        public string Nome { get; set; }
        public int Bottiglie { get; set; }
    }

    class Program
    {
        static List<Vino> vini = new List<Vino>();

        static void Stampa(string titolo)
        {
            Console.ForegroundColor = ConsoleColor.Magenta;
            Console.WriteLine("=== " + titolo + " ===");
            Console.ResetColor();
            foreach (Vino v in vini)
                Console.WriteLine("{0,-20} {1,5}", v.Nome, v.Bottiglie);
        }

        static void Main(string[] args)
        {
            int q;
            if (File.Exists("cantina.txt"))
            {
                foreach (string riga in File.ReadAllLines("cantina.txt"))
                {
                    string[] p = riga.Split(';');
                    if (p.Length == 2 && p[0] != "" && int.TryParse(p[1], out q) && q >= 0)
                        vini.Add(new Vino { Nome = p[0], Bottiglie = q });
                    else
                        Console.WriteLine("Scartata la riga: " + riga);
                }
            }
            Stampa("In cantina");
            Console.Write("Vino in arrivo: ");
            string nome = Console.ReadLine();
            Console.Write("Numero di bottiglie: ");
            while (!int.TryParse(Console.ReadLine(), out q) || q < 1)
                Console.Write("Non va bene, riscrivi: ");
            Vino trovato = vini.Find(x => x.Nome.ToUpper() == nome.ToUpper());
            if (trovato != null)
                trovato.Bottiglie += q;
            else
                vini.Add(new Vino { Nome = nome, Bottiglie = q });
            Thread.Sleep(500);
            Stampa("Dopo la consegna");
            using (StreamWriter sw = new StreamWriter("cantina.txt"))
            {
                foreach (Vino v in vini)
                    sw.WriteLine(v.Nome + ";" + v.Bottiglie);
            }
            Console.WriteLine("La lista è stata salvata. Premi un tasto...");
            Console.ReadKey();
        }
    }
}
