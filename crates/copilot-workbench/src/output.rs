//! Writes a report to standard output.

/// `println!`, but a reader that has left, such as `head`, causes no panic and spoils no exit code.
macro_rules! report {
    ($($line:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stdout(), $($line)*);
    }};
}

pub(crate) use report;
