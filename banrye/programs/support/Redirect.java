package banrye;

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

    private static Path target(String path, boolean reading) {
        if (path.replace('\\', '/').equals("/dev/stdin")) return CASE;
        if (path.startsWith("/dev/")) return Paths.get(path);
        Path work = SCRATCH.resolve("work");
        Path own = work.resolve(path.replaceAll(".*[/\\\\]", ""));
        if (!reading || Files.isRegularFile(own)) return own;
        try {
            Files.write(work.resolve(".banrye-read"), path.getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return CASE;
    }
}
