//! Java is built as its author keeps it, and run with its judge's flags.

use assert_cmd::assert::OutputAssertExt;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::helpers::{source, Folder};

tests![
    any_file_name_class_name_package_and_encoding["javac"],
    the_source_is_not_rewritten["javac"],
    the_class_that_has_main_is_run["javac"],
    both_streams_are_utf_8_on_a_system_with_another_encoding["unix", "javac"],
    garbage_counts_only_under_baekjoons_flags["javac"],
];

const MAIN: &str = r#"public static void main(String[] args) { System.out.println("1 2"); }"#;
const NOTE: &str = "class Main and no package";

fn any_file_name_class_name_package_and_encoding() {
    let kept = |name: &str| {
        format!(
            "\u{feff}/* 수영장 public class Old {{ */\r\npackage boj.gold;\r\n\
             class Cell {{ public class In {{}} char open = '{{'; String text = \"void main\"; }}\r\n\
             public final class {name} {{ // 풀이\r\n static {name} it = new {name}();\r\n {MAIN} }}"
        )
    };
    let cp949 = [kept("main").as_bytes(), b"// \xbc\xf6\xbf\xb5\xc0\xe5"].concat();
    let mut texts = vec![kept("Pool1113").into(), cp949];
    // Windows's launcher passes arguments through the ANSI code page (JDK-8124977).
    if !cfg!(windows) {
        texts.push(kept("BOJ_1113_수영장").into());
    }
    for text in texts {
        source("Pool1113.java", text, &[]).code(0).stderr(contains(NOTE));
    }
    source("a.java", kept("Main"), &["--build-flags", "-g"]).code(0).stderr(contains(NOTE));
}

fn the_source_is_not_rewritten() {
    for text in [
        "package boj; import boj.Own.Count; public class Own { static class Count {} Count c; MAIN }",
        "public class Queue { java.util.Queue<Integer> q = new java.util.ArrayDeque<>(); MAIN }",
        "public class solve { static void solve() {} static { solve(); } MAIN }",
        "public class Solution { int one = Main.one(); MAIN } class Main { static int one() { return 1; } }",
    ] {
        source("a.java", text.replace("MAIN", MAIN), &[]).code(0).stderr(contains(NOTE));
    }
}

fn the_class_that_has_main_is_run() {
    let wrong = MAIN.replace("1 2", "wrong");
    let inherits = "class Base { static String s; public static void main(String[] a) { System.out.println(s); } }\n\
        public class Main extends Base { static { s = \"1 2\"; } }";
    source("a.java", inherits, &[]).code(0).stderr(contains(NOTE).not());
    for text in [
        format!("public class Node {{}} class Runner {{ {MAIN} }}"),
        format!("class Outer {{ static class Inner {{ {MAIN} }} }}"),
        format!("class A {{ {wrong} }} public class B {{ {MAIN} }} class C {{ {wrong} }}"),
        format!("class Main {{ {MAIN} }} public class Trial {{ {wrong} }}"),
    ] {
        // Being named after the file counts for less than being Main or public.
        let file_name = if text.contains("Trial") { "Trial.java" } else { "A.java" };
        source(file_name, text, &[]).code(0);
    }
    let two_mains = format!("class Helper {{ {wrong} }} class Solution {{ {MAIN} }}");
    source("Solution.java", two_mains, &[]).code(0);
    source("a.java", "class Main {}", &[]).code(1).stdout(starts_with("RE "));
}

/// Only Java 19 and later obey these properties, so the program prints their values too.
fn both_streams_are_utf_8_on_a_system_with_another_encoding() {
    let text = r#"class Main { public static void main(String[] a) {
        System.out.println("합 " + System.getProperty("stdout.encoding"));
        System.err.println("곱 " + System.getProperty("stderr.encoding"));
    } }"#;
    let folder = Folder::with_case();
    folder.write("a.java", text).write("it's $one.out", "합 UTF-8\n");
    let korean = folder.path_with_java("-Dstdout.encoding=MS949 -Dstderr.encoding=MS949");
    let run = folder.test_command(&["a.java"]).env("PATH", korean).assert();
    run.code(0).stderr(contains("곱 UTF-8"));
}

fn garbage_counts_only_under_baekjoons_flags() {
    let folder = Folder::with_case();
    let litter = "public class Main { static byte[] last; public static void main(String[] a) {
        for (int i = 0; i < 400_000; i++) last = new byte[1000];
    } }";
    let run = folder.write("a.java", litter).test(&["a.java", "--time-limit", "60"]).code(1);
    run.stdout(starts_with("MLE ").and(contains("hint: under Baekjoon's flags")));

    let lists_flags = "public class Main { public static void main(String[] a) {
        Object flags = java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments();
        System.out.println(flags.toString().matches(\".*(-Xm|GC|BOJ).*\") ? flags : \"1\\n2\");
    } }";
    folder.write("a.java", lists_flags);
    folder.judge(&["test", "castle-ioi", "a.java", "--cases", ".", "--time-limit", "60"]).code(0);
}
