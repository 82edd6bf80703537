package tavoliere;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;

/**
 * Runs a hand-in: Host FOLDER CLASS once ARGUMENT..., or Host FOLDER CLASS many, which then
 * serves requests, each with classes of its own. The signals are those of sandbox/signal.go.
 * It is Java 8 with no lambdas, which are slow to start.
 */
public final class Host extends ThreadGroup implements Runnable {
    private static final String RUN = "\0run", STOP = "\0stop";
    private static final InputStream keyboard = System.in;
    private static final OutputStream screen = new FileOutputStream(FileDescriptor.out);
    static volatile Host current;

    private final ClassLoader loader;
    private final String name;
    private final String[] arguments;
    private final Random seeds = new Random(1);
    private volatile int status;
    private Thread leaver;
    private boolean over;
    Thread main;
    long clock = 1700000000000L;

    private Host(String folder, String name, String[] arguments) throws IOException {
        super("main");
        this.loader = new URLClassLoader(new URL[] {new File(folder).toURI().toURL(), new File("").getAbsoluteFile().toURI().toURL()});
        this.name = name;
        this.arguments = arguments;
    }

    public static void main(String[] args) throws Exception {
        if (args[2].equals("once")) {
            Host run = new Host(args[0], args[1], Arrays.copyOfRange(args, 3, args.length));
            run.serve();
            System.exit(run.status);
        }
        for (byte[] line; (line = readLine()).length > 0; ) {
            String[] request = new String(line, "UTF-8").replace("\r", "").replace("\n", "").split("\u001f", -1);
            if (!request[0].equals(RUN)) continue; // typed, and never read
            Host run = new Host(args[0], args[1], Arrays.copyOfRange(request, 1, request.length));
            if (!run.serve() || run.status >>> 8 != 0) Runtime.getRuntime().halt(run.status);
            if (File.separatorChar == '\\' && holdsFiles()) release();
            signal('E', run.status);
        }
        Runtime.getRuntime().halt(0);
    }

    /** Windows cannot remove a file that was left open, nor rename it to itself. */
    private static boolean holdsFiles() {
        File[] files = new File(".").listFiles();
        for (File file : files == null ? new File[0] : files) if (!file.renameTo(file)) return true;
        return false;
    }

    private static void release() throws InterruptedException {
        System.gc();
        for (int tries = 0; tries < 10 && holdsFiles(); tries++) Thread.sleep(1);
    }

    /** Says whether the run has left no thread that might go on. */
    private boolean serve() throws Exception {
        current = this;
        System.setIn(new BufferedInputStream(new Keyboard()));
        System.setOut(new PrintStream(new Screen(), true, "UTF-8"));
        System.setErr(new PrintStream(new Screen(), true, "UTF-8"));
        Locale.setDefault(Locale.US);
        main = new Thread(this, this, "main");
        main.setContextClassLoader(loader);
        main.start();
        synchronized (this) {
            while (!over) wait();
            while (leaver == null && others(false)) wait(1);
        }
        if (leaver == null) main.join();
        return !others(true);
    }

    private boolean others(boolean withDaemons) {
        Thread[] threads = new Thread[activeCount() + 8];
        for (int i = enumerate(threads) - 1; i >= 0; i--) {
            if (threads[i] != leaver && (withDaemons || !threads[i].isDaemon())) return true;
        }
        return false;
    }

    @Override public void run() {
        try {
            Class<?> start = Class.forName(name, true, loader);
            Method method = mainOf(start);
            method.setAccessible(true);
            Object self = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                Constructor<?> maker = start.getDeclaredConstructor();
                maker.setAccessible(true);
                self = maker.newInstance();
            }
            method.invoke(self, method.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
        } catch (Throwable thrown) {
            status = 1;
            uncaughtException(main, thrown instanceof InvocationTargetException ? thrown.getCause() : thrown);
        } finally {
            synchronized (this) {
                over = true;
                notifyAll();
            }
        }
    }

    /** Since Java 25 it needs neither arguments nor to be static. */
    private static Method mainOf(Class<?> start) throws NoSuchMethodException {
        try {
            return start.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            return start.getDeclaredMethod("main");
        }
    }

    @Override public void uncaughtException(Thread thread, Throwable thrown) {
        signal(thrown instanceof OutOfMemoryError ? 'M' : 'C', 0);
        if (thrown instanceof OutOfMemoryError) Runtime.getRuntime().halt(1);
        StackTraceElement[] frames = thrown.getStackTrace();
        int own = 0;
        while (own < Math.min(frames.length, 20) && !frames[own].getClassName().matches("tavoliere\\.Host|(jdk\\.internal|sun)\\.reflect\\..*")) own++;
        thrown.setStackTrace(Arrays.copyOf(frames, own));
        System.err.print("Exception in thread \"" + thread.getName() + "\" ");
        thrown.printStackTrace();
    }

    /** Ends the run and never returns, so that no finally block runs. */
    void leave(int status) {
        synchronized (this) {
            this.status = status;
            leaver = Thread.currentThread();
            over = true;
            notifyAll();
        }
        while (true) java.util.concurrent.locks.LockSupport.park();
    }

    Random seeds() { return seeds; }

    private static void signal(char letter, int detail) {
        try {
            screen.write(new byte[] {0, 0x1e, '~', (byte) letter, (byte) detail});
        } catch (IOException nobodyListens) {
            Runtime.getRuntime().halt(1);
        }
    }

    private static byte[] readLine() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = 0; next != '\n' && (next = keyboard.read()) >= 0; ) line.write(next);
        return line.toByteArray();
    }

    /** Like a console, it gives no more than a line at a time. */
    private final class Keyboard extends InputStream {
        private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);

        private InputStream filled() throws IOException {
            if (line.available() == 0) {
                signal('L', 0);
                byte[] typed = readLine();
                if (new String(typed, "UTF-8").startsWith(STOP)) leave(0);
                line = new ByteArrayInputStream(typed);
            }
            return line;
        }

        @Override public int read() throws IOException { return filled().read(); }
        @Override public int read(byte[] to, int from, int count) throws IOException { return filled().read(to, from, count); }
        @Override public int available() { return line.available(); }
    }

    /** Closing it leaves the real one open. */
    private static final class Screen extends OutputStream {
        @Override public void write(int one) throws IOException { screen.write(one); }
        @Override public void write(byte[] bytes, int from, int count) throws IOException { screen.write(bytes, from, count); }
    }
}
