use futures::channel::oneshot::{Sender, channel};
use leptos::prelude::*;
use ui_kit::Task;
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
