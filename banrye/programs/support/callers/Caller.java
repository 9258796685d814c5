package banrye;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Calls a function, or a class's methods, with the JSON on standard input: see programs/callers.py. */
public final class Caller {
    private static final int MOST_NODES = 10_000_000; // Only an answer with a cycle has more.
    private final String text;
    private final StringBuilder answer = new StringBuilder();
    private int at;

    private Caller(String text) {
        this.text = text;
    }

    /** `calls` has each method's name and its number of parameters. A class's own comes first. */
    public static void run(Class<?> kind, int changed, Object... calls) throws Throwable {
        PrintStream out = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        Caller caller = new Caller(new String(System.in.readAllBytes(), StandardCharsets.UTF_8));
        try {
            if (calls.length > 2) caller.operate(kind, calls);
            else caller.call(kind, find(kind.getDeclaredMethods(), calls[0], calls[1]), changed);
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
        out.write(caller.answer.append('\n').toString().getBytes(StandardCharsets.UTF_8));
        out.flush();
    }

    private void call(Class<?> kind, Method method, int changed) throws Exception {
        Object[] arguments = arguments(method);
        Object result = method.invoke(find(kind.getDeclaredConstructors(), null, 0).newInstance(), arguments);
        if (changed < 0) write(result, method.getGenericReturnType());
        else write(arguments[changed], method.getGenericParameterTypes()[changed]);
    }

    private void operate(Class<?> kind, Object[] calls) throws Exception {
        Map<Object, Method> methods = new HashMap<>();
        for (int i = 2; i < calls.length; i += 2) {
            methods.put(calls[i], find(kind.getDeclaredMethods(), calls[i], calls[i + 1]));
        }
        String[] names = (String[]) read(String[].class);
        Constructor<?> constructor = find(kind.getDeclaredConstructors(), null, calls[1]);
        openList();
        openList();
        Object it = constructor.newInstance(arguments(constructor));
        answer.append("[null");
        for (int i = 1; i < names.length; i++) {
            at = Math.max(at, text.indexOf('[', at) + 1);
            Method method = methods.get(names[i]);
            answer.append(',');
            write(method.invoke(it, arguments(method)), method.getGenericReturnType());
        }
        answer.append(']');
    }

    /** Of two with one name and as many parameters, the public one is the judge's. */
    private static <T extends Executable> T find(T[] all, Object name, Object parameters) {
        T best = null;
        for (T one : all) {
            boolean fits = (name == null || name.equals(one.getName())) && parameters.equals(one.getParameterCount());
            if (fits && (best == null || Modifier.isPublic(one.getModifiers()))) best = one;
        }
        best.setAccessible(true);
        return best;
    }

    private Object[] arguments(Executable method) throws Exception {
        Type[] types = method.getGenericParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) arguments[i] = read(types[i]);
        return arguments;
    }

    private static Type itemOf(Type type) {
        if (type instanceof ParameterizedType) return ((ParameterizedType) type).getActualTypeArguments()[0];
        if (type instanceof GenericArrayType) return ((GenericArrayType) type).getGenericComponentType();
        return type instanceof Class ? ((Class<?>) type).getComponentType() : null;
    }

    private static String nameOf(Type type) {
        return type instanceof Class ? ((Class<?>) type).getSimpleName() : "";
    }

    private char next() {
        while (at < text.length() && " \t\r\n,".indexOf(text.charAt(at)) >= 0) at++;
        return at < text.length() ? text.charAt(at) : ']';
    }

    private void openList() {
        if (next() == '[') at++;
    }

    private List<Object> readList(Type item) throws Exception {
        List<Object> items = new ArrayList<>();
        for (openList(); next() != ']'; ) items.add(read(item));
        at++;
        return items;
    }

