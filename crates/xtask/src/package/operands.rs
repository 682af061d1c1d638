//! Sets the commonest operands of a module's code apart, which makes it about 5% smaller once gzipped.
//!
//! Much code differs only in its constants and locals, so without them gzip finds longer repeats.
//! Instructions are not parsed: any byte that looks like one of these opcodes is taken for one.
//! `www/shim/operands.js` follows the same rule, so it gets the same bytes back.
//!
//! The result is four little-endian `u32`s and three streams: the rest, the constants and the locals.
//! The numbers say where the code starts and ends in the module, and where the last two streams
//! start, counted from the first.

use std::ops::Range;

use anyhow::Result;
use wasmparser::{Parser, Payload};

const I32_CONST: u8 = 0x41;
const LOCAL_GET: u8 = 0x20;
const LOCAL_TEE: u8 = 0x22;
/// Set in every byte of a number but its last.
const CONTINUES: u8 = 0x80;

/// The code section. Its last byte is `end`, so no operand runs past it.
pub fn code(wasm: &[u8]) -> Result<Range<usize>> {
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::CodeSectionStart { range, .. } = payload? {
            return Ok(range.start as usize..range.end as usize);
        }
    }
    Ok(0..0)
}

pub fn set_apart(wasm: &[u8], code: Range<usize>) -> Vec<u8> {
    let (mut rest, mut constants, mut locals) = (wasm[..code.start].to_vec(), vec![], vec![]);
    let mut bytes = wasm[code.clone()].iter().copied();
    while let Some(byte) = bytes.next() {
        rest.push(byte);
        let operands = match byte {
            I32_CONST => &mut constants,
            LOCAL_GET..=LOCAL_TEE => &mut locals,
            _ => continue,
        };
        for byte in bytes.by_ref() {
            operands.push(byte);
            if byte & CONTINUES == 0 {
                break;
            }
        }
    }
    rest.extend_from_slice(&wasm[code.end..]);
    let header = [code.start, code.end, rest.len(), rest.len() + constants.len()];
    let header = header.map(|number| (number as u32).to_le_bytes()).concat();
    [header, rest, constants, locals].concat()
}

#[cfg(test)]
mod tests {
    use super::set_apart;

    #[test]
    fn only_operands_within_the_code_move() {
        let wasm = [0x41, 0x20, 0x41, 0x41, 0x80, 0x20, 0x22, 7, 0x0b, 0x20, 9];
        let header = [1, 0, 0, 0, 9, 0, 0, 0, 7, 0, 0, 0, 9, 0, 0, 0];
        let rest = [0x41, 0x20, 0x41, 0x22, 0x0b, 0x20, 9];
        assert_eq!(
            set_apart(&wasm, 1..9),
            [&header[..], &rest, &[0x80, 0x20], &[0x41, 7]].concat()
        );
    }
}
