//! Waiting for a few things at once.

use std::future::poll_fn;
use std::task::Poll;

use futures::future::maybe_done;

/// Like `futures::future::join_all`, without the scheduler that it links in for long lists.
pub async fn join_few<F: Future>(futures: impl Iterator<Item = F>) -> Vec<F::Output> {
    let mut slots: Vec<_> = futures.map(|future| Box::pin(maybe_done(future))).collect();
    poll_fn(|context| {
        let mut all_done = true;
        for slot in &mut slots {
            all_done &= slot.as_mut().poll(context).is_ready();
        }
        if all_done { Poll::Ready(()) } else { Poll::Pending }
    })
    .await;
    let mut outputs = Vec::new();
    for slot in &mut slots {
        outputs.extend(slot.as_mut().take_output());
    }
    outputs
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;
    use futures::channel::oneshot;

    use super::*;

    #[test]
    fn the_first_may_wait_for_the_last_and_the_order_is_kept() {
        let (sender, receiver) = oneshot::channel();
        let first = async { receiver.await.unwrap() };
        let last = async { sender.send("first").map(|()| "last").unwrap() };
        let both = join_few([first.boxed(), last.boxed()].into_iter());
        assert_eq!(futures::executor::block_on(both), ["first", "last"]);
    }
}
