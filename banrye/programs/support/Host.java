package banrye;

import java.io.*;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.*;

/** Runs a Java solution: `once`, or `serve` with its statics afresh for each case. */
public final class Host {
    private static final Map<String, byte[]> classes = new TreeMap<>();
    private static String mainClass;
    private static volatile Integer exitStatus;

    public static void main(String[] args) throws Throwable {
        collect(new File(args[1]), "");
        mainClass = findMain();
        if (args[0].equals("serve")) serve();
        else launch(Host.class.getClassLoader(), Arrays.copyOfRange(args, 2, args.length));
    }

    private static void collect(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isDirectory() && !name.equals("banrye")) collect(file, name + ".");
            if (name.endsWith(".class")) {
                classes.put(name.substring(0, name.length() - 6), Files.readAllBytes(file.toPath()));
            }
        }
    }

    /** Of the classes with a main method: the public one, else the one that judges run. */
    private static String findMain() throws ClassNotFoundException {
        String best = null;
        int bestRank = -1;
        for (String name : classes.keySet()) {
            Class<?> type = Class.forName(name, false, Host.class.getClassLoader());
            try {
                Method main = type.getDeclaredMethod("main", String[].class);
                if (!Modifier.isStatic(main.getModifiers())) continue;
            } catch (NoSuchMethodException absent) {
                continue;
            }
            int rank = Arrays.asList("Solution", "Main").indexOf(type.getSimpleName()) + 1;
            if (type.isAnnotationPresent(Redirect.Public.class)) rank = 3;
            if (Modifier.isPublic(type.getModifiers()) && !type.isMemberClass()) rank = 3;
            if (rank > bestRank) {
                best = name;
                bestRank = rank;
            }
        }
        if (best == null) throw new ClassNotFoundException("no class has static main(String[])");
        return best;
    }

    private static void launch(ClassLoader loader, String[] args) throws Throwable {
        Method main = Class.forName(mainClass, false, loader).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) args);
        } catch (InvocationTargetException wrapped) {
            Throwable error = wrapped.getCause();
            List<StackTraceElement> frames = new ArrayList<>(Arrays.asList(error.getStackTrace()));
            frames.removeIf(frame -> frame.getClassName().matches("banrye\\..*|.*BanryeMain|.*\\.reflect\\..*")
                    || frame.getClassName().equals("java.lang.Thread"));
            error.setStackTrace(frames.stream().limit(20).toArray(StackTraceElement[]::new));
            throw error;
        }
    }

    private static void serve() throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        OutputStream replies = new FileOutputStream(FileDescriptor.out);
        OutputStream out = new FileOutputStream(Redirect.SCRATCH.resolve("out").toFile(), true);
        OutputStream err = new FileOutputStream(FileDescriptor.err);
        Properties properties = (Properties) System.getProperties().clone();
        Locale locale = Locale.getDefault();
        ThreadGroup group = new ThreadGroup("main");
        Redirect.onExit = status -> {
            if (exitStatus == null) exitStatus = status & 255;
            throw new Error("exit");
        };
        Loader loader = new Loader();
        replies.write("ready\n".getBytes());
        for (String request; (request = requests.readLine()) != null; ) {
            String[] args = request.isEmpty() ? new String[0] : request.split("\t");
            int[] status = {0};
            Loader current = loader = loader.afresh();
            exitStatus = null;
            System.setProperties((Properties) properties.clone());
            Locale.setDefault(locale);
            TimeZone.setDefault(null);
            Thread.setDefaultUncaughtExceptionHandler(null);
            System.setOut(new PrintStream(new BufferedOutputStream(new Sink(out)), true));
            System.setErr(new PrintStream(new Sink(err), true));
            try (InputStream in = new FileInputStream(Redirect.CASE.toFile())) {
                System.setIn(new BufferedInputStream(in));
                new Thread(group, () -> {
                    try {
                        launch(current, args);
                    } catch (Throwable error) {
                        status[0] = 1;
                        error.printStackTrace();
                    }
                }, "main").start();
                for (Thread thread; (thread = working(group)) != null; ) {
                    thread.join(20);
                    if (exitStatus != null) {
                        thread.join(20);
                        break;
                    }
                }
            }
            // A thread that lives on could reach into the next case, so this JVM has to go.
            String quitting = group.activeCount() > 0 ? " 1" : "";
            int code = exitStatus == null ? status[0] : exitStatus;
            replies.write((code + " 0" + quitting + "\n").getBytes());
        }
        Runtime.getRuntime().halt(0);
    }

    private static Thread working(ThreadGroup group) {
        Thread[] threads = new Thread[group.activeCount() + 8];
        for (int i = group.enumerate(threads) - 1; i >= 0; i--) {
            if (!threads[i].isDaemon()) return threads[i];
        }
        return null;
    }

    /** Loads the solution's classes, apart from those of any other loader. */
    private static final class Loader extends ClassLoader {
        private final List<Field> statics = new ArrayList<>();
        private final List<Class<?>> unlisted = new ArrayList<>();
        private boolean hasInitializer;

        /** Classes that stay loaded stay compiled, but only a new class runs its initializer. */
        synchronized Loader afresh() throws IllegalAccessException {
            while (!hasInitializer && !unlisted.isEmpty()) listStatics(unlisted.remove(0));
            if (hasInitializer) return new Loader();
            for (Field field : statics) {
                Object zero = Array.get(Array.newInstance(field.getType(), 1), 0);
                field.set(null, zero);
            }
            return this;
        }

        /** This loads the types of its fields too. */
        private void listStatics(Class<?> type) {
            for (Field field : type.getDeclaredFields()) {
                int modifiers = field.getModifiers();
                if (Modifier.isStatic(modifiers) && !Modifier.isFinal(modifiers)) {
                    field.setAccessible(true);
                    statics.add(field);
                }
            }
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve)
                throws ClassNotFoundException {
            byte[] code = classes.get(name);
            if (code == null) return super.loadClass(name, resolve);
            Class<?> type = findLoadedClass(name);
            if (type == null) {
                type = defineClass(name, code, 0, code.length);
                unlisted.add(type);
                hasInitializer |= new String(code, StandardCharsets.ISO_8859_1).contains("<clinit>");
            }
            return type;
        }
    }

    /** A stream that the solution may close, and that takes nothing after an exit. */
    private static final class Sink extends FilterOutputStream {
        Sink(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            if (exitStatus == null) out.write(bytes, start, length);
        }

        @Override
        public void write(int single) throws IOException {
            if (exitStatus == null) out.write(single);
        }

        @Override
        public void close() {}
    }
}
