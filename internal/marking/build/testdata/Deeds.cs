using System;
using System.Collections.Generic;
using System.IO;
using System.Threading;

class Deeds
{
    static int Deeper(int n) { return Deeper(n + 1) + 1; }

    static void Main(string[] args)
    {
        var deed = args[0];
        while (deed == "talk") { Console.Write("> "); Console.Write(Console.ReadLine().Length); }
        if (deed == "thread") new Thread(() => { Console.Write("> "); Console.Write(Console.ReadLine()); }).Start();
        if (deed == "key") { Console.Write("> "); Console.Write((int)Console.ReadKey(true).KeyChar + "> "); Console.Write((int)Console.ReadKey().Key); }
        if (deed == "exit") { Console.Write(1); Environment.Exit(3); }
        if (deed == "crash") int.Parse("x");
        if (deed == "overflow") Deeper(0);
        while (deed == "flood") Console.WriteLine("menu");
        if (deed == "fill") for (var file = new StreamWriter("big.txt"); ;) file.WriteLine("some words");
        if (deed == "hoard") for (var all = new List<byte[]>(); ;) all.Add(new byte[50 << 20]);
        if (deed == "sleep")
        {
            System.Threading.Thread.Sleep(600000);
            for (var end = DateTime.Now.AddMinutes(1); DateTime.Now < end;) { }
            Console.Write("awake");
        }
        if (deed == "dress")
        {
            Console.OutputEncoding = System.Text.Encoding.UTF8;
            Console.Title = "Gioco";
            Console.Clear();
            Console.ForegroundColor = ConsoleColor.Red;
            Console.SetCursorPosition(Console.WindowWidth / 2, 2);
            Console.Write("però");
            Console.ResetColor();
        }
        if (deed == "random") Console.Write(new Random().Next());
        if (deed == "files") File.WriteAllText("..\\..\\out.txt", File.ReadAllText(@"C:\Users\Anna Rossi\in.txt"));
        if (deed == "pry") try { File.OpenRead(args[1]); Console.Write("seen"); } catch (Exception) { Console.Write("hidden"); }
    }
}
