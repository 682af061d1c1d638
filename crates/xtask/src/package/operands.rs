//! Sets the operands of a module's code apart, each kind in a stream of its own.
//!
//! Much code differs only in its operands, so without them gzip finds longer repeats.
//! Instructions are not parsed: any byte that looks like one of these opcodes is taken for one.
//! `www/shim/operands.js` follows the same rule, so it gets the same bytes back.

use std::ops::{Range, RangeInclusive};

use anyhow::Result;
use serde::Serialize;
use wasmparser::{Parser, Payload};

/// The opcodes of each stream, and whether an alignment comes before their operand.
const KINDS: [(RangeInclusive<u8>, bool); 8] = [
    (0x0c..=0x0d, false), // br, br_if
    (0x10..=0x10, false), // call
    (0x20..=0x20, false), // local.get
    (0x21..=0x22, false), // local.set, local.tee
    (0x28..=0x35, true),  // loads
    (0x36..=0x3e, true),  // stores
    (0x41..=0x41, false), // i32.const
    (0x42..=0x42, false), // i64.const
];
/// Set in every byte of a number but its last.
const CONTINUES: u8 = 0x80;

/// The `Layout` of www/shim/types.d.ts.
#[derive(Debug, PartialEq, Serialize)]
pub struct Layout {
    /// Where each code section starts and ends, once it is joined again.
    code: Vec<(usize, usize)>,
    /// The first and last opcode of each, whether they are aligned, and where it starts.
    streams: Vec<(u8, u8, bool, usize)>,
}

/// The code section.
pub fn code(wasm: &[u8]) -> Result<Range<usize>> {
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::CodeSectionStart { range, .. } = payload? {
            return Ok(range.start as usize..range.end as usize);
        }
    }
    Ok(0..0)
}

/// Gives what is left of `wasm`, followed by the streams. `code` is in order.
pub fn set_apart(wasm: &[u8], code: &[Range<usize>]) -> (Vec<u8>, Layout) {
    let (mut rest, mut operands, mut copied) = (Vec::new(), KINDS.map(|_| Vec::new()), 0);
    for section in code {
        rest.extend_from_slice(&wasm[copied..section.start]);
        let mut bytes = wasm[section.clone()].iter().copied();
        while let Some(opcode) = bytes.next() {
            rest.push(opcode);
            let Some(kind) = KINDS.iter().position(|(opcodes, _)| opcodes.contains(&opcode)) else {
                continue;
            };
            if KINDS[kind].1 {
                rest.extend(bytes.next());
            }
            for byte in bytes.by_ref() {
                operands[kind].push(byte);
                if byte & CONTINUES == 0 {
                    break;
                }
            }
        }
        copied = section.end;
    }
    rest.extend_from_slice(&wasm[copied..]);

    let mut streams = Vec::new();
    for ((opcodes, is_aligned), stream) in KINDS.into_iter().zip(operands) {
        streams.push((*opcodes.start(), *opcodes.end(), is_aligned, rest.len()));
        rest.extend(stream);
    }
    (rest, Layout { code: code.iter().map(|it| (it.start, it.end)).collect(), streams })
}

#[cfg(test)]
mod tests {
    use super::set_apart;

    #[test]
    fn only_operands_within_the_code_move() {
        let wasm = [0x41, 0x41, 0x80, 0x20, 0x28, 2, 9, 0x0b, 0x20, 8, 0x20, 7, 0x0b];
        let (bytes, layout) = set_apart(&wasm, &[1..8, 10..13]);
        let rest = [0x41, 0x41, 0x28, 2, 0x0b, 0x20, 8, 0x20, 0x0b];
        assert_eq!(bytes, [&rest[..], &[7], &[9], &[0x80, 0x20]].concat());
        let starts: Vec<_> = layout.streams.iter().map(|stream| stream.3).collect();
        assert_eq!(starts, [9, 9, 9, 10, 10, 11, 11, 13]);
    }
}
