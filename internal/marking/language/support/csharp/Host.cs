// Compiled with each hand-in, as C# 5. The signals are those of sandbox/signal.go.
#pragma warning disable
namespace Tavoliere
{
    using System;
    using System.Globalization;
    using System.IO;
    using System.Reflection;
    using System.Text;
    using System.Threading;

    static class Host
    {
        static readonly Encoding utf8 = new UTF8Encoding(false);
        static readonly Stream screen = System.Console.OpenStandardOutput();
        static readonly TextReader keyboard = new StreamReader(System.Console.OpenStandardInput(), utf8);
        internal static Thread MainThread;

        static int Main(string[] args)
        {
            MainThread = Thread.CurrentThread;
            MainThread.CurrentCulture = CultureInfo.DefaultThreadCurrentCulture = CultureInfo.InvariantCulture;
            var writer = new StreamWriter(screen, utf8) { AutoFlush = true };
            System.Console.SetOut(writer);
            System.Console.SetError(writer);
            System.Console.SetIn(new Keyboard());
            AppDomain.CurrentDomain.UnhandledException += (sender, e) => Crash((Exception)e.ExceptionObject);
            try
            {
                var start = Start();
                var result = start.Invoke(null, start.GetParameters().Length == 0 ? null : new object[] { args });
                var task = result as System.Threading.Tasks.Task;
                if (task != null) task.GetAwaiter().GetResult();
                return result is int ? (int)result : Environment.ExitCode;
            }
            catch (Exception thrown)
            {
                Crash(thrown is TargetInvocationException ? thrown.InnerException : thrown);
                return 1;
            }
        }

        static MethodInfo Start()
        {
            foreach (var type in typeof(Host).Assembly.GetTypes())
                foreach (var method in type.GetMethods(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic))
                    if (method.Name == "Main" && type != typeof(Host)) return method;
            throw new MissingMethodException("Main");
        }

        static void Crash(Exception thrown)
        {
            Signal(thrown is OutOfMemoryException ? 'M' : 'C');
            System.Console.WriteLine("Unhandled exception. " + thrown.GetType() + ": " + thrown.Message);
            Environment.Exit(1);
        }

        static void Signal(char letter) { screen.Write(new byte[] { 0, 0x1e, (byte)'~', (byte)letter, 0 }, 0, 5); screen.Flush(); }

        internal static string Ask(char signal) { Signal(signal); return keyboard.ReadLine(); }

        // Like a console, it gives no more than a line at a time.
        class Keyboard : TextReader
        {
            TextReader line = TextReader.Null;

            TextReader Filled()
            {
                if (line.Peek() < 0)
                {
                    var typed = Ask('L');
                    if (typed != null) line = new StringReader(typed + "\r\n");
                }
                return line;
            }

            public override int Peek() { return line.Peek(); }
            public override int Read() { return Filled().Read(); }
            public override string ReadLine() { return Filled().ReadLine(); }
        }
    }

    // Stand-ins, to which a hand-in's calls are pointed: see csharp.go.
    static class Pc
    {
        static readonly System.Random seeds = new System.Random(1);
        static long elapsed;
        static int polls;

        public static ConsoleColor ForegroundColor = ConsoleColor.Gray, BackgroundColor;
        public static Encoding InputEncoding = Encoding.UTF8, OutputEncoding = Encoding.UTF8;
        public static string Title = "";
        public static bool CursorVisible = true, TreatControlCAsInput, IsInputRedirected, IsOutputRedirected;
        public static int CursorLeft, CursorTop, CursorSize = 25, WindowLeft, WindowTop;
        public static int WindowWidth = 120, WindowHeight = 30, BufferWidth = 120, BufferHeight = 9001, LargestWindowWidth = 240, LargestWindowHeight = 60;

        public static void Clear() { System.Console.WriteLine(); }
        public static void ResetColor() { }
        public static void Beep(int frequency = 0, int duration = 0) { }
        public static void SetWindowSize(int width, int height) { }
        public static void SetBufferSize(int width, int height) { }
        public static void SetWindowPosition(int left, int top) { }

        // A move of the cursor becomes a gap or a new line, so that texts stay apart.
        public static void SetCursorPosition(int left, int top)
        {
            System.Console.Write(top == CursorTop ? " " : "\n");
            CursorLeft = left;
            CursorTop = top;
        }

        // No key is there at first, for a loop that throws keys away; then one is, for a loop that awaits it.
        public static bool KeyAvailable { get { return ++polls >= 20; } }

        // A key is typed as a line: its first character, or Enter if it has none.
        public static ConsoleKeyInfo ReadKey(bool intercept = false)
        {
            polls = 0;
            char letter = (Host.Ask('K') + "\r")[0], upper = char.ToUpperInvariant(letter);
            bool hasOwnCode = upper <= ' ' || upper < 128 && char.IsLetterOrDigit(upper);
            return new ConsoleKeyInfo(letter, hasOwnCode ? (ConsoleKey)upper : ConsoleKey.Oem1, char.IsUpper(letter), false, false);
        }

        // The clock moves when it is read or slept on, so that no wait takes time.
        public static int TickCount { get { return (int)(elapsed += 10); } }
        public static DateTime Now { get { return new DateTime(2023, 11, 14, 22, 13, 20).AddMilliseconds(TickCount); } }

        public static void Sleep(TimeSpan span) { Sleep((int)span.TotalMilliseconds); }
        public static void Sleep(int ms)
        {
            elapsed += Math.Max(ms, 0);
            if (Thread.CurrentThread != Host.MainThread) Thread.Sleep(2); // a thread that sleeps in a loop must not spin
        }

        public static System.Threading.Tasks.Task Delay(TimeSpan span) { return Delay((int)span.TotalMilliseconds); }
        public static System.Threading.Tasks.Task Delay(int ms) { Sleep(ms); return System.Threading.Tasks.Task.FromResult(0); }

        public static int Seed() { return seeds.Next(); }
        public static readonly System.Random Shared = new System.Random(2);
        public static string BaseDirectory { get { return Directory.GetCurrentDirectory() + Path.DirectorySeparatorChar; } }
    }
}
