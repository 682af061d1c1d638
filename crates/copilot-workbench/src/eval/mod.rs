//! The `eval` command: puts sentences to a model, and compares its calls with the expected ones.

mod arguments;
mod cases;

use std::fs;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use sppkg::Package;

use self::cases::{Case, Suite};
use crate::model::{Model, excerpt};
use crate::options::EvalOptions;
use crate::output::report;

/// So that a server that has stopped answering does not cost a timeout for each case.
const MOST_FAILURES_IN_A_ROW: usize = 3;
const SENTENCE_WIDTH: usize = 44;

struct Miss<'a> {
    number: usize,
    case: &'a Case,
    reasons: Vec<String>,
    was_answered: bool,
}

/// Exits with 0 if the pass mark is met, 1 if it is not, and 2 if there is no whole score.
pub fn run(options: &EvalOptions) -> ExitCode {
    match evaluate(options) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

#[tokio::main]
async fn evaluate(options: &EvalOptions) -> Result<bool> {
    let read_agent = || anyhow::Ok(Package::open(&options.package)?.agent()?);
    let agent = read_agent()
        .with_context(|| format!("cannot read the agent of {}", options.package.display()))?;
    let read_suite = || Suite::parse(&fs::read(&options.cases)?, &agent);
    let suite = read_suite().with_context(|| format!("cannot use {}", options.cases.display()))?;
    let chosen = choose(&suite, &options.only)?;
    let Some(model) = Model::from_options(&options.model)? else {
        bail!(
            "the cases suit the package, but there is no model to ask; give --model-url and --model"
        );
    };

    let (mut misses, mut failures_in_a_row) = (Vec::new(), 0);
    for (done, &(number, case)) in (1..).zip(&chosen) {
        let started = Instant::now();
        let outcome = model.ask(&agent, &suite.dialogue(case)).await;
        let was_answered = outcome.is_ok();
        failures_in_a_row = if was_answered { 0 } else { failures_in_a_row + 1 };
        let reasons = match outcome {
            Ok(reply) => case.misses(&reply, &agent),
            Err(failure) if failure.is_lasting || failures_in_a_row == MOST_FAILURES_IN_A_ROW => {
                print_table(&misses);
                bail!("stopped at case {number}. {}", failure.message);
            }
            Err(failure) => vec![failure.message],
        };
        eprintln!(
            "[{done}/{}] {} {:5.1} s  {}",
            chosen.len(),
            if reasons.is_empty() { "pass" } else { "MISS" },
            started.elapsed().as_secs_f64(),
            sentence(case)
        );
        if !reasons.is_empty() {
            misses.push(Miss { number, case, reasons, was_answered });
        }
    }

    print_table(&misses);
    let (passed, total) = (chosen.len() - misses.len(), chosen.len());
    report!(
        "{}: {passed} of {total} passed ({}%) with {}",
        excerpt(&agent.name),
        passed * 100 / total,
        model.name
    );
    match misses.iter().filter(|miss| !miss.was_answered).count() {
        0 => Ok(passed * 100 >= usize::from(options.pass_mark) * total),
        unanswered => bail!("{unanswered} of the cases got no answer, so the score is not whole"),
    }
}

/// The cases to run, with their numbers.
fn choose<'a>(suite: &'a Suite, only: &[usize]) -> Result<Vec<(usize, &'a Case)>> {
    let count = suite.cases.len();
    if let Some(number) = only.iter().find(|number| !(1..=count).contains(number)) {
        bail!("there is no case {number}; they are numbered from 1 to {count}");
    }
    let numbered = (1..).zip(&suite.cases);
    Ok(numbered.filter(|(number, _)| only.is_empty() || only.contains(number)).collect())
}

fn print_table(misses: &[Miss]) {
    if misses.is_empty() {
        return;
    }
    let row = |number: &str, say: &str, reason: &str| {
        report!("{number:>4}  {say:SENTENCE_WIDTH$}  {reason}");
    };
    report!();
    row("Case", "Sentence", "Miss");
    for Miss { number, case, reasons, .. } in misses {
        let mut lead = [number.to_string(), sentence(case)];
        for reason in reasons {
            let [number, say] = std::mem::take(&mut lead);
            row(&number, &say, reason);
        }
    }
    report!();
}

fn sentence(case: &Case) -> String {
    let line = excerpt(&case.say);
    if line.chars().count() <= SENTENCE_WIDTH {
        return line;
    }
    line.chars().take(SENTENCE_WIDTH - 1).chain(['…']).collect()
}
