use std::os::raw::c_int;

extern "C" {
    fn square(n: c_int) -> c_int;
}

fn main() {
    println!("{}", unsafe { square(7) });
}
