//! A card's flow as a signal, with every change written to `sessionStorage`, which outlives the frame.

use copilot_host::storage::TAB;
use copilot_host::{Arguments, Host, json, random_id};
use leptos::ev;
use leptos::prelude::*;

use crate::flow::{Flow, Lookalikes};

#[derive(Clone, Copy)]
pub struct KeptFlow {
    flow: RwSignal<Flow>,
    slot: StoredValue<Slot>,
}

/// Where one frame's state is stored.
#[derive(Clone)]
struct Slot {
    key: String,
    frame_id: String,
}

impl KeptFlow {
    pub fn open(host: Host, arguments: &Arguments) -> Self {
        let user = host.user();
        let key = [&host.alias(), &user.login, &user.email, arguments.fingerprint()].join("\n");
        let slot = Slot { key, frame_id: random_id() };
        let flow = RwSignal::new(slot.edit(Lookalikes::open));
        let kept = Self { flow, slot: StoredValue::new(slot.clone()) };

        // A frame that is replaced is not always unmounted first.
        let hidden = slot.clone();
        let listeners = [
            window_event_listener(ev::pagehide, move |_| hidden.edit(Lookalikes::release)),
            // The browser's Back button can bring the same frame back.
            window_event_listener(ev::pageshow, move |_| _ = kept.change(|_| ())),
        ];
        on_cleanup(move || {
            listeners.into_iter().for_each(WindowListenerHandle::remove);
            slot.edit(Lookalikes::release);
        });
        kept
    }

    /// Reactive.
    pub fn read<T>(self, read: impl FnOnce(&Flow) -> T) -> T {
        self.flow.with(read)
    }

    /// Saves before it returns, so a send is on record before the host hears of it.
    /// `None` once the card has gone.
    pub fn change<T>(self, change: impl FnOnce(&mut Flow) -> T) -> Option<T> {
        let slot = self.slot.try_get_value()?;
        self.flow.try_update(|flow| {
            let result = change(flow);
            slot.edit(|cards, frame_id| cards.save(frame_id, flow));
            result
        })
    }
}

impl Slot {
    /// Reads afresh each time, since other frames write under the same key.
    fn edit<T>(&self, edit: impl FnOnce(&mut Lookalikes, &str) -> T) -> T {
        let stored = TAB.get(&self.key).and_then(|text| json::read(&text));
        let mut cards = stored.unwrap_or_default();
        let result = edit(&mut cards, &self.frame_id);
        TAB.set(&self.key, &json::write(&cards));
        result
    }
}
