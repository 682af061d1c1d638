use serde::{Deserialize, Serialize};

use super::state::Flow;

/// One user's cards with the same tool and arguments, the last changed last.
///
/// The host gives a card no id, so a reloaded card looks like a new one. The only clue is that a
/// reload ends one frame before it starts the next.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Lookalikes(Vec<Card>);

#[derive(Debug, Serialize, Deserialize)]
struct Card {
    frame_id: String,
    flow: Flow,
    /// Its frame has gone, so the next frame may take over.
    is_released: bool,
}

impl Lookalikes {
    /// Adds a new frame, and gives its state.
    pub fn open(&mut self, frame_id: &str) -> Flow {
        let replaced = self.take_released();
        let others: Vec<_> = self.0.iter().map(|card| &card.flow).collect();
        let flow = Flow::open(replaced.as_ref(), &others);
        self.save(frame_id, &flow);
        flow
    }

    pub fn save(&mut self, frame_id: &str, flow: &Flow) {
        self.0.retain(|card| card.frame_id != frame_id);
        self.0.push(Card { frame_id: frame_id.into(), flow: flow.clone(), is_released: false });
    }

    pub fn release(&mut self, frame_id: &str) {
        for card in &mut self.0 {
            card.is_released |= card.frame_id == frame_id;
        }
    }

    /// Where several frames have gone, there is no telling which comes back, so none is taken over.
    fn take_released(&mut self) -> Option<Flow> {
        let mut released = (0..self.0.len()).filter(|index| self.0[*index].is_released);
        if let (Some(only), None) = (released.next(), released.next()) {
            return Some(self.0.remove(only).flow);
        }
        self.0.iter_mut().for_each(|card| card.is_released = false);
        None
    }
}
