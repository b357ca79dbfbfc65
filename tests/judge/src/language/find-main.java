package localjudge;

import java.lang.reflect.Modifier;
import java.nio.file.*;

// Built beside a solution, and given the name of its file without ".java". It prints the name of
// the class to run: one that has or inherits main. Of those it takes one called Main, or else a
// public one, or else the one that the file is named after, or else one that is not nested.
class FindMain {
    public static void main(String[] arguments) throws Exception {
        Path top = Paths.get("..");
        String best = "Main";
        int bestRank = -1;
        for (Path file : Files.walk(top).sorted().toArray(Path[]::new)) {
            String name = top.relativize(file).toString().replace(java.io.File.separatorChar, '.');
            if (!name.endsWith(".class") || name.startsWith("localjudge.")) continue;
            name = name.substring(0, name.length() - ".class".length());
            int rank = rank(Class.forName(name, false, FindMain.class.getClassLoader()), arguments[0]);
            if (rank > bestRank) {
                best = name;
                bestRank = rank;
            }
        }
        System.out.write(best.getBytes("UTF-8"));
        System.out.flush();
    }

    // Each reason outweighs all those after it.
    static int rank(Class<?> type, String fileName) {
        boolean topLevel = type.getEnclosingClass() == null;
        int rank = 0;
        if (hasMain(type)) rank += 16;
        if (type.getSimpleName().equals("Main")) rank += 8;
        if (topLevel && Modifier.isPublic(type.getModifiers())) rank += 4;
        if (type.getSimpleName().equals(fileName)) rank += 2;
        if (topLevel) rank += 1;
        return rank;
    }

    static boolean hasMain(Class<?> type) {
        try {
            return Modifier.isStatic(type.getMethod("main", String[].class).getModifiers());
        } catch (NoSuchMethodException | LinkageError noMain) {
            return false;
        }
    }
}
