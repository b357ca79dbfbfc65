package localjudge;

import java.lang.reflect.Modifier;
import java.nio.file.*;

// Built beside a solution. It prints the name of the class to run: one that has or inherits main,
// and of those one called Main, or else a public one, or else one that is not nested.
class FindMain {
    public static void main(String[] arguments) throws Exception {
        Path top = Paths.get("..");
        String best = "Main";
        int bestRank = -1;
        for (Path file : Files.walk(top).sorted().toArray(Path[]::new)) {
            String name = top.relativize(file).toString().replace(java.io.File.separatorChar, '.');
            if (!name.endsWith(".class") || name.startsWith("localjudge.")) continue;
            name = name.substring(0, name.length() - ".class".length());
            int rank = rank(Class.forName(name, false, FindMain.class.getClassLoader()));
            if (rank > bestRank) {
                best = name;
                bestRank = rank;
            }
        }
        System.out.write(best.getBytes("UTF-8"));
        System.out.flush();
    }

    static int rank(Class<?> type) {
        int rank = type.getSimpleName().equals("Main") ? 4 : 0;
        if (type.getEnclosingClass() == null) rank += Modifier.isPublic(type.getModifiers()) ? 2 : 1;
        try {
            return rank + (Modifier.isStatic(type.getMethod("main", String[].class).getModifiers()) ? 8 : 0);
        } catch (NoSuchMethodException | LinkageError noMain) {
            return rank;
        }
    }
}
