//! Tells the code whether it is being optimised. The search forces functions inline only then:
//! unoptimised, their variables never share a place, and a deep search overflows its stack.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(optimised)");
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level != "0") {
        println!("cargo::rustc-cfg=optimised");
    }
}
