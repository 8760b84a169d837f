import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import java.util.jar.*;
import javax.annotation.processing.*;
import javax.lang.model.element.TypeElement;
import javax.tools.*;

/**
 * Compiles TallySource.java into program.jar, which starts at its main method, for the Java that
 * runs this. If a judge would not take it as it is, note.txt says what to change.
 *
 * <p>javac would insist that the file be named after its class, and could not write a class with a
 * Chinese name under every locale. This keeps to Java 8, which contests still use.
 */
public final class TallyBuild extends ClassLoader {
    private static final String SOURCE = "TallySource.java";

    private final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

    private TallyBuild() {
        super(getSystemClassLoader().getParent());
    }

    public static void main(String[] args) throws Exception {
        if (ToolProvider.getSystemJavaCompiler() != null) {
            System.exit(new TallyBuild().build(null));
        }
        ProcessBuilder javac = new ProcessBuilder("javac", "-cp", ".", "-proc:only",
                "-processor", InJavac.class.getName(), "-Arelease=" + ownRelease(), "java.lang.Object");
        System.exit(javac.inheritIO().start().waitFor());
    }

    private static String ownRelease() {
        return System.getProperty("java.specification.version").replaceFirst("^1\\.", "");
    }

    /** A java without a compiler, such as a JRE, borrows javac's: javac starts this as a plug-in. */
    public static final class InJavac extends AbstractProcessor {
        @Override
        public void init(ProcessingEnvironment environment) {
            try {
                System.exit(new TallyBuild().build(environment.getOptions().get("release")));
            } catch (IOException | ClassNotFoundException cause) {
                throw new IllegalStateException(cause);
            }
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            return false;
        }
    }

    /** Returns the exit code. A release of null is the compiler's own. */
    private int build(String release) throws IOException, ClassNotFoundException {
        // Errors are recognised by their English.
        Locale.setDefault(Locale.ROOT);
        PrintWriter errors = new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true);
        if (!compile(source(), release, errors)) {
            return 1;
        }
        String main = mainClass(Integer.parseInt(release == null ? ownRelease() : release));
        if (main == null) {
            errors.println("error: no class has a main method");
            return 1;
        }
        writeJar(main);
        writeNote(main);
        return 0;
    }

    /** Bytes that are not UTF-8 are replaced, which does a comment no harm. */
    private static JavaFileObject source() throws IOException {
        String text = new String(Files.readAllBytes(Paths.get(SOURCE)), UTF_8).replaceFirst("^\uFEFF", "");
        return new SimpleJavaFileObject(URI.create("source:/" + SOURCE), JavaFileObject.Kind.SOURCE) {
            @Override
            public String getName() {
                return SOURCE;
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

    private boolean compile(JavaFileObject source, String release, PrintWriter errors) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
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
        List<String> options = new ArrayList<>(Arrays.asList("-nowarn", "-proc:none"));
        if (release != null && compiler.isSupportedOption("--release") > 0) {
            Collections.addAll(options, "--release", release);
        }
        return compiler.getTask(errors, inMemory, null, options, null, Arrays.asList(source)).call();
    }

    /** Of several with a main method, a judge would start Main. Failing that, the public one. */
    private String mainClass(int release) throws ClassNotFoundException {
        String best = null;
        int bestRank = -1;
        for (String name : classes.keySet()) {
            Class<?> type = loadClass(name);
            int base = (type.getSimpleName().equals("Main") ? 2 : 0)
                    + (Modifier.isPublic(type.getModifiers()) ? 1 : 0);
            // A main method may be inherited.
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (Method method : owner.getDeclaredMethods()) {
                    int rank = base + (canStart(method, release) ? 4 : 0);
                    if (method.getName().equals("main") && rank > bestRank) {
                        best = name;
                        bestRank = rank;
                    }
                }
            }
        }
        return best;
    }

    /** From Java 25 on, a main method needs no parameter. */
    private static boolean canStart(Method method, int release) {
        Class<?>[] parameters = method.getParameterTypes();
        return Arrays.equals(parameters, new Class<?>[] {String[].class})
                || release >= 25 && parameters.length == 0 && !Modifier.isPrivate(method.getModifiers());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!classes.containsKey(name)) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, classes.get(name).toByteArray(), 0, classes.get(name).size());
    }

    /** A judge saves the source as Main.java, and starts Main. */
    private void writeNote(String main) throws IOException, ClassNotFoundException {
        List<String> changes = new ArrayList<>();
        if (main.contains(".")) {
            changes.add("delete the `package` line");
        }
        Class<?> started = loadClass(main);
        if (started.getEnclosingClass() != null) {
            changes.add("move `main` to a top-level class `Main`");
        } else if (!started.getSimpleName().matches("Main|TallySource")) {
            changes.add("rename the class `" + started.getSimpleName() + "` to `Main`");
        }
        for (String name : classes.keySet()) {
            Class<?> type = loadClass(name);
            boolean isPublic = Modifier.isPublic(type.getModifiers()) && type.getEnclosingClass() == null;
            if (isPublic && type != started && !type.getSimpleName().equals("Main")) {
                changes.add("take `public` off the class `" + type.getSimpleName() + "`");
            }
        }
        if (!changes.isEmpty()) {
            String note = "Before you paste it into a judge, " + String.join(", and ", changes) + ".";
            Files.write(Paths.get("note.txt"), note.getBytes(UTF_8));
        }
    }

    private void writeJar(String main) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, main);
        try (JarOutputStream jar = new JarOutputStream(new FileOutputStream("program.jar"), manifest)) {
            for (String name : classes.keySet()) {
                jar.putNextEntry(new JarEntry(name.replace('.', '/') + ".class"));
                classes.get(name).writeTo(jar);
            }
        }
    }
}
