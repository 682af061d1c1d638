/// A readable Markdown message: a heading, labelled quotes and a last line.
///
/// Everything outside the quotes is `'static`, so a user's or a model's text cannot end up there.
///
/// ```
/// let message = copilot_turns::Turn::new("Lunch")
///     .quote("I selected", "Soup\n# and bread")
///     .finish("Show the result.");
///
/// assert_eq!(
///     message,
///     "## Lunch\n\n**I selected**\n\n> Soup\n> # and bread\n\nShow the result."
/// );
/// ```
#[must_use]
pub struct Turn(String);

impl Turn {
    pub fn new(heading: &'static str) -> Self {
        Self(String::new()).with("## ").with(heading).with("\n\n")
    }

    pub fn quote(self, label: &'static str, text: &str) -> Self {
        let mut turn = self.with("**").with(label).with("**\n\n");
        push_quoted(&mut turn.0, text);
        // Without a blank line, Markdown would continue the quote into what follows.
        turn.with("\n")
    }

    pub fn finish(self, last_line: &'static str) -> String {
        self.with(last_line).0
    }

    fn with(mut self, markdown: &str) -> Self {
        self.0.push_str(markdown);
        self
    }
}

/// Appends `text` as whole lines that each start with `> `.
fn push_quoted(markdown: &mut String, text: &str) {
    markdown.push_str("> ");
    let mut previous = ' ';
    for character in text.chars() {
        match character {
            '\n' if previous == '\r' => {}
            // Markdown breaks lines at CR and LF only, but a model or a renderer may at any of these.
            '\n'..='\r' | '\u{1c}'..='\u{1e}' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
                markdown.push_str("\n> ");
            }
            _ => markdown.push(character),
        }
        previous = character;
    }
    markdown.push('\n');
}
