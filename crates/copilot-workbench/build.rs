// `include_dir!` cannot tell Cargo what it has read.
fn main() {
    println!("cargo::rerun-if-changed=web");
    println!("cargo::rerun-if-changed=src/examples");
}
