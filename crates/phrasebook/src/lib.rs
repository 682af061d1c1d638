//! Interface text in English, German, French and Spanish.
//!
//! Each view declares its text with [`phrases!`]. Phrases are constants, so a wasm module holds
//! only those that it shows, and a faulty translation fails the build.

mod check;
mod language;
mod phrase;

pub use language::Language;
pub use phrase::{Phrase, Plural, fill};

/// Declares [`Phrase`] constants, and [`Plural`] constants where texts come as `"one" | "other"`.
///
/// ```
/// use phrasebook::{Language, fill, phrases};
///
/// phrases! {
///     HELLO { en: "Hello {name}", de: "Hallo {name}", fr: "Bonjour {name}", es: "Hola, {name}" }
///     DAYS {
///         en: "one day" | "{count} days",
///         de: "ein Tag" | "{count} Tage",
///         fr: "{count} jour" | "{count} jours",
///         es: "un día" | "{count} días",
///     }
/// }
///
/// assert_eq!(fill(HELLO.text(Language::German), &[("name", "Ana")]), "Hallo Ana");
/// assert_eq!(DAYS.one.text(Language::Spanish), "un día");
/// ```
///
/// An empty translation, or one with other placeholders than the English, does not compile:
///
/// ```compile_fail,E0080
/// phrasebook::phrases! {
///     HELLO { en: "Hello {name}", de: "Hallo {Name}", fr: "Bonjour {name}", es: "Hola, {name}" }
/// }
/// ```
#[macro_export]
macro_rules! phrases {
    ($($(#[$doc:meta])* $name:ident { $($texts:tt)* })*) => {
        $($crate::phrases!(@declare $(#[$doc])* $name $($texts)*);)*
    };
    (@declare $(#[$doc:meta])* $name:ident
        en: $en:literal, de: $de:literal, fr: $fr:literal, es: $es:literal $(,)?
    ) => {
        $(#[$doc])*
        pub const $name: $crate::Phrase = $crate::Phrase::new($crate::phrases!(@join $en $de $fr $es));
    };
    (@declare $(#[$doc:meta])* $name:ident
        en: $en:literal | $ens:literal, de: $de:literal | $des:literal,
        fr: $fr:literal | $frs:literal, es: $es:literal | $ess:literal $(,)?
    ) => {
        $(#[$doc])*
        pub const $name: $crate::Plural = $crate::Plural::new(
            $crate::phrases!(@join $en $de $fr $es),
            $crate::phrases!(@join $ens $des $frs $ess),
        );
    };
    (@join $en:literal $de:literal $fr:literal $es:literal) => {
        concat!($en, "\0", $de, "\0", $fr, "\0", $es)
    };
}
