//! A solution for `crate_tests`. It does what the first line of its input says.

use std::fs::{self, File};
use std::hint::black_box;
use std::path::Path;
use std::process::{self, Command};
use std::{env, io, thread};

fn main() {
    if let Some(lock) = env::args().nth(1) {
        hang_holding(&lock);
    }
    let input = io::read_to_string(io::stdin()).unwrap();
    match input.split_once('\n').unwrap_or((&input, "")) {
        ("print", text) => return print!("{text}"),
        ("middle", number) => {
            let (low, high): (i32, i32) = (number.parse().unwrap(), number.parse().unwrap());
            return println!("{}", (low + high) / 2);
        }
        ("scratch", _) => assert!(!Path::new("input.txt").exists()),
        ("debug", _) => eprintln!("so far \x1b[1m"),
        ("exit", _) => {
            eprintln!("bye");
            process::exit(3)
        }
        ("flood", _) => loop {
            println!("y")
        },
        // It ends by itself at 4 GiB, so that a runner which fails to stop it does no harm.
        ("eat", _) => (0..64).for_each(|_| _ = black_box(vec![1_u8; 64 << 20].leak())),
        ("large", _) => {
            let table = || _ = black_box(vec![1_u8; 900 << 20]);
            thread::Builder::new().stack_size(1 << 30).spawn(table).unwrap().join().unwrap();
        }
        ("dive", depth) => dive(depth.parse().unwrap()),
        ("hang", lock) => hang_holding(lock),
        ("child", lock) => {
            drop(Command::new(env::current_exe().unwrap()).arg(lock).spawn().unwrap());
            while !Path::new(lock).exists() {
                thread::yield_now();
            }
        }
        _ => panic!("no such action: {input}"),
    }
    println!("7");
}

/// It takes about 1 KiB of stack for each level.
fn dive(depth: u32) {
    let frame = [0_u8; 1024];
    if depth > 0 {
        dive(depth - 1)
    }
    black_box(&frame);
}

/// The file has its name only once it is locked.
fn hang_holding(lock: &str) -> ! {
    let draft = format!("{lock}.new");
    let file = File::create(&draft).unwrap();
    file.lock().unwrap();
    fs::rename(draft, lock).unwrap();
    loop {
        thread::park()
    }
}
