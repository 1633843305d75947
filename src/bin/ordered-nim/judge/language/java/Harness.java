package orderednim.judge;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Inspects or runs a solution: CLASSES (find MODE | program NAME REPORT | MODE NAME REPORT
 * LAYOUT...). MODE is class or forgiving. Lambdas are left out, since they would slow every start.
 */
public final class Harness implements Thread.UncaughtExceptionHandler {
    private static final int MOST_FRAMES = 20;
    private static final int MOST_CAUSES = 10;
    private static final byte[] OUT_OF_MEMORY = {0, 'm', 'e', 'm', 'o', 'r', 'y'};
    private static final int END_OF_PRINTS = 1;
    private static boolean forgives;
    private final PrintStream stderr = System.err;
    private final OutputStream report;
    /** Given up, so that there is memory to report that it ran out. */
    private byte[] reserve = new byte[1 << 18];

    private Harness(OutputStream report) {
        this.report = report;
    }

    public static void main(String[] args) throws Exception {
        File classes = new File(args[0]);
        forgives = args[args[1].equals("find") ? 2 : 1].equals("forgiving");
        if (args[1].equals("find")) {
            find(classes);
            return;
        }
        OutputStream report = new FileOutputStream(args[3], true);
        Thread.setDefaultUncaughtExceptionHandler(new Harness(report));
        if (args[1].equals("program")) {
            Class<?> type = Class.forName(args[2]);
            Method main = mainOf(type);
            Object[] words = main.getParameterCount() == 0 ? null : new Object[] {new String[0]};
            main.invoke(receiver(type, main), words);
            return;
        }
        if (forgives) {
            System.setOut(new PrintStream(report, true));
        }
        for (int next = 4; next < args.length; next++) {
            report.write('>');
            String result = call(classes, args[2], args[next]).replace("\0", "\\0");
            if (forgives) {
                report.write(END_OF_PRINTS);
            }
            result = result.substring(0, Math.min(result.length(), 1000));
            report.write((next + 1 < args.length ? result + "\0" : result).getBytes("UTF-8"));
        }
    }

    /** Prints each place to start from: "winner" or "main", a tab, and the class. */
    private static void find(File classes) throws Exception {
        for (String name : classNames(classes, "")) {
            Class<?> type = Class.forName(name, false, Harness.class.getClassLoader());
            Method winner = winnerOf(type);
            if (winner != null && (name.equals("OrderedNim") || name.endsWith(".OrderedNim"))) {
                System.out.println("winner\t" + name);
            }
            if (type != Harness.class && mainOf(type) != null) {
                System.out.println("main\t" + name);
            }
        }
    }

    private static Method winnerOf(Class<?> type) {
        Method winner = method(type, "winner", int[].class);
        if (winner == null && forgives) {
            for (Method other : type.getDeclaredMethods()) {
                if (winner == null && other.getName().equalsIgnoreCase("winner")) {
                    winner = method(type, other.getName(), int[].class);
                }
            }
        }
        return winner;
    }

    /** Since JDK 25, main need not be static or take arguments. */
    private static Method mainOf(Class<?> type) {
        Method main = method(type, "main", String[].class);
        if (main != null && Modifier.isStatic(main.getModifiers())) {
            return main;
        }
        main = main != null ? main : method(type, "main");
        boolean allowed =
            Double.parseDouble(System.getProperty("java.specification.version")) >= 25;
        return allowed && main != null && !Modifier.isPrivate(main.getModifiers()) ? main : null;
    }

    /** A new object to call the method on, or null if it is static. */
    private static Object receiver(Class<?> type, Method method) throws Exception {
        if (Modifier.isStatic(method.getModifiers())) {
            return null;
        }
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static List<String> classNames(File folder, String prefix) {
        List<String> names = new ArrayList<>();
        String[] entries = folder.list();
        Arrays.sort(entries);
        for (String entry : entries) {
            if (new File(folder, entry).isDirectory()) {
                names.addAll(classNames(new File(folder, entry), prefix + entry + "."));
            } else if (entry.endsWith(".class")) {
                names.add(prefix + entry.substring(0, entry.lastIndexOf('.')));
            }
        }
        return names;
    }

    /** The method, declared or inherited, or null. */
    private static Method method(Class<?> type, String name, Class<?>... parameters) {
        for (; type != null; type = type.getSuperclass()) {
            try {
                Method method = type.getDeclaredMethod(name, parameters);
                method.setAccessible(true);
                return method;
            } catch (NoSuchMethodException absent) {
                continue;
            }
        }
        return null;
    }

    /**
     * Returns the result after its mark. A loader of its own gives the case fresh static fields.
     */
    private static String call(File classes, String name, String layout) throws Exception {
        String[] words = layout.split(" ");
        int[] heaps = new int[words.length];
        for (int heap = 0; heap < heaps.length; heap++) {
            heaps[heap] = Integer.parseInt(words[heap]);
        }
        URL[] path = {classes.toURI().toURL()};
        ClassLoader library = ClassLoader.getSystemClassLoader().getParent();
        Class<?> type = new URLClassLoader(path, library).loadClass(name);
        Method winner = winnerOf(type);
        Object result = winner.invoke(receiver(type, winner), (Object) heaps);
        boolean isText = !(result == null || result instanceof Boolean || result instanceof Number);
        return (isText ? "=" : "~") + result;
    }

    /** Ends the whole run, from any thread, with a trace that leaves out the harness. */
    @Override
    public synchronized void uncaughtException(Thread thread, Throwable error) {
        reserve = null;
        try {
            while (error.getCause() != null
                && (error instanceof InvocationTargetException
                    || error instanceof ExceptionInInitializerError)) {
                error = error.getCause();
            }
            if (ranOutOfMemory(error)) {
                report.write(OUT_OF_MEMORY);
            }
            System.out.flush();
            for (int cause = 0; error != null && cause < MOST_CAUSES; cause++) {
                stderr.println((cause == 0 ? "Uncaught " : "Caused by: ") + error);
                printFrames(error.getStackTrace());
                error = error.getCause();
            }
        } catch (IOException unwritten) {
            stderr.println(unwritten);
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    private static boolean ranOutOfMemory(Throwable error) {
        for (int cause = 1; error.getCause() != null && cause < MOST_CAUSES; cause++) {
            error = error.getCause();
        }
        return error instanceof OutOfMemoryError;
    }

    private void printFrames(StackTraceElement[] frames) {
        for (int frame = 0; frame < Math.min(frames.length, MOST_FRAMES); frame++) {
            if (frames[frame].getClassName().matches(".*\\.reflect\\..*|orderednim.judge.*")) {
                break;
            }
            stderr.println("\tat " + frames[frame]);
        }
    }
}
