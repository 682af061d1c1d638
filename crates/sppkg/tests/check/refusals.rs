use sppkg::{Package, ReadError};

use crate::sample::{Sample, files, zip};

fn refusal(bytes: &[u8]) -> ReadError {
    Package::from_bytes(bytes).expect_err("a refusal")
}

/// An archive of one entry, whose headers give a false unpacked size.
fn declaring(size: u32) -> Vec<u8> {
    let mut bytes = zip(&files([("a.js", vec![0; 100_000])]));
    let directory =
        bytes.windows(4).rposition(|window| window == b"PK\x01\x02").expect("a directory");
    for offset in [22, directory + 24] {
        bytes[offset..offset + 4].copy_from_slice(&size.to_le_bytes());
    }
    bytes
}

#[test]
fn a_path_that_escapes_on_any_system_is_refused() {
    for name in ["../a.js", "a/../../a.js", "/a.js", "\\a.js", "a\\..\\..\\a.js", "C:/a.js"] {
        let error = refusal(&zip(&files([(name, vec![])])));
        assert!(matches!(&error, ReadError::EscapingPath(path) if path == name), "{name}: {error}");
    }
    assert!(Package::from_bytes(&zip(&files([("a..b/..c.js", vec![])]))).is_ok());
}

#[test]
fn names_that_differ_only_in_case_are_refused() {
    let archive = zip(&files([("a.js", vec![]), ("A.js", vec![])]));
    assert!(matches!(refusal(&archive), ReadError::RepeatedEntry(_)));
}

#[test]
fn an_oversized_archive_is_refused_by_what_it_declares() {
    assert!(matches!(refusal(&declaring(300 << 20)), ReadError::UnpacksTooLarge));
    assert!(matches!(refusal(&vec![0; (100 << 20) + 1]), ReadError::TooLarge));
    let crowded = zip(&(0..5001).map(|number| (format!("{number}/"), vec![])).collect());
    assert!(matches!(refusal(&crowded), ReadError::TooManyEntries(5001)));
}

#[test]
fn an_entry_that_lies_about_its_size_is_damage() {
    assert!(Package::from_bytes(&declaring(100_000)).is_ok());
    for size in [10, 200_000] {
        assert!(matches!(refusal(&declaring(size)), ReadError::Damaged(_)));
    }
}

#[test]
fn a_cut_is_refused_and_a_changed_byte_never_reaches_an_asset() {
    let parts = Sample::new().parts();
    let whole = zip(&parts);
    for place in (0..whole.len()).step_by(13) {
        assert!(Package::from_bytes(&whole[..place]).is_err(), "cut at {place}");
        let mut changed = whole.clone();
        changed[place] ^= 0x55;
        if let Ok(package) = Package::from_bytes(&changed) {
            sppkg::check(&package);
            assert!(
                package
                    .asset("main.js")
                    .is_none_or(|asset| asset == parts["ClientSideAssets/main.js"])
            );
        }
    }
}