    private Object read(Type type) throws Exception {
        String name = nameOf(type);
        if (name.equals("ListNode") || name.equals("TreeNode")) return linked((Class<?>) type);
        if (itemOf(type) != null) {
            List<Object> items = readList(itemOf(type));
            if (!(type instanceof Class)) return type.getTypeName().startsWith("java.util.Linked") ? new LinkedList<>(items) : items;
            Object array = Array.newInstance((Class<?>) itemOf(type), items.size());
            for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
            return array;
        }
        boolean isQuoted = next() == '"';
        String word = isQuoted ? quoted() : bare();
        if (!isQuoted && word.equals("null")) return null;
        switch (name.toLowerCase()) {
            case "int": case "integer": return Integer.valueOf(word);
            case "long": return Long.valueOf(word);
            case "short": return Short.valueOf(word);
            case "byte": return Byte.valueOf(word);
            case "double": return Double.valueOf(word);
            case "float": return Float.valueOf(word);
            case "boolean": return Boolean.valueOf(word);
            case "char": case "character": return word.charAt(0);
            default: return word;
        }
    }

    private String bare() {
        int start = at;
        while (at < text.length() && " \t\r\n,]".indexOf(text.charAt(at)) < 0) at++;
        return text.substring(start, at);
    }

    private String quoted() {
        StringBuilder word = new StringBuilder();
        for (char letter; (letter = text.charAt(++at)) != '"'; ) {
            boolean isEscaped = letter == '\\';
            if (isEscaped) letter = text.charAt(++at);
            word.append(isEscaped && letter == 'n' ? '\n' : isEscaped && letter == 't' ? '\t' : letter);
        }
        at++;
        return word.toString();
    }

    /** The fields that lead on from a node: a list has one, and a tree has two. */
    private static Field[] links(Class<?> kind) throws Exception {
        if (kind.getSimpleName().equals("ListNode")) return new Field[] {field(kind, "next")};
        return new Field[] {field(kind, "left"), field(kind, "right")};
    }

    private static Field field(Class<?> kind, String name) throws Exception {
        Field field = kind.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private Object linked(Class<?> kind) throws Exception {
        Constructor<?> constructor = kind.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        List<Object> nodes = readList(Integer.class);
        for (int i = 0; i < nodes.size(); i++) {
            if (nodes.get(i) != null) nodes.set(i, constructor.newInstance(nodes.get(i)));
        }
        Field[] links = links(kind);
        int child = 1;
        for (Object node : nodes) {
            for (Field link : links) {
                if (node != null && child < nodes.size()) link.set(node, nodes.get(child++));
            }
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    private static List<Object> listed(Object first) throws Exception {
        List<Object> nodes = new ArrayList<>(List.of(first));
        Field value = field(first.getClass(), "val");
        Field[] links = links(first.getClass());
        for (int i = 0; i < nodes.size(); i++) {
            if (i > MOST_NODES) throw new IllegalStateException("The answer has a cycle.");
            if (nodes.get(i) == null) continue;
            for (Field link : links) nodes.add(link.get(nodes.get(i)));
        }
        while (nodes.get(nodes.size() - 1) == null) nodes.remove(nodes.size() - 1);
        for (int i = 0; i < nodes.size(); i++) {
            if (nodes.get(i) != null) nodes.set(i, value.get(nodes.get(i)));
        }
        return nodes;
    }

    private void write(Object value, Type type) throws Exception {
        String name = nameOf(value == null ? type : value.getClass());
        if (name.equals("ListNode") || name.equals("TreeNode")) {
            write(value == null ? List.of() : listed(value), null);
        } else if (value instanceof CharSequence || value instanceof Character) {
            answer.append('"');
            for (char letter : value.toString().toCharArray()) {
                if (letter == '"' || letter == '\\') answer.append('\\');
                if (letter < ' ') answer.append(String.format("\\u%04x", (int) letter));
                else answer.append(letter);
            }
            answer.append('"');
        } else if (value instanceof Collection || (value != null && value.getClass().isArray())) {
            Object items = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
            answer.append('[');
            for (int i = 0, size = Array.getLength(items); i < size; i++) {
                if (i > 0) answer.append(',');
                write(Array.get(items, i), itemOf(type));
            }
            answer.append(']');
        } else {
            answer.append(value);
        }
    }
}
