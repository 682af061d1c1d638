//! An upgrade's progress and outcome, in words.

use std::time::Duration;

use copilot_host::{fill, intl, plural, say};
use kudos_m365::admin::upgrade::{Outcome, Progress, Stage};
use phrasebook::upgrade as text;

pub fn step(Progress { stage, done, of }: Progress) -> String {
    let phrase = match stage {
        Stage::Lists => text::STEP_LISTS,
        Stage::Searching => text::STEP_SEARCHING,
        Stage::Moving => text::STEP_MOVING,
        Stage::Keying => text::STEP_KEYING,
    };
    fill(phrase, &[("done", &intl::number(done)), ("all", &intl::number(of))])
}

pub fn time_left(left: Duration) -> String {
    match (left.as_secs() as usize + 30) / 60 {
        0 => say(text::NEARLY_DONE).into(),
        minutes @ 1..120 => plural(text::MINUTES_LEFT, minutes, &[]),
        minutes => plural(text::HOURS_LEFT, (minutes + 30) / 60, &[]),
    }
}

pub fn outcome(Outcome { thanks_left }: Outcome) -> String {
    match thanks_left {
        0 => say(text::DONE).into(),
        left => [say(text::DONE), &plural(text::THANKS_LEFT, left, &[])].join(" "),
    }
}
