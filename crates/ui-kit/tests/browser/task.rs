use futures::channel::oneshot::{Sender, channel};
use leptos::prelude::*;
use ui_kit::Task;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::page::{Page, settle};

fn task_in_a_view() -> (Page, Task) {
    let made = StoredValue::new(None);
    let page = Page::show(move || {
        made.set_value(Some(Task::default()));
        ().into_any()
    });
    (page, made.get_value().expect("mounting builds the view"))
}

/// Starts work that ends with whatever is sent. The sender is cancelled once the work is dropped.
fn start(task: Task) -> Sender<Result<(), &'static str>> {
    let (sender, outcome) = channel();
    task.attempt(async { outcome.await.unwrap_or(Ok(())) });
    sender
}

#[wasm_bindgen_test]
async fn a_failure_is_kept_until_the_next_attempt() {
    let (_page, task) = task_in_a_view();
    let work = start(task);
    assert!(task.is_running());
    work.send(Err("no reply")).expect("the work is waiting");
    settle().await;
    assert_eq!((task.is_running(), task.problem().as_deref()), (false, Some("no reply")));
    let _work = start(task);
    assert_eq!((task.is_running(), task.problem()), (true, None));
}

#[wasm_bindgen_test]
async fn new_work_cancels_the_last_and_stays_running() {
    let (_page, task) = task_in_a_view();
    let old = start(task);
    settle().await;
    let new = start(task);
    settle().await;
    assert_eq!((old.is_canceled(), new.is_canceled(), task.is_running()), (true, false, true));
    task.cancel();
    settle().await;
    assert_eq!((new.is_canceled(), task.is_running()), (true, false));
}

#[wasm_bindgen_test]
async fn work_ends_with_its_view_and_none_starts_afterwards() {
    let (page, task) = task_in_a_view();
    let during = start(task);
    settle().await;
    drop(page);
    let after = start(task);
    settle().await;
    assert!(during.is_canceled() && after.is_canceled());
}

#[wasm_bindgen(inline_js = "
    let warnings = 0;
    const { warn } = console;
    console.warn = (...values) => { warnings += 1; warn(...values); };
    export const warnings_so_far = () => warnings;
")]
extern "C" {
    fn warnings_so_far() -> u32;
}

#[wasm_bindgen_test]
async fn work_reads_a_signal_with_no_warning() {
    let (_page, task) = task_in_a_view();
    let (source, copy) = (RwSignal::new(7), RwSignal::new(0));
    let before = warnings_so_far();
    task.run(async move {
        settle().await;
        copy.set(source.get());
    });
    task.ended().await;
    assert_eq!((copy.get_untracked(), warnings_so_far()), (7, before));
}
