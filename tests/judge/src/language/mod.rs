//! The languages: how each is built and run, and what Baekjoon allows it beyond the limits.

mod java;
mod stage;

use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result};
use itertools::Itertools;

pub use self::stage::Staged;

pub struct Language {
    /// The source is copied to `Main`, with the first of these.
    extensions: &'static [&'static str],
    /// `FLAGS` stands for `--build-flags`, and `STACK` for the linker's flag for a large stack.
    build: &'static str,
    run: &'static str,
    /// Baekjoon multiplies the time limit by the first, and adds the second in seconds.
    time: (u32, u64),
    /// The same for memory, in MiB.
    memory: (u64, u64),
}

const LANGUAGES: &[Language] = &[
    Language {
        extensions: &["rs"],
        build: "rustc --edition 2021 -O -Clink-arg=STACK -o Main Main.rs FLAGS",
        run: "./Main",
        time: (1, 0),
        memory: (1, 0),
    },
    Language {
        extensions: &["cpp", "cc", "cxx"],
        build: "g++ -std=gnu++17 -O2 -Wall -DONLINE_JUDGE -DBOJ STACK -o Main Main.cpp FLAGS -lm",
        run: "./Main",
        time: (1, 0),
        memory: (1, 0),
    },
    Language {
        extensions: &["c"],
        build: "gcc -std=gnu11 -O2 -Wall -DONLINE_JUDGE -DBOJ STACK -o Main Main.c FLAGS -lm",
        run: "./Main",
        time: (1, 0),
        memory: (1, 0),
    },
    // Without `-UsePerfData`, a JVM that is killed leaves a file in the temporary folder.
    Language {
        extensions: &["java"],
        build: "javac -J-XX:-UsePerfData -encoding UTF-8 -cp . Main.java FLAGS",
        run: "java -Xms1024m -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC \
              -XX:-UsePerfData -DONLINE_JUDGE=1 -DBOJ=1 -cp . Main",
        time: (2, 1),
        memory: (2, 16),
    },
    Language {
        extensions: &["py"],
        build: "python3 -m py_compile Main.py",
        run: "python3 -X utf8 Main.py",
        time: (3, 2),
        memory: (2, 32),
    },
    Language {
        extensions: &["js"],
        build: "node --check Main.js",
        run: "node --stack-size=65536 --require ./as-on-linux.js Main.js",
        time: (3, 2),
        memory: (1, 0),
    },
];

impl Language {
    pub fn of(source: &Path) -> Result<&'static Language> {
        let extension = source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        LANGUAGES.iter().find(|it| it.extensions.contains(&&*extension)).with_context(|| {
            let known = LANGUAGES.iter().flat_map(|it| it.extensions).join(", .");
            format!(
                "{source:?} does not end in one of .{known}; to run a command, put it after `--`"
            )
        })
    }

    /// What Baekjoon gives this language when the statement gives `time` and `memory_mib`.
    pub fn allowance(&self, time: Duration, memory_mib: u64) -> (Duration, u64) {
        let time = time * self.time.0 + Duration::from_secs(self.time.1);
        (time, memory_mib * self.memory.0 + self.memory.1)
    }
}

/// Python 3's name here. On Windows `python3` is often missing, or only opens the Store.
pub fn python() -> &'static str {
    let is_python_3 = |name: &&str| {
        let version = Command::new(name).arg("--version").output();
        version.is_ok_and(|version| version.stdout.starts_with(b"Python 3"))
    };
    static NAME: OnceLock<&str> = OnceLock::new();
    NAME.get_or_init(|| {
        ["python3", "python", "py"].into_iter().find(is_python_3).unwrap_or("python3")
    })
}
