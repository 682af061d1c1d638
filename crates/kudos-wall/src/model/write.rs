//! A change to the lists that a view has begun.

use std::rc::Rc;

use copilot_host::fill;
use kudos_core::store::{Archive, StoreResult};
use kudos_ui::text::NOT_DONE;
use kudos_ui::trouble::explain;
use leptos::prelude::*;
use ui_kit::Task;

use super::Wall;

/// It goes on to its end even if a new filter or display mode takes its view off the screen.
#[derive(Clone, Copy)]
pub struct Write {
    wall: Wall,
    pub is_running: RwSignal<bool>,
    pub problem: RwSignal<Option<String>>,
}

impl Write {
    pub fn new(wall: Wall) -> Self {
        Self { wall, is_running: RwSignal::new(false), problem: RwSignal::new(None) }
    }

    pub fn run<Work: Future<Output = StoreResult<()>> + 'static>(
        self,
        task: impl FnOnce(Rc<dyn Archive>) -> Work,
    ) {
        let (Some(archive), Some(owner)) =
            (self.wall.archive(), self.wall.owner.read_value().upgrade())
        else {
            return;
        };
        self.wall.lost_write.set(None);
        self.problem.set(None);
        self.is_running.set(true);
        let task = task(archive);
        owner.with(Task::default).run(async move {
            let problem =
                task.await.err().map(|error| fill(NOT_DONE, &[("reason", &explain(&error))]));
            self.is_running.try_set(false);
            if let Some(unshown @ Some(_)) = self.problem.try_set(problem) {
                self.wall.lost_write.set(unshown);
            }
        });
    }
}
