import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;
import java.util.jar.*;
import javax.tools.*;

/**
 * Compiles standard input into a jar that starts at its main method. The arguments are the
 * source's name, URL-encoded, and the path of the jar.
 *
 * <p>javac would insist that the file be named after its class, and could not write a class with a
 * Chinese name under every locale. This keeps to Java 8, which contests still use.
 */
public final class TallyBuild extends ClassLoader {
    private final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

    private TallyBuild() {
        super(getSystemClassLoader().getParent());
    }

    public static void main(String[] args) throws Exception {
        TallyBuild build = new TallyBuild();
        PrintWriter errors = new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true);
        if (!build.compile(source(URLDecoder.decode(args[0], "UTF-8")), errors)) {
            System.exit(1);
        }
        String main = build.mainClass();
        if (main == null) {
            errors.println("error: no class has a main method");
            System.exit(1);
        }
        build.writeJar(main, args[1]);
    }

    /** Bytes that are not UTF-8 are replaced, which does a comment no harm. */
    private static JavaFileObject source(String name) throws URISyntaxException {
        Scanner all = new Scanner(System.in, "UTF-8").useDelimiter("\\A");
        String text = all.hasNext() ? all.next().replaceFirst("^\uFEFF", "") : "";
        URI place = new URI("source", null, "/" + name, null);
        return new SimpleJavaFileObject(place, JavaFileObject.Kind.SOURCE) {
            @Override
            public String getName() {
                return name;
            }

            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }

            @Override
            public boolean isNameCompatible(String className, Kind kind) {
                return !className.endsWith("-info");
            }
        };
    }

    private boolean compile(JavaFileObject source, PrintWriter errors) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            errors.println("error: this `java` has no compiler; put a JDK's first on the PATH");
            return false;
        }
        JavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8);
        JavaFileManager inMemory = new ForwardingJavaFileManager<JavaFileManager>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("class:/"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        List<String> options = Arrays.asList("-nowarn", "-proc:none");
        return compiler.getTask(errors, inMemory, null, options, null, Arrays.asList(source)).call();
    }

    /** Of several with a main method, a judge would start Main. Failing that, the public one. */
    private String mainClass() throws ClassNotFoundException {
        String best = null;
        int bestRank = -1;
        for (String name : classes.keySet()) {
            Class<?> type = loadClass(name);
            for (Method method : type.getDeclaredMethods()) {
                int rank = (Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class}) ? 4 : 0)
                        + (type.getSimpleName().equals("Main") ? 2 : 0)
                        + (Modifier.isPublic(type.getModifiers()) ? 1 : 0);
                if (method.getName().equals("main") && rank > bestRank) {
                    best = name;
                    bestRank = rank;
                }
            }
        }
        return best;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!classes.containsKey(name)) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, classes.get(name).toByteArray(), 0, classes.get(name).size());
    }

    private void writeJar(String main, String path) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, main);
        try (JarOutputStream jar = new JarOutputStream(new FileOutputStream(path), manifest)) {
            for (String name : classes.keySet()) {
                jar.putNextEntry(new JarEntry(name.replace('.', '/') + ".class"));
                classes.get(name).writeTo(jar);
            }
        }
    }
}
