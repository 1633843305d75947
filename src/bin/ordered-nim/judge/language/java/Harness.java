package orderednim.judge;

import java.io.File;
import java.io.FileOutputStream;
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
 * Inspects or runs a solution: CLASSES (find PUBLIC | program NAME | class NAME RESULTS LAYOUT...).
 * It has no lambdas, which would slow every start.
 */
public final class Harness implements Thread.UncaughtExceptionHandler {
    private static final int MOST_FRAMES = 20;
    private final PrintStream stderr = System.err;
    /** Given up to make room for reporting that memory ran out. */
    private byte[] reserve = new byte[1 << 18];

    public static void main(String[] args) throws Exception {
        File classes = new File(args[0]);
        if (args[1].equals("find")) {
            find(classes, args[2]);
            return;
        }
        Thread.setDefaultUncaughtExceptionHandler(new Harness());
        if (args[1].equals("program")) {
            Method main = method(Class.forName(args[2]), "main", String[].class);
            main.invoke(null, (Object) new String[0]);
            return;
        }
        try (OutputStream results = new FileOutputStream(args[3])) {
            for (int next = 4; next < args.length; next++) {
                String result = call(classes, args[2], args[next]).replace("\0", "\\0");
                result = result.substring(0, Math.min(result.length(), 1000));
                results.write((next + 1 < args.length ? result + "\0" : result).getBytes("UTF-8"));
            }
        }
    }

    /** Prints the mode and the class to start from, if there is one. */
    private static void find(File classes, String publicName) throws Exception {
        String program = "";
        for (String name : classNames(classes, "")) {
            Class<?> type = Class.forName(name, false, Harness.class.getClassLoader());
            String unqualified = name.substring(name.lastIndexOf('.') + 1);
            if (unqualified.equals("OrderedNim") && method(type, "winner", int[].class) != null) {
                System.out.println("class\t" + name);
                return;
            }
            Method main = method(type, "main", String[].class);
            if (type != Harness.class && main != null && Modifier.isStatic(main.getModifiers())
                && (program.isEmpty() || unqualified.equals(publicName))) {
                program = "program\t" + name;
            }
        }
        System.out.println(program);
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
    private static Method method(Class<?> type, String name, Class<?> parameter) {
        for (; type != null; type = type.getSuperclass()) {
            try {
                Method method = type.getDeclaredMethod(name, parameter);
                method.setAccessible(true);
                return method;
            } catch (NoSuchMethodException absent) {
                continue;
            }
        }
        return null;
    }

    /** A loader of its own gives the case fresh static fields. */
    private static String call(File classes, String name, String layout) throws Exception {
        String[] words = layout.split(" ");
        int[] heaps = new int[words.length];
        for (int heap = 0; heap < heaps.length; heap++) {
            heaps[heap] = Integer.parseInt(words[heap]);
        }
        URL[] path = {classes.toURI().toURL()};
        ClassLoader library = ClassLoader.getSystemClassLoader().getParent();
        Class<?> type = new URLClassLoader(path, library).loadClass(name);
        Method winner = method(type, "winner", int[].class);
        Object object = null;
        if (!Modifier.isStatic(winner.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            object = constructor.newInstance();
        }
        return String.valueOf(winner.invoke(object, (Object) heaps));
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
            System.out.flush();
            stderr.println("Uncaught " + error);
            StackTraceElement[] frames = error.getStackTrace();
            for (int frame = 0; frame < Math.min(frames.length, MOST_FRAMES); frame++) {
                if (frames[frame].getClassName().matches(".*\\.reflect\\..*|orderednim.judge.*")) {
                    break;
                }
                stderr.println("\tat " + frames[frame]);
            }
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }
}
