//! Style sheets, which each view brings for itself.

use leptos::prelude::*;
use web_sys::{CssStyleSheet, ShadowRoot};

#[derive(Clone, Copy)]
struct StyleRoot(StoredValue<(ShadowRoot, Vec<&'static str>), LocalStorage>);

/// Says where [`use_styles`] puts the sheets of the views below this one.
pub fn provide_style_root(shadow: ShadowRoot) {
    provide_context(StyleRoot(StoredValue::new_local((shadow, Vec::new()))));
}

/// Adds a style sheet to this instance, once however often it is called. A component that calls
/// this for its own CSS keeps that CSS out of every module that does not show it.
pub fn use_styles(css: &'static str) {
    let Some(StyleRoot(root)) = use_context() else { return };
    root.update_value(|(shadow, adopted)| {
        // Constructed sheets need no `style-src` in the page's content security policy.
        if !adopted.contains(&css)
            && let Ok(sheet) = CssStyleSheet::new()
        {
            adopted.push(css);
            _ = sheet.replace_sync(css);
            shadow.adopted_style_sheets().push(&sheet);
        }
    });
}

/// The CSS files at these paths, joined, without comments and spare white space, as a constant.
#[macro_export]
macro_rules! stylesheet {
    ($($path:literal),+) => {{
        const SOURCE: &str = concat!($(include_str!($path)),+);
        const MINIFIED: ([u8; SOURCE.len()], usize) = $crate::minify(SOURCE);
        // An array of the exact length keeps the unused end of the buffer out of the wasm.
        const BYTES: [u8; MINIFIED.1] = *MINIFIED.0.first_chunk().expect("it only shrinks");
        const CSS: &str = match ::core::str::from_utf8(&BYTES) {
            Ok(css) => css,
            Err(_) => panic!("only ASCII is removed"),
        };
        CSS
    }};
}

/// Gives a buffer and how much of it is used.
pub const fn minify<const LENGTH: usize>(css: &str) -> ([u8; LENGTH], usize) {
    let (mut output, mut used) = ([0; LENGTH], 0);
    let mut rest = css.as_bytes();
    let (mut quote, mut in_comment, mut spaced) = (0, false, false);
    while let [byte, tail @ ..] = rest {
        let (byte, previous) = (*byte, if used == 0 { b'{' } else { output[used - 1] });
        rest = tail;
        match (byte, tail) {
            (b'*', [b'/', after @ ..]) if in_comment => (in_comment, rest) = (false, after),
            _ if in_comment => {}
            (b'/', [b'*', after @ ..]) if quote == 0 => (in_comment, rest) = (true, after),
            (b' ' | b'\n' | b'\r' | b'\t', _) if quote == 0 => spaced = true,
            _ => {
                let needs_no_space = matches!(previous, b'{' | b'}' | b';' | b',' | b':' | b'>')
                    || matches!(byte, b'{' | b'}' | b';' | b',' | b'>');
                if spaced && !needs_no_space {
                    output[used] = b' ';
                    used += 1;
                }
                if quote == 0 && byte == b'}' && previous == b';' {
                    used -= 1;
                }
                if quote == 0 && matches!(byte, b'"' | b'\'') {
                    quote = byte;
                } else if byte == quote && previous != b'\\' {
                    quote = 0;
                }
                output[used] = byte;
                used += 1;
                spaced = false;
            }
        }
    }
    (output, used)
}
