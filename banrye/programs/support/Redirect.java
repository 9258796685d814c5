package banrye;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.function.IntConsumer;

/** What a solution's adapted copy calls where the original exits or names a file. */
public final class Redirect {
    /** Stands where a top-level class was public. */
    @Retention(RetentionPolicy.RUNTIME)
    public @interface Public {}

    static final Path SCRATCH = Paths.get(System.getenv("BANRYE_SCRATCH"));
    static final Path CASE = SCRATCH.resolve("case");
    static final Path WORK = SCRATCH.resolve("work");
    static IntConsumer onExit = System::exit;

    public static void exit(int status) {
        onExit.accept(status);
    }

    public static <T> T input(T file) {
        return standIn(file, true);
    }

    /** A Scanner reads a String as text, not as a path. */
    public static <T> T scanned(T source) {
        return source instanceof String ? source : input(source);
    }

    public static <T> T output(T file) {
        return standIn(file, false);
    }

    @SuppressWarnings("unchecked")
    private static <T> T standIn(T file, boolean reading) {
        if (file instanceof String) return (T) target(file.toString(), reading).toString();
        if (file instanceof File) return (T) target(file.toString(), reading).toFile();
        return file instanceof Path ? (T) target(file.toString(), reading) : file;
    }

    /** See programs/local_files.py. */
    private static Path target(String written, boolean reading) {
        String path = written.replace('\\', '/');
        if (path.equals("/dev/stdin")) return logged("stdin ", CASE);
        if (path.matches("/(dev|proc|sys)/.*") && new File(path).exists()) return Paths.get(path);
        Path own = WORK.resolve(path.replaceAll(".*/", ""));
        if (!reading) return own;
        boolean inside = !path.matches("/.*|.*(:|\\.\\.).*");
        if (inside && new File(path).isFile()) return Paths.get(path);
        if (Files.isRegularFile(own)) return own;
        return logged("read " + written, Files.exists(WORK.resolve(".banrye-absent")) ? own : CASE);
    }

    private static Path logged(String line, Path target) {
        byte[] bytes = (line + "\n").getBytes(StandardCharsets.UTF_8);
        try {
            Files.write(WORK.resolve(".banrye-log"), bytes, CREATE, APPEND);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return target;
    }
}
