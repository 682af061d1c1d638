//! The workbench embeds each agent's example turns from a copy in its own crate, because
//! `cargo package` takes nothing from outside a crate.

use anyhow::Result;

use crate::shell;

fn source_and_copy(name: &str) -> [String; 2] {
    [
        format!("manifests/{name}/examples.json"),
        format!("crates/copilot-workbench/src/examples/{name}.json"),
    ]
}

pub fn copy_to_workbench(name: &str) -> Result<()> {
    let [source, copy] = source_and_copy(name);
    shell::write(copy, shell::read(source)?)
}

#[test]
fn the_committed_copies_are_current() {
    for name in super::sources::NAMES {
        let [source, copy] = source_and_copy(name).map(|path| shell::read_text(path).unwrap());
        assert_eq!(copy, source, "run `cargo xtask package --quick`, and commit the copy");
    }
}
