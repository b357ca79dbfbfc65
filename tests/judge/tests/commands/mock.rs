//! A mock solution that needs no shell or compiler. Its arguments are a script of `action:value`.

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, thread};

use judge::problems::{self, castle::CASTLE};
use judge::reader::Spelling;

use crate::helpers::eventually;

pub const SWITCH: &str = "--mock";
/// Prints the answer of `Folder::with_case`.
pub const RIGHT: &str = "print:1\n2\n";
/// As the first step, it hangs before it reads any input.
pub const HANG_UNREAD: &str = "hang-unread";

pub fn main() -> ExitCode {
    while env::args().nth(2).is_some_and(|step| step == HANG_UNREAD) {
        thread::park();
    }
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input).unwrap();
    for step in env::args().skip(2) {
        let (action, value) = step.split_once(':').unwrap_or((&step, ""));
        let number = value.parse().unwrap_or(0);
        match action {
            "print" => print!("{}", value.replace("NUL", "\0")),
            "echo" => io::stdout().write_all(&input).unwrap(),
            "bytes" => print!("{}", input.escape_ascii()),
            // Adds the input to the file `value`, as one line.
            "log" => {
                let mut log = File::options().create(true).append(true).open(value).unwrap();
                writeln!(log, "{}", input.escape_ascii()).unwrap();
            }
            "complain" => eprint!("{value}"),
            "debug" => {
                eprint!("{}", String::from_iter((0..number).map(|line| format!("debug {line}\n"))))
            }
            "dump" => {
                let lines = "0\n".repeat(1 << 19);
                (0..number).for_each(|_mebibyte| eprint!("{lines}"));
            }
            "flood" => flood(io::stdout()),
            "flood-stderr" => flood(io::stderr()),
            "eat" => _ = black_box(vec![1_u8; number << 20].leak()),
            "spin" => while black_box(true) {},
            "sleep" => loop {
                thread::park()
            },
            "exit" => return ExitCode::from(number as u8),
            // Starts a copy that takes a lock, and then does `value`.
            "child" => {
                let mut child = Command::new(env::current_exe().unwrap());
                drop(child.args([SWITCH, "lock", value]).spawn());
                eventually(|| Path::new("locked").exists());
            }
            "lock" => {
                Box::leak(Box::new(File::create("lock").unwrap())).lock().unwrap();
                fs::write("locked", "").unwrap();
            }
            // On the input 1 it waits until a run on the input `value` has started.
            "first-waits-for" if input == b"1" => eventually(|| Path::new("started").exists()),
            "first-waits-for" if input == value.as_bytes() => fs::write("started", "").unwrap(),
            "first-waits-for" => {}
            // Solves castle, except the first time.
            "solve-again" if File::create_new("seen").is_err() => {
                let (castle, _) = CASTLE.format().unwrap().read(&input).unwrap();
                print!("{}", castle.answer().unwrap());
            }
            "solve-again" => {}
            // Solves the problem `value`, but crashes on what `judge validate` would refuse.
            "solve-if-exact" => {
                let format = problems::named(value).format().unwrap();
                print!("{}", format.validate(&input, Spelling::Exact).unwrap().answer().unwrap());
            }
            "copy" => _ = fs::copy(value, Path::new(value).file_name().unwrap()).unwrap(),
            _ => panic!("no such action: {action}"),
        }
    }
    ExitCode::SUCCESS
}

fn flood(mut stream: impl Write) {
    let line = format!("{:999}\n", "y");
    while stream.write_all(line.as_bytes()).is_ok() {}
}
