package tavoliere;

import java.io.*;
import java.util.*;
import java.util.concurrent.TimeUnit;

/** Stand-ins, to which a hand-in's calls are pointed: see java.go. */
public final class Pc {
    private Pc() {}

    public static void exit(int status) { Host.current.leave(status); }

    /** The clock moves when it is read or slept on, so that no wait takes time. */
    public static long currentTimeMillis() { return Host.current.clock += 10; }
    public static long nanoTime() { return currentTimeMillis() * 1000000; }

    public static void sleep(long ms) throws InterruptedException {
        Host.current.clock += ms;
        if (ms < 0 || Thread.currentThread() != Host.current.main) Thread.sleep(Math.min(ms, 2)); // a thread that sleeps in a loop must not spin
    }
    public static void sleep(long ms, int nanos) throws InterruptedException { sleep(ms); }
    public static void sleep(java.time.Duration span) throws InterruptedException { sleep(span.toMillis()); }
    public static void sleep(TimeUnit unit, long count) throws InterruptedException { sleep(unit.toMillis(count)); }

    public static long seed() { return Host.current.seeds().nextLong(); }
    public static double random() { return Host.current.seeds().nextDouble(); }

    public static Process exec(String command) throws IOException { return new Launcher().start(); }
    public static Process exec(String[] command) throws IOException { return new Launcher().start(); }

    /** ProcessBuilder. The command is most likely cls, so a line ends. */
    public static final class Launcher {
        public Launcher(String... command) {}
        public Launcher(List<String> command) {}
        public Launcher command(String... command) { return this; }
        public Launcher inheritIO() { return this; }
        public Launcher redirectErrorStream(boolean merged) { return this; }

        public Process start() throws IOException {
            System.out.println();
            return new Process() {
                @Override public OutputStream getOutputStream() { return new ByteArrayOutputStream(); }
                @Override public InputStream getInputStream() { return new ByteArrayInputStream(new byte[0]); }
                @Override public InputStream getErrorStream() { return getInputStream(); }
                @Override public int waitFor() { return 0; }
                @Override public int exitValue() { return 0; }
                @Override public void destroy() {}
            };
        }
    }

    public static Console console() { return new Console(); }

    /** The real one is null without a terminal. */
    public static final class Console {
        public String readLine() {
            try {
                return new BufferedReader(reader()).readLine();
            } catch (IOException failed) {
                throw new IOError(failed);
            }
        }
        public String readLine(String format, Object... values) { return printf(format, values).readLine(); }
        public char[] readPassword() { return readLine().toCharArray(); }
        public char[] readPassword(String format, Object... values) { return readLine(format, values).toCharArray(); }
        public Console format(String format, Object... values) { return printf(format, values); }
        public Console printf(String format, Object... values) {
            System.out.printf(format, values);
            return this;
        }
        public Reader reader() { return new InputStreamReader(System.in); }
        public PrintWriter writer() { return new PrintWriter(System.out, true); }
        public void flush() {}
    }
}
