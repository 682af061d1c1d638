use copilot_host::{Host, parts, say};
use fluent_controls::{Button, MessageBar, Skeleton, Tone};
use leptos::prelude::*;
use phrasebook::{common, notice};
use ui_kit::{Task, view, when};

/// An office display has nobody to click for it.
const TRY_AGAIN_AFTER_MS: u32 = 60_000;

/// The download of some parts, for a view that has something of its own to show meanwhile.
#[derive(Clone, Copy)]
pub struct Loading {
    host: Host,
    parts: &'static [&'static str],
    task: Task,
    is_done: RwSignal<bool>,
    has_failed: RwSignal<bool>,
}

impl Loading {
    pub fn new(parts: &'static [&'static str]) -> Self {
        let (is_done, has_failed) = Default::default();
        Self { host: Host::current(), parts, task: Task::default(), is_done, has_failed }
    }

    /// Parts that are loaded already make it done at once.
    pub fn start(self) {
        self.has_failed.set(false);
        if self.parts.iter().all(|part| parts::is_loaded(part)) {
            return self.is_done.set(true);
        }
        self.parts.iter().for_each(|part| parts::preload(part));
        self.task.run(async move {
            for part in self.parts {
                while !parts::load(part).await {
                    self.has_failed.set(true);
                    self.host.sleep(TRY_AGAIN_AFTER_MS).await;
                }
            }
            self.has_failed.set(false);
            self.is_done.set(true);
        });
    }

    /// Reactive.
    pub fn is_done(self) -> bool {
        self.is_done.get()
    }

    /// Draws nothing unless the download has failed.
    pub fn trouble(self) -> AnyView {
        when(
            move || self.has_failed.get(),
            move || {
                view! {
                    <MessageBar tone=Tone::Error text=say(notice::LOAD)>
                        <Button label=say(common::TRY_AGAIN) small=true on_click=move || self.start() />
                    </MessageBar>
                }
            },
        )
    }

    /// A skeleton, or else the failure.
    pub fn placeholder(self) -> AnyView {
        let skeleton = || view! { <div class="sheet"><Skeleton avatar=true lines=3 /></div> };
        vec![self.trouble(), when(move || !self.has_failed.get(), skeleton)].into_any()
    }
}
