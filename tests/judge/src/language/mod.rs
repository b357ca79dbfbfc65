//! The languages: how each is built and run, and its allowance on Baekjoon's problems.

mod java;
mod python;
mod stage;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use itertools::Itertools;
use regex_lite::Regex;

pub use self::python::python;
pub use self::stage::{Staged, Toolchain};
use crate::shell;

pub struct Language {
    extensions: &'static [&'static str],
    /// `SOURCE` stands for the source's copy, `FLAGS` for `--build-flags`, `LINK` for what this
    /// system's linker needs, and `SITE` for `baekjoon_flags`.
    build: &'static str,
    /// Each run has a folder of its own, within the one that was built in.
    run: &'static str,
    baekjoon_flags: &'static str,
    /// The names and texts of files that go beside the source.
    extras: &'static [(&'static str, &'static str)],
    /// Baekjoon multiplies the time limit by the first, and adds the second in seconds.
    time: (u32, u64),
    /// The same for memory, in MiB. The second also holds the part of a runtime's resident memory
    /// that Baekjoon does not count.
    memory: (u64, u64),
    /// A pattern for the stderr of a crash, if that exits with 1 as a checker's rejection does.
    crash: Option<&'static str>,
    /// What it prints when a thread crashes, after which the program may still exit with 0.
    thread_crash: &'static [&'static str],
}

const RUST: Language = Language {
    extensions: &["rs"],
    build: "rustc --edition 2021 -O -Clink-arg=LINK -o Main SOURCE FLAGS",
    run: "./Main",
    baekjoon_flags: "",
    extras: &[],
    time: (1, 0),
    memory: (1, 0),
    crash: None,
    thread_crash: &["thread '<unnamed>' "],
};
const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx"],
    build: "g++ -std=gnu++17 -O2 -Wall -DONLINE_JUDGE SITE LINK -o Main SOURCE FLAGS -lm",
    baekjoon_flags: "-DBOJ",
    thread_crash: &[],
    ..RUST
};
/// GCC 14 refuses some old C that Baekjoon's only warned of. `-fpermissive` would allow it too, but
/// GCC 12 warns of that flag, which fails a user's `-Werror`. An older clang would likewise warn of
/// `-Wno-return-mismatch`, but for the flag after it.
const C: Language = Language {
    extensions: &["c"],
    build: "gcc -std=gnu11 -O2 -Wall -Wno-error=implicit-function-declaration \
        -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types \
        -Wno-return-mismatch -Wno-unknown-warning-option \
        -DONLINE_JUDGE SITE LINK -o Main SOURCE FLAGS -lm",
    ..CPP
};
/// Without `-UsePerfData`, a JVM that is killed leaves a file in the temporary folder.
const JAVA: Language = Language {
    extensions: &["java"],
    // javac ends before the JVM's slower compiler could pay for itself.
    build: "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -cp . -d . \
        SOURCE find-main.java FLAGS",
    // From Java 19 on, `file.encoding` does not cover the two streams.
    run: "java SITE -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
        -XX:-UsePerfData -DONLINE_JUDGE=1 -cp ..",
    baekjoon_flags: "-Xms1024m -Xmx1920m -Xss512m -XX:+UseSerialGC -DBOJ=1",
    extras: &[("find-main.java", include_str!("find-main.java"))],
    time: (2, 1),
    // Baekjoon adds 16 MiB, and counts about 25 less than an empty JVM's resident memory.
    memory: (2, 16 + 25),
    // The launcher's messages are translated, but for the Java in them.
    crash: Some(concat!(
        "Exception in thread |Could not find or load main class ",
        r"|java\.lang\.ClassNotFoundException|public static void main\(String\[\] args\)"
    )),
    thread_crash: &["Exception in thread \""],
};
const PYTHON: Language = Language {
    extensions: &["py"],
    build: "python3 SITE -m py_compile SOURCE",
    run: "python3 SITE -X utf8 ../Main.py",
    // Baekjoon's Python has no limit of 4,300 digits. The build needs this too, for a long literal.
    baekjoon_flags: "-X int_max_str_digits=0",
    time: (3, 2),
    memory: (2, 32),
    // A comment in a legacy encoding passes the build, and then fails with no traceback.
    crash: Some(r"Traceback \(most recent call|SyntaxError: Non-UTF-8 code"),
    thread_crash: &["Exception in thread ", "Exception ignored in thread "],
    ..RUST
};
const PYPY: Language = Language {
    build: "pypy3 SITE -m py_compile SOURCE",
    run: "pypy3 SITE -X utf8 ../Main.py",
    memory: (2, 128),
    ..PYTHON
};
/// Node.js obeys the nearest `package.json`, so an empty one hides any above the temporary folder.
const NODE: Language = Language {
    extensions: &["js"],
    build: "node --check SOURCE",
    run: "node --stack-size=65536 --require ../as-on-linux.js ../Main.js",
    baekjoon_flags: "",
    extras: &[("as-on-linux.js", include_str!("as-on-linux.js")), ("package.json", "{}")],
    // Baekjoon adds nothing, but counts about 30 MiB less than an empty Node.js's resident memory.
    memory: (2, 30),
    // A thrown value may have no stack, and an old Node.js does not end with its version.
    crash: Some(r"\n    at .*:\d+:\d+|--trace-uncaught|\nNode\.js v\d"),
    thread_crash: &[],
    ..PYTHON
};
const ALL: &[Language] = &[RUST, CPP, C, JAVA, PYTHON, NODE];

impl Language {
    pub fn of(source: &Path) -> Result<&'static Language> {
        let extension = source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let found = ALL.iter().find(|language| language.extensions.contains(&extension.as_str()));
        found.with_context(|| {
            let known = ALL.iter().flat_map(|language| language.extensions).join(", .");
            format!(
                "{source:?} does not end in one of .{known}. Run it as a command, with its own \
                 limits:\n{} test PROBLEM --time-limit SECONDS --memory-limit MIB -- COMMAND",
                shell::judge()
            )
        })
    }

    fn is_python(&self) -> bool {
        self.extensions == PYTHON.extensions
    }

    pub fn includes_headers(&self) -> bool {
        self.extensions == C.extensions || self.extensions == CPP.extensions
    }

    pub fn is_java(&self) -> bool {
        self.extensions == JAVA.extensions
    }

    pub fn shows_crash(&self, stderr: &str) -> bool {
        self.crash.is_some_and(|sign| Regex::new(sign).expect("it is valid").is_match(stderr))
    }

    pub fn shows_thread_crash(&self, stderr: &str) -> bool {
        self.thread_crash.iter().any(|sign| stderr.contains(sign))
    }

    /// This language's limits when a Baekjoon statement gives `time` and `memory_mib`. They are what
    /// Baekjoon gives, plus the part of the runtime's memory that it does not count.
    pub fn allowance(&self, time: Duration, memory_mib: u64) -> (Duration, u64) {
        let time = time * self.time.0 + Duration::from_secs(self.time.1);
        (time, memory_mib * self.memory.0 + self.memory.1)
    }
}
