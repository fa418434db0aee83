//! Builds src/square.c with $CC, $CFLAGS and $AR, the variables that the cc crate reads.

use std::env;
use std::process::Command;

fn variable(name: &str) -> String {
    println!("cargo:rerun-if-env-changed={name}");
    env::var(name).unwrap_or_else(|_| panic!("{name} is not set"))
}

fn run(command: &mut Command) {
    let succeeded = matches!(command.status(), Ok(status) if status.success());
    assert!(succeeded, "{command:?} failed");
}

fn main() {
    let out = env::var("OUT_DIR").unwrap();
    let object = format!("{out}/square.o");
    run(Command::new(variable("CC"))
        .args(variable("CFLAGS").split_whitespace())
        .args(["-O2", "-fPIC", "-c", "src/square.c", "-o", &object]));
    run(Command::new(variable("AR")).args(["crs", &format!("{out}/libsquare.a"), &object]));
    println!("cargo:rerun-if-changed=src/square.c");
    println!("cargo:rustc-link-search=native={out}");
    println!("cargo:rustc-link-lib=static=square");
}
